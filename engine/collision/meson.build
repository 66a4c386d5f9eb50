core_sources += files(
  'broadphase.c',
  'collider.c',
  'move.c',
  'solids.c',
)
