# These are the longest tests, so they start first, and no core idles at the end.
e2e_env = test_env + {'WARREN': warren_exe.full_path(), 'WARREN_GEN': warren_gen_exe.full_path()}

foreach name : ['command_line', 'maze', 'mods', 'system', 'window']
  test(
    name.replace('_', '-'), python,
    args: files('test_' + name + '.py'),
    depends: [warren_exe, warren_gen_exe],
    env: e2e_env,
    suite: 'e2e',
    priority: 1,
    timeout: 600,
  )
endforeach

player_dep = declare_dependency(
  sources: files('player.c'),
  dependencies: [unit_dep, play_dep, virtual_pad_dep],
)
foreach name : ['gamepad', 'last_used', 'progress', 'controls']
  test(
    name.replace('_', '-'),
    executable('test-' + name.replace('_', '-'), 'test_' + name + '.c', dependencies: player_dep),
    env: test_env,
    suite: 'e2e',
    priority: 1,
    timeout: 600,
  )
endforeach

# It replaces glibc's malloc, as a sanitizer does too.
if cc.has_function('mallinfo2') and get_option('b_sanitize') == 'none'
  test(
    'memory',
    executable('test-memory', 'test_memory.c', dependencies: player_dep),
    env: test_env,
    suite: 'e2e',
    priority: 1,
    timeout: 600,
  )
endif
