sim_sources += files(
  'check.c',
  'layout.c',
  'survey.c',
)
