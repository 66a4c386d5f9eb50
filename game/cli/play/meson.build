# The way from the installed program to its assets, so that an installation can be moved.
installed_assets = ''
foreach _ : get_option('bindir').split('/')
  installed_assets += '../'
endforeach
installed_assets = installed_assets / get_option('datadir') / 'warren'
if not on_posix
  installed_assets = 'assets' # the zip and the page have them beside the program
endif

play_dep = declare_dependency(
  link_with: static_library(
    'play', cli_sources, 'folders.c', 'lessons.c', 'listings.c', 'options.c', 'program.c', 'report.c',
    c_args: '-DINSTALLED_ASSETS="@0@"'.format(installed_assets),
    dependencies: scenes_dep,
  ),
  dependencies: scenes_dep,
)
play_main = files('main.c')
