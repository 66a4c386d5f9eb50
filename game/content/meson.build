sim_sources += files(
  'bestiary.c',
  'items.c',
  'rooms/check.c',
  'rooms/layout.c',
  'rooms/survey.c',
)
store_sources += files(
  'room_files.c',
  'room_map.c',
  'room_names.c',
)
