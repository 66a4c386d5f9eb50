engine_sources += files(
  'app.c',
  'gpu.c',
  'loop.c',
  'page.c',
  'preload.c',
  'stats.c',
  'window.c',
)
