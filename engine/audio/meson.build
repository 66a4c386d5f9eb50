engine_sources += files(
  'audio.c',
  'mixer.c',
  'mixer_render.c',
  'ogg.c',
  'sound.c',
  'wav.c',
)
