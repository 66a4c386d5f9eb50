project('game', 'c', default_options: ['c_std=c11', 'buildtype=debugoptimized'])

# Add dependency('warren-gen') for mazes and dungeon floors.
executable('game', 'main.c', dependencies: dependency('warren'))

# The game looks for its assets beside the program. This link lets them be edited where they are.
meson.add_postconf_script(
  'ln', '-sfn', meson.current_source_dir() / 'assets', meson.current_build_dir() / 'assets',
)
