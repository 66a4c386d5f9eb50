engine_sources += files(
  'light.c',
  'particles.c',
)
