store_sources += files(
  'room_files.c',
  'room_map.c',
  'room_names.c',
)
