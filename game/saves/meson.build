store_sources += files(
  'daily.c',
  'last_used.c',
  'profile.c',
  'replay_library.c',
  'session.c',
  'store.c',
)
