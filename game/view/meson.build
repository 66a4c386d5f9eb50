view_sources += files()
subdir('maze')
subdir('dungeon')
