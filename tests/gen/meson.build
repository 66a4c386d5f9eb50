gen_tests = {
  'mazes': executable('test-mazes', 'test_mazes.c', dependencies: [unit_dep, gen_dep]),
  'shapes': executable('test-shapes', 'test_shapes.c', dependencies: [unit_dep, gen_dep]),
  'templates': executable('test-templates', 'test_templates.c', dependencies: [unit_dep, gen_dep]),
  'floors': executable(
    'test-floors', 'test_floors.c', 'floor_rules.c', 'key_rules.c',
    dependencies: [unit_dep, gen_dep],
  ),
  'traces': executable(
    'test-traces', 'test_traces.c',
    dependencies: [unit_dep, gen_dep, wrap_dep],
  ),
}
foreach name, program : gen_tests
  test(name, program, env: test_env, suite: 'gen', timeout: 300)
endforeach

load_map_exe = executable('load-map', 'load_map.c', dependencies: engine_dep)
foreach name, script : {'catalogue': 'catalogue.py', 'warren-gen': 'test_program.py'}
  test(
    name, python,
    args: files(script),
    depends: [warren_gen_exe, load_map_exe],
    env: test_env + {'WARREN_GEN': warren_gen_exe.full_path(), 'LOAD_MAP': load_map_exe.full_path()},
    suite: 'gen',
    timeout: 300,
  )
endforeach

without_haru_exe = executable('warren-gen-without-haru', gen_cli_without_haru, dependencies: gen_cli_dep)
test(
  'warren-gen-shapes', pillow_python.get(0, python), # as ../tiled found it
  args: pillow_python.length() > 0 ? files('test_shaped_program.py') : skip,
  depends: [warren_gen_exe, without_haru_exe],
  env: test_env + {
    'WARREN_GEN': warren_gen_exe.full_path(),
    'WITHOUT_HARU': without_haru_exe.full_path(),
    'HAS_HARU': hpdf_dep.found().to_string(),
  },
  suite: 'gen',
  timeout: 300,
)
