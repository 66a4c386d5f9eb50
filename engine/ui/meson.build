engine_sources += files(
  'dialogue.c',
  'entry.c',
  'menu.c',
  'rebind.c',
  'style.c',
)
