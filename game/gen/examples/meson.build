rooms_exe = executable('rooms', 'rooms.c', dependencies: [engine_dep, gen_dep])

# The game looks for its assets beside the program.
meson.add_postconf_script(
  'ln', '-sfn', meson.current_source_dir() / 'assets', meson.current_build_dir() / 'assets',
)
