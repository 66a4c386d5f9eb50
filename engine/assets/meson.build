engine_sources += files(
  'assets.c',
  'map_file.c',
  'text_file.c',
)
