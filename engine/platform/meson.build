core_sources += files(
  'folder.c',
  'posix_disk.c',
  'posix_display.c',
  'posix_process.c',
  'posix_user.c',
  'read.c',
  'seed.c',
  'write.c',
)
platform_needs = [cc.find_library('dl', required: false)]
