two_scenes_exe = executable('two-scenes', 'two_scenes.c', dependencies: engine_dep)

walk_exe = executable('walk', 'walk.c', dependencies: engine_dep)
foreach name : ['meadow.tmx', 'meadow.tsx', 'meadow.png']
  configure_file(input: 'meadow' / name, output: name, copy: true)
endforeach

warren_view_exe = executable('warren-view', 'view.c', dependencies: engine_dep)
