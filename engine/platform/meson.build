core_sources += files('folder.c', 'read.c', 'seed.c', 'write.c')

platform_needs = [] # libraries
platform_resources = [] # for every program
platform_app_link_args = [] # for every program that opens an app
on_windows = host_machine.system() == 'windows'
on_web = host_machine.system() == 'emscripten'
on_posix = not on_windows and not on_web

if on_windows
  core_sources += files(
    'no_page.c', 'windows_convert.c', 'windows_disk.c', 'windows_process.c', 'windows_user.c',
  )
  platform_resources = import('windows').compile_resources(
    'windows.rc', depend_files: 'windows.manifest', include_directories: '.',
  )
elif on_web
  core_sources += files('posix_disk.c', 'posix_process.c', 'web_page.c', 'web_user.c')
  platform_app_link_args = [
    # wr_page_wait leaves the program and comes back. Following direct calls alone keeps the cost
    # of that to a handful of functions.
    '-sASYNCIFY', '-sASYNCIFY_IMPORTS=wr_js_wait', '-sASYNCIFY_IGNORE_INDIRECT',
    '-sASYNCIFY_STACK_SIZE=32768',
    '-sBINARYEN_EXTRA_PASSES=simplify-locals,reorder-locals,vacuum', # else it doubles the rest
    '-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$autoResumeAudioContext,$dynCall,$Browser', # for SDL
  ]
else
  core_sources += files(
    'no_page.c', 'posix_disk.c', 'posix_display.c', 'posix_process.c', 'posix_user.c',
  )
  platform_needs += cc.find_library('dl', required: false)
endif
