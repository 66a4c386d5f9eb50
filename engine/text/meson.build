fontconfig_dep = dependency('fontconfig', required: false, allow_fallback: false)
engine_sources += files(
  'builtin.c',
  'font.c',
  fontconfig_dep.found() ? 'fontconfig.c' : 'windows_fonts.c',
  'text.c',
)
