game_include = include_directories('.')

# Each layer is a static library that sees only the layers below it.
sim_sources = []
store_sources = []
subdir('pictures')
subdir('content')
subdir('sim')
sim_needs = [gen_dep, cjson_dep]
sim_dep = declare_dependency(
  link_with: static_library('sim', sim_sources, dependencies: sim_needs),
  include_directories: game_include,
  dependencies: sim_needs,
)

subdir('replay')
subdir('saves')
subdir('settings')
store_needs = [sim_dep, engine_dep]
store_dep = declare_dependency(
  link_with: static_library('store', store_sources, dependencies: store_needs),
  dependencies: store_needs,
)

view_sources = []
subdir('view')
view_needs = [sim_dep, engine_dep, math_dep]
view_dep = declare_dependency(
  link_with: static_library('view', view_sources, dependencies: view_needs),
  dependencies: view_needs,
)

scene_sources = []
subdir('scenes')
scene_needs = [view_dep, store_dep, pictures_dep]
scenes_dep = declare_dependency(
  link_with: static_library('scenes', scene_sources, dependencies: scene_needs),
  dependencies: scene_needs,
)

subdir('cli')
