test(
  'sounds',
  executable('test-sounds', 'test_sounds.c', dependencies: [view_dep, unit_dep]),
  env: test_env,
  suite: 'view',
  timeout: 300,
)
