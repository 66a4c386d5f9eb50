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

test_routes = executable('test-routes', 'test_routes.c', dependencies: [unit_dep, core_dep, math_dep])
test('routes', test_routes, suite: 'core', timeout: 300)
test('route-maps', test_routes, args: [get_option('grid_maps')], suite: 'core', timeout: 300)

test('layers', python, args: files('test_layers.py'), suite: 'core')
