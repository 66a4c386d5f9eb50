project(
  'warren', 'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: [
    'c_std=c11', 'warning_level=2', 'buildtype=release', 'pkgconfig.relocatable=true',
    'b_ndebug=false', # asserts are part of the contracts, in an optimised build too
  ],
)

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments(
    '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla', '-Wformat=2',
    '-Wno-format-nonliteral', '-Wno-missing-field-initializers',
  ),
  '-D_POSIX_C_SOURCE=200809L',
  '-D_DARWIN_C_SOURCE',
  '-DSDL_DISABLE_IMMINTRIN_H', # SDL.h would parse every x86 intrinsic, doubling compile times
  language: 'c',
)

if host_machine.system() == 'windows' and cc.get_id() == 'gcc'
  add_project_arguments(
    '-Wno-array-bounds', # MinGW's assert may return, so the compiler sees a way past each one
    '-D_X86INTRIN_H_INCLUDED', # and its headers parse every intrinsic too
    language: 'c',
  )
endif

math_dep = cc.find_library('m', required: false)
sdl2_dep = dependency('sdl2', version: '>=2.24', include_type: 'system')
sdl2_image_dep = dependency('SDL2_image', include_type: 'system', default_options: ['test=false'])
sdl2_ttf_dep = dependency('SDL2_ttf', version: '>=2.0.18', include_type: 'system')
expat_dep = dependency('expat')
cjson_dep = dependency('libcjson', include_type: 'system')
zlib_dep = dependency('zlib')
png_dep = dependency('libpng', include_type: 'system')
zstd_dep = dependency('libzstd')
vorbis_dep = dependency('vorbisfile', include_type: 'system')
sdl_deps = [sdl2_dep, sdl2_image_dep, sdl2_ttf_dep]

assets_dir = meson.current_source_dir() / 'assets'

subdir('engine')
subdir('game/gen')

meson.override_dependency('warren-core', core_dep)
meson.override_dependency('warren', engine_dep)
meson.override_dependency('warren-gen', gen_dep)

# A game that takes Warren as a subproject wants the libraries only.
if not meson.is_subproject()
  subdir('engine/examples')
  subdir('game/gen/examples')
  subdir('game')

  icon = []
  if on_windows
    icon = import('windows').compile_resources(
      'install/warren.rc', depend_files: 'install/warren.ico', include_directories: 'install',
    )
  endif

  # The programs are declared here so that they are built at the top of the build folder.
  warren_exe = executable('warren', play_main, icon, dependencies: play_dep,
                          win_subsystem: 'windows', install: true)
  warren_gen_exe = executable('warren-gen', gen_cli_sources, dependencies: gen_cli_dep,
                              install: true)
  warren_view_exe = executable('warren-view', view_main, icon, dependencies: engine_dep,
                               install: true)
  configure_file(
    input: 'game/cli/play/warren-assets.txt.in',
    output: 'warren-assets.txt',
    configuration: {'ASSETS': assets_dir},
  )
  if on_posix
    subdir('install')
  endif

  cmocka_dep = dependency('cmocka', required: get_option('tests'))
  if cmocka_dep.found()
    subdir('tests')
  endif
endif
