test(
  'tiled',
  executable(
    'test-tiled', 'bundle.c', 'test_bad_maps.c', 'test_map.c', 'test_orientation.c',
    'test_tilemap_files.c', 'test_world.c', 'test_solids.c', 'test_tilemap.c',
    dependencies: [engine_dep, unit_dep],
  ),
  env: test_env + {
    'WARREN_BUNDLES': meson.current_source_dir() / 'bundles',
    'LOCPATH': meson.current_build_dir() / '../sdl', # which has a locale with a decimal comma
  },
  suite: 'tiled',
  timeout: 300,
)

tiled_maps = get_option('tiled_maps')

# These need Pillow, which the first Python on the path may lack while the system's has it.
pillow_python = []
foreach candidate : [find_program('/usr/bin/python3', required: false), python]
  if candidate.found() and run_command(candidate, '-c', 'import PIL', check: false).returncode() == 0
    pillow_python = [candidate]
  endif
endforeach
skip = ['-c', 'print("needs Pillow"); raise SystemExit(77)'] # Meson's exit status for a skip

foreach name : ['pictures', 'grids', 'programs', 'corpus']
  test(
    'tiled-' + name, pillow_python.get(0, python),
    args: pillow_python.length() > 0 ? files('test_@0@.py'.format(name)) : skip,
    depends: [warren_view_exe, walk_exe],
    env: test_env + {
      'WARREN_VIEW': warren_view_exe.full_path(),
      'WARREN_WALK': walk_exe.full_path(),
      'WARREN_TILED_MAPS': tiled_maps == '' ? '' : meson.project_source_root() / tiled_maps,
    },
    suite: 'tiled',
    timeout: 300,
  )
endforeach
