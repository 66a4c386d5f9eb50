engine_sources += files(
  'cache.c',
  'draw.c',
  'load.c',
  'paint.c',
  'sorted.c',
  'stamp.c',
  'tilemap.c',
)
