gen_cli_sources = cli_sources + files(
  'floor_picture.c',
  'floor_text.c',
  'main.c',
  'maze_picture.c',
  'maze_text.c',
  'maze_tmx.c',
  'output.c',
  'picture.c',
  'png_writer.c',
  'request.c',
  'stats.c',
)
gen_cli_dep = declare_dependency(
  include_directories: game_include,
  dependencies: [gen_dep, png_dep],
)
