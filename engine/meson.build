engine_include = include_directories('include')
engine_private = include_directories('.')

core_sources = []
engine_sources = []
subdir('core')
subdir('platform')
subdir('collision')
subdir('tiled')
subdir('assets')
subdir('graphics')
subdir('effects')
subdir('tilemap')
subdir('text')
subdir('input')
subdir('audio')
subdir('storage')
subdir('ui')
subdir('app')

# The programs and tests link these statically, so that they run from any folder.
core_static = static_library(
  'warren-core', core_sources,
  include_directories: [engine_include, engine_private],
  dependencies: platform_needs,
  gnu_symbol_visibility: 'hidden',
)
core_dep = declare_dependency(
  link_with: core_static,
  include_directories: engine_include,
  sources: platform_resources,
)

engine_needs = [sdl_deps, fontconfig_dep, expat_dep, cjson_dep, png_dep, zlib_dep, zstd_dep, vorbis_dep, math_dep]
engine_static = static_library(
  'warren', engine_sources,
  include_directories: engine_private,
  dependencies: [core_dep, engine_needs],
  gnu_symbol_visibility: 'hidden',
)
engine_dep = declare_dependency(
  link_with: engine_static,
  link_args: platform_app_link_args,
  dependencies: [core_dep, engine_needs],
)
