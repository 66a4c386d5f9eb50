hpdf_dep = dependency('hpdf', required: false, method: 'pkg-config', include_type: 'system')
if not hpdf_dep.found() # Debian's has no pkg-config file
  hpdf_dep = cc.find_library('hpdf', has_headers: 'hpdf.h', required: false)
endif

gen_cli_parts = cli_sources + files(
  'floor_picture.c',
  'floor_text.c',
  'maze_text.c',
  'maze_tmx.c',
  'output.c',
  'request.c',
  'shaped.c',
  'square_picture.c',
  'stats.c',
  'svg.c',
)
gen_cli_dep = declare_dependency(
  link_with: static_library('gen-cli', gen_cli_parts, dependencies: pictures_dep),
  dependencies: [pictures_dep, hpdf_dep],
)
gen_cli_without_haru = files('main.c', 'sheet_missing.c')
gen_cli_sources = hpdf_dep.found() ? files('main.c', 'sheet.c') : gen_cli_without_haru
