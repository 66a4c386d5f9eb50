view_sources += files(
  'board.c',
  'fog.c',
  'hud.c',
  'preview.c',
  'sight.c',
  'view.c',
)
