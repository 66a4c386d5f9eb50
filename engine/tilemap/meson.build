engine_sources += files(
  'blend.c',
  'cache.c',
  'draw.c',
  'load.c',
  'paint.c',
  'paste.c',
  'place.c',
  'screenshot.c',
  'sorted.c',
  'stamp.c',
  'tilemap.c',
)
