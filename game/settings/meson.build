store_sources += files(
  'bindings.c',
  'ini_lines.c',
  'keys.c',
  'settings.c',
  'text.c',
)
