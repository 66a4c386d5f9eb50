test(
  'sounds',
  executable('test-sounds', 'test_sounds.c', dependencies: [shipped_dep, view_dep, unit_dep]),
  env: test_env,
  suite: 'view',
  timeout: 300,
)

test(
  'dungeon-view',
  executable(
    'test-dungeon-view',
    files('show.c', 'test_dungeon_art.c', 'test_dungeon_view.c', 'test_legibility.c', '../sdl/rig.c'),
    dependencies: [shipped_dep, view_dep, store_dep, virtual_pad_dep],
  ),
  env: test_env,
  suite: 'view',
  timeout: 300,
)
