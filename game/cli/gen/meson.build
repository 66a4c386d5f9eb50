hpdf_dep = dependency('hpdf', required: false, method: 'pkg-config', include_type: 'system')
if not hpdf_dep.found() # Debian's has no pkg-config file
  hpdf_dep = cc.find_library('hpdf', has_headers: 'hpdf.h', required: false)
endif

gen_cli_sources = cli_sources + files(
  'floor_picture.c',
  'floor_text.c',
  'main.c',
  'maze_text.c',
  'maze_tmx.c',
  'output.c',
  'request.c',
  'shaped.c',
  hpdf_dep.found() ? 'sheet.c' : 'sheet_missing.c',
  'square_picture.c',
  'stats.c',
  'svg.c',
)
gen_cli_dep = declare_dependency(dependencies: [pictures_dep, hpdf_dep])
