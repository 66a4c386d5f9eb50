engine_sources += files(
  'font.c',
  'text.c',
)
