engine_sources += files(
  'entry.c',
  'menu.c',
  'style.c',
)
