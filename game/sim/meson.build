sim_sources += files(
  'chart.c',
  'game.c',
  'progress.c',
  'setup.c',
)
subdir('maze')
subdir('dungeon')
