engine_sources += files(
  'app.c',
  'gpu.c',
  'loop.c',
  'page.c',
  'stats.c',
  'window.c',
)
