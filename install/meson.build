# What `meson install` puts in place beside the programs.

pkgconfig = import('pkgconfig')
libraries = [
  ['warren-core', core_static, platform_needs, 'Pools, grids, random numbers, streams and files, without SDL'],
  ['warren', engine_static, engine_needs, 'A small 2D game engine on SDL2'],
  ['warren-gen', gen_static, [], 'Mazes, dungeon floors, and rooms with doors'],
]
shared_libraries = []
foreach library : libraries
  core = shared_libraries.length() > 0 ? [shared_libraries[0]] : []
  shared_libraries += shared_library(
    library[0],
    objects: library[1].extract_all_objects(recursive: false),
    link_with: core,
    dependencies: library[2],
    # Only source compatibility is promised, so each minor version has a name of its own.
    soversion: '.'.join(meson.project_version().split('.')[0], meson.project_version().split('.')[1]),
    install: true,
    install_rpath: host_machine.system() == 'darwin' ? '@loader_path' : '$ORIGIN',
  )
  pkgconfig.generate(
    name: library[0],
    description: library[3],
    libraries: ['-L${libdir}', '-l' + library[0]],
    requires: core.length() > 0 ? 'warren-core' : [],
  )
endforeach

install_subdir('../engine/include/warren', install_dir: get_option('includedir'))
install_subdir('../game/gen/include/warren-gen', install_dir: get_option('includedir'))

datadir = get_option('datadir')
install_subdir('../assets', install_dir: datadir / 'warren', strip_directory: true)
install_data('../assets/icon.png', rename: 'warren.png',
             install_dir: datadir / 'icons/hicolor/256x256/apps')
install_data('warren.desktop', install_dir: datadir / 'applications')
install_man('warren.6', 'warren-gen.1', 'warren-view.1')
