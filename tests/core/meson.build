foreach name : ['numbers', 'pool', 'loop', 'grid']
  test(
    name,
    executable('test-' + name, 'test_' + name + '.c', dependencies: [unit_dep, core_dep, math_dep]),
    suite: 'core',
    timeout: 300,
  )
endforeach
