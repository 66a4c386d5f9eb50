unit_dep = declare_dependency(
  include_directories: [include_directories('.'), engine_private],
  dependencies: cmocka_dep,
)
python = find_program('python3')

# Lets a test count allocations, or fail them, where the linker can.
wrap_flag = '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc'
can_count_allocations = cc.has_link_argument(wrap_flag)
wrap_dep = []
if can_count_allocations
  wrap_dep = declare_dependency(compile_args: '-DWRAPPED_ALLOCATION', link_args: wrap_flag)
endif

# The game's own content, for tests: shipped.h.
shipped_dep = declare_dependency(
  link_with: static_library(
    'shipped', 'shipped.c', 'shipped_rooms.c',
    c_args: '-DSOURCE_ASSETS="@0@"'.format(assets_dir),
    dependencies: sim_dep.partial_dependency(includes: true),
  ),
  include_directories: include_directories('.'),
)

# Tests need no display, sound card or gamepad.
test_env = {
  'SDL_VIDEODRIVER': 'dummy',
  'SDL_AUDIODRIVER': 'dummy',
  'SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS': '1',
  'WARREN_ASSETS': assets_dir,
  'PYTHONDONTWRITEBYTECODE': '1',
}

subdir('core')
subdir('platform')
subdir('sdl')
subdir('graphics')
subdir('tiled')
subdir('examples')
subdir('gen')
subdir('rooms')
subdir('maze')
subdir('dungeon')
subdir('balance')
subdir('content')
subdir('view')
subdir('store')
subdir('e2e')
if on_posix
  subdir('install')
  subdir('fuzz')
  subdir('bench')
endif
