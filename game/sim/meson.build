sim_sources += files(
  'catalog.c',
  'game.c',
  'progress.c',
  'setup.c',
)
subdir('maze')
subdir('dungeon')
subdir('rooms')
