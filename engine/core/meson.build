core_sources += files(
  'collide.c',
  'error.c',
  'fixed.c',
  'name.c',
  'paths/finder.c',
  'paths/lanes.c',
  'paths/path.c',
  'paths/route.c',
  'pool.c',
  'rng.c',
  'sight.c',
  'stream.c',
  'table.c',
)

# These have no public header, so they go in the library that uses them.
loop_sources = files('clock.c', 'stack.c')
engine_sources += loop_sources + files('context.c', 'utf8.c')
