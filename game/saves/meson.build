store_sources += files(
  'container.c',
  'folder.c',
  'last_used.c',
  'mailbox.c',
  'profile.c',
  'replay_library.c',
  'session.c',
  'store.c',
  'worker.c',
)
