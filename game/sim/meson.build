sim_sources += files(
  'catalog.c',
  'chart.c',
  'game.c',
  'progress.c',
  'setup.c',
)
subdir('maze')
subdir('dungeon')
