scene_sources += files(
  'abandon.c',
  'controls.c',
  'demo.c',
  'dungeon_setup.c',
  'end.c',
  'map.c',
  'pause.c',
  'play.c',
  'seed.c',
  'shell.c',
  'title.c',
  'unlocks.c',
)
