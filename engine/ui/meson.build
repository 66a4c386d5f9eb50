engine_sources += files(
  'entry.c',
  'menu.c',
  'rebind.c',
  'style.c',
)
