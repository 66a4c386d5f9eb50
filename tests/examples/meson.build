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

test(
  'rooms-example',
  executable(
    'test-rooms-example', 'test_rooms.c', '../sdl/rig.c',
    include_directories: game_include,
    dependencies: [engine_dep, gen_dep, virtual_pad_dep],
  ),
  env: test_env + {'EXAMPLE': meson.project_source_root() / 'game/gen/examples'},
  suite: 'examples',
  timeout: 300,
)

test('example-texts', python, args: files('test_texts.py'), suite: 'examples')
