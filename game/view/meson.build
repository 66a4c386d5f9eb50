view_sources += files(
  'ui.c',
)
subdir('maze')
subdir('dungeon')
