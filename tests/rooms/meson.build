rooms_test = executable(
  'test_rooms', 'main.c', 'sketch.c', 'test_check.c', 'test_files.c', 'test_shipped.c',
  c_args: '-DFORMS_FOLDER="@0@"'.format(meson.current_source_dir() / 'forms'),
  dependencies: [unit_dep, store_dep],
)
test('rooms', rooms_test, env: test_env, suite: 'rooms', timeout: 300)
