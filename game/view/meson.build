view_sources += files(
  'ending.c',
  'notices.c',
  'rewards.c',
  'stage.c',
  'summary.c',
  'ui.c',
)
subdir('maze')
subdir('dungeon')
