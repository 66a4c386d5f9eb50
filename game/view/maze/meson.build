view_sources += files(
  'board.c',
  'fog.c',
  'hud.c',
  'overview.c',
  'preview.c',
  'sight.c',
  'view.c',
)
