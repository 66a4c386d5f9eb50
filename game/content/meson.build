sim_sources += files(
  'art.c',
  'check.c',
  'content.c',
  'json/entries.c',
  'json/fields.c',
  'json/files.c',
  'json/levels.c',
  'json/schema.c',
  'load.c',
  'rooms/check.c',
  'rooms/layout.c',
  'rooms/survey.c',
)
store_sources += files(
  'room_files.c',
  'room_map.c',
  'room_names.c',
)
