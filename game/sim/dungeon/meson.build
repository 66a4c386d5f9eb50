sim_sources += files(
  'bestiary.c',
  'items.c',
)
