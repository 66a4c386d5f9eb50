unit_dep = declare_dependency(
  include_directories: [include_directories('.'), engine_private],
  dependencies: cmocka_dep,
)
python = find_program('python3')

# Tests need no display, sound card or gamepad.
test_env = {
  'SDL_VIDEODRIVER': 'dummy',
  'SDL_AUDIODRIVER': 'dummy',
  'SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS': '1',
  'WARREN_ASSETS': assets_dir,
  'PYTHONDONTWRITEBYTECODE': '1',
}

subdir('core')
subdir('sdl')
subdir('tiled')
subdir('gen')
subdir('rooms')
subdir('maze')
subdir('dungeon')
subdir('view')
subdir('store')
subdir('e2e')
subdir('install')
subdir('fuzz')
subdir('bench')
