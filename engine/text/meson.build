fontconfig_dep = dependency('fontconfig', required: false, allow_fallback: false)
engine_sources += files(
  'builtin.c',
  'font.c',
  fontconfig_dep.found() ? 'system_fonts.c' : 'no_system_fonts.c',
  'text.c',
)
