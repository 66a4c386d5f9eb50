engine_sources += files(
  'assets.c',
  'file.c',
  'map_file.c',
  'text_file.c',
)
