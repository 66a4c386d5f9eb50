sim_sources += files(
  'game.c',
  'setup.c',
)
subdir('maze')
subdir('dungeon')
subdir('rooms')
