# Mazes as pictures, and pictures as masks. The game and `warren-gen` share them.
pictures_needs = [gen_dep, math_dep, png_dep]
pictures_dep = declare_dependency(
  link_with: static_library(
    'pictures', 'drawing.c', 'export.c', 'mask.c', 'paint.c', 'png_writer.c',
    include_directories: game_include,
    dependencies: pictures_needs,
  ),
  include_directories: game_include,
  dependencies: pictures_needs,
)
