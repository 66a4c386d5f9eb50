engine_sources += files(
  'canvas.c',
  'enlarge.c',
  'image.c',
  'image_file.c',
  'shapes.c',
  'sheet.c',
  'sprite.c',
  'viewport.c',
)
