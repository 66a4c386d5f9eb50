# Built with the tests, so that it keeps compiling, but run only by tools/bench.
if host_machine.system() != 'linux'
  subdir_done()
endif

libtcod_dep = dependency('libtcod', required: false, include_type: 'system')
executable(
  'warren-bench',
  'drawing.c', 'game.c', 'generators.c', 'grids.c', 'heap.c', 'main.c', 'pool.c',
  'orientations.c', 'pairs.c', 'routes.c',
  c_args: [
    libtcod_dep.found() ? '-DHAVE_LIBTCOD' : [],
    cc.has_header('valgrind/callgrind.h') ? '-DHAVE_CALLGRIND' : [],
  ],
  link_args: '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free',
  include_directories: [engine_private, tests_include],
  dependencies: [play_dep, libtcod_dep],
)
shared_module(
  'first-frame', 'first_frame.c',
  c_args: '-D_GNU_SOURCE',
  dependencies: cc.find_library('dl', required: false),
)
