gen_include = include_directories('include')
gen_sources = files()

gen_static = static_library(
  'warren-gen', gen_sources,
  include_directories: gen_include,
  dependencies: core_dep,
  gnu_symbol_visibility: 'hidden',
)
gen_dep = declare_dependency(
  link_with: gen_static,
  include_directories: gen_include,
  dependencies: core_dep,
)
