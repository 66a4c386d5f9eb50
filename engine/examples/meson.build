two_scenes_exe = executable('two-scenes', 'two_scenes.c', dependencies: engine_dep)
