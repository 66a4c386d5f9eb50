mod_sources = files('mod.c')
foreach name, needs : {'content': store_dep, 'extremes': sim_dep}
  test(
    name,
    executable(
      'test-' + name, 'test_' + name + '.c', mod_sources,
      link_with: dungeon_support,
      dependencies: [shipped_dep, needs, unit_dep],
    ),
    env: test_env,
    suite: 'dungeon',
    timeout: 300,
  )
endforeach
