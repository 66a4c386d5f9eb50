store_sources += files(
  'delta.c',
  'fields.c',
  'first_release.c',
  'names.c',
  'recorder.c',
  'replay.c',
  'replay_file.c',
  'replay_frame.c',
  'verify.c',
)
