# Option parsing that `warren` and `warren-gen` share.
cli_sources = files('maze_options.c', 'option_readers.c', 'options.c')

subdir('gen')
subdir('play')
