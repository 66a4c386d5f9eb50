store_games = files('games.c')
tests_include = [include_directories('..'), engine_private]

# Run `make-samples tests/store/samples/VERSION` for each release that changes a format.
executable(
  'make-samples', 'make_samples.c', store_games,
  include_directories: tests_include,
  dependencies: [shipped_dep, store_dep],
)

# The same with the rules built anew, as another release.
altered_maker = executable(
  'make-altered-samples', 'make_samples.c', store_games,
  include_directories: tests_include,
  link_whole: static_library(
    'altered-sim', sim_sources,
    c_args: ['-include', meson.current_source_dir() / 'altered_tuning.h'],
    override_options: ['optimization=0'], # it runs for less time than optimising would take
    dependencies: sim_dep.partial_dependency(includes: true, compile_args: true),
  ),
  dependencies: [shipped_dep, store_dep],
)

test_store = executable(
  'test-store', store_games,
  files(
    'desk.c',
    'test_bindings.c',
    'test_faults.c',
    'test_replay_library.c',
    'test_replays.c',
    'test_sample_runs.c',
    'test_samples.c',
    'test_saves.c',
    'test_screens.c',
    'test_settings.c',
    'test_storage.c',
  ),
  dependencies: [shipped_dep, scenes_dep, virtual_pad_dep, wrap_dep],
)

foreach group : ['storage', 'saves', 'faults', 'replays', 'library', 'samples', 'sample-runs', 'settings', 'bindings', 'screens']
  test(
    'store-' + group, test_store,
    args: group,
    env: test_env + {
      'WARREN_SAMPLES': meson.current_source_dir() / 'samples',
      'WARREN_ALTERED_MAKER': altered_maker.full_path(),
    },
    depends: altered_maker,
    suite: 'store',
    timeout: 300,
  )
endforeach
