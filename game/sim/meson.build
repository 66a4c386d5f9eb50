sim_sources += files()
subdir('maze')
subdir('dungeon')
subdir('rooms')
