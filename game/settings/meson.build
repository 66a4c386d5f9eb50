store_sources += files('actions.c', 'settings.c')
