store_sources += files(
  'last_used.c',
  'profile.c',
  'replay_library.c',
  'session.c',
  'store.c',
)
