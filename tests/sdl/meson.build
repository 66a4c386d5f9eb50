# A gamepad for any test: #include "sdl/virtual_pad.h".
virtual_pad_dep = declare_dependency(
  link_with: static_library('virtual-pad', 'virtual_pad.c', dependencies: [unit_dep, sdl2_dep]),
  dependencies: [unit_dep, sdl2_dep],
)

test_sdl = executable(
  'test-sdl',
  files(
    'main.c',
    'rig.c',
    'test_audio.c',
    'test_draw.c',
    'test_files.c',
    'test_keyboard.c',
    'test_loop.c',
    'test_memory.c',
    'test_mixer.c',
    'test_pads.c',
    'test_seats.c',
    'test_text.c',
    'test_touch.c',
    'test_widgets.c',
    'test_window.c',
  ),
  on_posix ? 'test_desktop.c' : [],
  c_args: '-DPROGRAM_NAME="test-sdl@0@"'.format(on_windows ? '.exe' : ''),
  dependencies: [engine_dep, virtual_pad_dep, wrap_dep],
)

sdl_groups = ['loop', 'keyboard', 'pads', 'seats', 'window', 'draw', 'text', 'files', 'widgets']
sdl_groups += ['touch', 'mixer', 'audio']
if can_count_allocations
  sdl_groups += 'memory'
endif

# A locale named `comma`, for LC_NUMERIC. Where it cannot be built, its test is skipped.
sdl_localedef = find_program('localedef', required: false)
if on_posix and sdl_localedef.found()
  run_command(
    sdl_localedef, '--force', '-i', files('comma.locale'), meson.current_build_dir() / 'comma',
    check: false,
  )
endif

foreach group : sdl_groups
  test(
    'sdl-' + group, test_sdl,
    args: group,
    env: test_env + {'LOCPATH': meson.current_build_dir()},
    suite: 'sdl',
    timeout: 300,
  )
endforeach

sdl_xvfb_run = find_program('xvfb-run', required: false)
if (on_posix and sdl_xvfb_run.found() and find_program('xdotool', required: false).found()
    and find_program('setxkbmap', required: false).found())
  test(
    'sdl-desktop', sdl_xvfb_run,
    args: ['-a', '-s', '-screen 0 1280x720x24 -noreset', test_sdl, 'desktop'],
    # Xlib and Mesa keep memory until the process ends.
    env: test_env + {'SDL_VIDEODRIVER': 'x11', 'LSAN_OPTIONS': 'detect_leaks=0'},
    suite: 'sdl',
    timeout: 300,
  )
endif
