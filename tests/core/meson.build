foreach name : ['numbers', 'pool', 'table', 'loop', 'grid', 'colliders', 'solids']
  test(
    name,
    executable(
      'test-' + name, 'test_' + name + '.c', name == 'loop' ? loop_sources : [],
      dependencies: [unit_dep, core_dep, math_dep],
    ),
    suite: 'core',
    timeout: 300,
  )
endforeach

test('layers', python, args: files('test_layers.py'), suite: 'core')
