test_graphics = executable(
  'test-graphics',
  files(
    '../sdl/rig.c',
    'main.c',
    'scene.c',
    'test_assets.c',
    'test_camera.c',
    'test_effects.c',
    'test_pixels.c',
    'test_shapes.c',
    'test_sheets.c',
    'test_sorting.c',
    'test_words.c',
  ),
  dependencies: [engine_dep, virtual_pad_dep],
)

foreach group : ['assets', 'camera', 'effects', 'pixels', 'shapes', 'sheets', 'sorting', 'words']
  test('graphics-' + group, test_graphics, args: group, env: test_env, suite: 'sdl', timeout: 300)
endforeach
