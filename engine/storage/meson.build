storage_sources = files(
  'bindings.c',
  'container.c',
  'folder.c',
  'ini_lines.c',
  'mailbox.c',
  'settings.c',
  'settings_read.c',
  'settings_write.c',
  'storage.c',
  'values.c',
  'worker.c',
)
engine_sources += storage_sources
