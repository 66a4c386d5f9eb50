rooms_exe = executable('rooms', 'rooms.c', dependencies: [engine_dep, gen_dep])
