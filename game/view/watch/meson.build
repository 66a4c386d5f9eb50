view_sources += files(
  'compare.c',
  'controls.c',
  'floor_picture.c',
  'lesson.c',
  'locks.c',
  'maze_picture.c',
  'picture.c',
  'screen.c',
  'transport.c',
)
