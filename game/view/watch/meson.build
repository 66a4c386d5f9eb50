view_sources += files(
  'controls.c',
  'diagram.c',
  'floor_picture.c',
  'lesson.c',
  'maze_picture.c',
  'picture.c',
  'screen.c',
  'transport.c',
)
