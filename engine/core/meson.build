core_sources += files(
  'clock.c',
  'collide.c',
  'error.c',
  'fixed.c',
  'path.c',
  'pool.c',
  'rng.c',
  'sight.c',
  'stack.c',
  'stream.c',
)
