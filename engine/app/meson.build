engine_sources += files(
  'app.c',
  'gpu.c',
  'loop.c',
  'stats.c',
  'window.c',
)
