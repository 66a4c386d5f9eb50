engine_sources += files(
  'audio.c',
  'audio_file.c',
  'mixer.c',
  'mixer_render.c',
)
