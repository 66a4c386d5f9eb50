sim_sources += files('layout.c')
