two_scenes_exe = executable('two-scenes', 'two_scenes.c', dependencies: engine_dep)

walk_exe = executable('walk', 'walk.c', dependencies: engine_dep)
walk_assets = []
foreach name : ['meadow.tmx', 'meadow.tsx', 'meadow.png']
  walk_assets += import('fs').copyfile('meadow' / name)
endforeach

subdir('adventure')
subdir('platformer')

view_main = files('view.c', 'view_maps.c')
