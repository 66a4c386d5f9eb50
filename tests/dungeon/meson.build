dungeon_support = static_library('dungeon-support', 'invariants.c', 'samples.c', dependencies: [shipped_dep, sim_dep])

dungeon_tests = executable(
  'test-dungeon',
  'arena.c',
  'test_answers.c',
  'test_autoplay.c',
  'test_enemies.c',
  'test_erratic.c',
  'test_gear.c',
  'test_items.c',
  'test_loot.c',
  'test_party.c',
  'test_player.c',
  'test_risks.c',
  'test_save.c',
  'test_travel.c',
  link_with: dungeon_support,
  dependencies: [shipped_dep, sim_dep, unit_dep],
)
test('dungeon', dungeon_tests, env: test_env, suite: 'dungeon', timeout: 300)

hashes_exe = executable('hashes', 'hashes.c', link_with: dungeon_support, dependencies: [shipped_dep, sim_dep])
test('hashes', hashes_exe, args: files('hashes.txt'), env: test_env, suite: 'dungeon', timeout: 300)
