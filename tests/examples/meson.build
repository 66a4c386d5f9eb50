foreach name : ['adventure', 'platformer']
  test(
    name,
    executable(
      'test-' + name, 'test_' + name + '.c', '../sdl/rig.c',
      dependencies: [engine_dep, virtual_pad_dep],
    ),
    env: test_env + {'EXAMPLE': meson.project_source_root() / 'engine/examples' / name},
    suite: 'examples',
    timeout: 300,
  )
endforeach

test('example-texts', python, args: files('test_texts.py'), suite: 'examples')
