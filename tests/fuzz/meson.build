# The Tiled loader. For a longer run: fuzz-map -max_total_time=600 NEW_FOLDER tests/tiled/bundles
fuzz_map_flag = '-fsanitize=fuzzer'
if cc.links('int LLVMFuzzerTestOneInput(void) { return 0; }', args: fuzz_map_flag, name: 'libFuzzer')
  fuzz_map = executable(
    'fuzz-map', 'fuzz_map.c', '../tiled/bundle.c', tiled_sources, # compiled again, with coverage
    c_args: fuzz_map_flag,
    link_args: fuzz_map_flag,
    dependencies: [core_dep, unit_dep, expat_dep, cjson_dep, zlib_dep, zstd_dep, math_dep],
  )
  test(
    'fuzz-map', fuzz_map,
    args: [
      '-max_total_time=5', '-max_len=8192', '-dict=' + meson.current_source_dir() / 'map.dict',
      '-artifact_prefix=' + meson.current_build_dir() + '/',
      '-create_missing_dirs=1', meson.current_build_dir() / 'map-corpus',
      meson.current_source_dir() / '../tiled/bundles',
    ],
    suite: 'fuzz',
    timeout: 300,
  )
endif

# The store's formats. For a longer run: fuzz-save -max_total_time=600 NEW_FOLDER tests/store/samples
if is_variable('fuzz_map')
  store_with_coverage = static_library(
    'store-with-coverage', store_sources, sim_sources, storage_sources, store_games,
    c_args: '-fsanitize=fuzzer-no-link',
    dependencies: [store_needs, unit_dep],
  )
  foreach format : ['save', 'profile', 'replay', 'settings']
    fuzzer = executable(
      'fuzz-' + format, 'fuzz_' + format + '.c',
      c_args: fuzz_map_flag,
      link_args: fuzz_map_flag,
      link_with: store_with_coverage,
      dependencies: [shipped_dep, store_needs, unit_dep],
    )
    test(
      'fuzz-' + format, fuzzer,
      args: [
        '-max_total_time=3', '-max_len=3000', # longer seeds are cut, and only lose their replays
        '-artifact_prefix=' + meson.current_build_dir() + '/',
        '-create_missing_dirs=1', meson.current_build_dir() / format + '-corpus',
        meson.current_source_dir() / '../store/samples',
      ],
      env: test_env,
      suite: 'fuzz',
      timeout: 300,
    )
  endforeach
endif

# Sprite sheets. For a longer run: fuzz-sheet -max_total_time=600 NEW_FOLDER tests/fuzz/sheets
if is_variable('fuzz_map')
  fuzz_sheet = executable(
    'fuzz-sheet', 'fuzz_sheet.c', sheet_sources, # compiled again, with coverage
    c_args: fuzz_map_flag,
    link_args: fuzz_map_flag,
    dependencies: [engine_dep, unit_dep],
  )
  test(
    'fuzz-sheet', fuzz_sheet,
    args: [
      '-max_total_time=3', '-max_len=2000', '-artifact_prefix=' + meson.current_build_dir() + '/',
      '-create_missing_dirs=1', meson.current_build_dir() / 'sheet-corpus',
      meson.current_source_dir() / 'sheets',
    ],
    env: test_env,
    suite: 'fuzz',
    timeout: 300,
  )
endif

# Mods. For a longer run: fuzz-content -max_total_time=600 NEW_FOLDER mods/wasps/content assets/content
if is_variable('fuzz_map')
  fuzz_content = executable(
    'fuzz-content', 'fuzz_content.c', mod_sources,
    c_args: fuzz_map_flag,
    link_args: fuzz_map_flag,
    link_with: [store_with_coverage, dungeon_support],
    dependencies: [shipped_dep, store_needs, unit_dep],
  )
  test(
    'fuzz-content', fuzz_content,
    args: [
      '-max_total_time=3', '-max_len=4000', '-artifact_prefix=' + meson.current_build_dir() + '/',
      '-create_missing_dirs=1', meson.current_build_dir() / 'content-corpus',
      assets_dir / '../mods/wasps/content', assets_dir / 'content',
    ],
    env: test_env,
    suite: 'fuzz',
    timeout: 300,
  )
endif
