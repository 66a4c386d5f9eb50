view_sources += files(
  'art.c',
  'book_page.c',
  'ending.c',
  'finale.c',
  'minimap.c',
  'notices.c',
  'rewards.c',
  'sketch.c',
  'sounds.c',
  'stage.c',
  'summary.c',
  'ui.c',
)
subdir('maze')
subdir('dungeon')
subdir('watch')
