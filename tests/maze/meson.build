maze_tests = {
  'walker': [files('test_walker.c'), sim_dep],
  'rules': [files('mazes.c', 'test_rules.c'), sim_dep],
  'journey': [files('mazes.c', 'test_journey.c'), [shipped_dep, scenes_dep]],
  'watch': [files('test_watch.c'), view_dep],
  'screens': [files('desk.c', 'mazes.c', 'test_contrast.c', 'test_scenes.c', 'test_view.c'), [shipped_dep, scenes_dep, virtual_pad_dep]],
}
foreach name, parts : maze_tests
  test(
    'maze-' + name,
    executable('test-maze-' + name, parts[0], dependencies: [unit_dep, parts[1]]),
    env: test_env,
    suite: 'maze',
    timeout: 300,
  )
endforeach
