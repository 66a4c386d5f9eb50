foreach name : ['files'] + (on_posix ? ['posix', 'full_sync'] : [])
  test(
    'platform-' + name.replace('_', '-'),
    executable('test-' + name, 'test_' + name + '.c', dependencies: [unit_dep, core_dep]),
    suite: 'platform',
  )
endforeach
