executable('platformer', 'main.c', dependencies: engine_dep)

# The game looks for its assets beside the program.
meson.add_postconf_script(
  'ln', '-sfn', meson.current_source_dir() / 'assets', meson.current_build_dir() / 'assets',
)
