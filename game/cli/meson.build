# Option parsing that `warren` and `warren-gen` share.
cli_sources = files()

subdir('gen')
subdir('play')
