test(
  'install', python,
  args: files('test_install.py'),
  depends: [warren_exe, warren_gen_exe, warren_view_exe, shared_libraries],
  env: {'SOURCE': meson.project_source_root(), 'BUILD': meson.project_build_root()},
  suite: 'install',
  timeout: 900,
  priority: 1,
)

test('packages', python, args: files('test_packages.py'), env: test_env, suite: 'install')
