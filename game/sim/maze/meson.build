sim_sources += files(
  'guide.c',
  'marks.c',
  'par.c',
  'paths.c',
  'plan.c',
  'rules.c',
  'save.c',
  'show.c',
  'stoat.c',
  'things.c',
  'walker.c',
)
