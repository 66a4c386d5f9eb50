engine_sources += files(
  'controls.c',
  'input.c',
  'keyboard.c',
  'pads.c',
  'seats.c',
)
