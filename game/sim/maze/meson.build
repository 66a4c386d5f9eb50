sim_sources += files(
  'marks.c',
  'rules.c',
  'walker.c',
)
