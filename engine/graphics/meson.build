sheet_sources = files('anim.c', 'aseprite.c', 'sheet.c')
engine_sources += sheet_sources + files(
  'batch.c',
  'camera.c',
  'canvas.c',
  'enlarge.c',
  'image.c',
  'image_file.c',
  'image_header.c',
  'image_save.c',
  'pixels.c',
  'pixels_sse2.c',
  'raster.c',
  'screen.c',
  'shapes.c',
  'sort.c',
  'sprite.c',
  'viewport.c',
)
