engine_sources += files(
  'controls.c',
  'input.c',
  'keyboard.c',
  'mappings.c',
  'pads.c',
  'seats.c',
)
