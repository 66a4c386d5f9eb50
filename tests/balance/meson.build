balance_exe = executable(
  'balance', 'figures.c', 'main.c', 'targets.c',
  link_with: dungeon_support,
  dependencies: [shipped_dep, store_dep],
)
foreach name, args : {
  'alone': ['--seeds', '12'],
  'two': ['--seeds', '4', '--players', '2', '--style', 'branch', '--character', 'tallow'],
  'bsp': ['--seeds', '6', '--style', 'bsp', '--character', 'thistle'],
}
  test('balance-' + name, balance_exe, args: args, env: test_env, suite: 'dungeon', timeout: 300)
endforeach
