# SDL and its two companions. SDL ships a configuration header for each of our ports.
sdl_version = run_command(
  'awk', '/^#define SDL_(MAJOR_VERSION|MINOR_VERSION|PATCHLEVEL)/ { printf "%s%s", dot, $3; dot = "." }',
  top / 'libsdl2/include/SDL_version.h',
  check: true,
).stdout()

sdl_folders = '. atomic audio audio/disk audio/dummy cpuinfo events file haptic hidapi joystick ' + \
  'libm locale misc power render render/software sensor sensor/dummy stdlib thread timer video ' + \
  'video/dummy video/yuv2rgb '
if windows
  sdl_folders += '*/windows audio/directsound audio/wasapi audio/winmm joystick/hidapi ' + \
    'joystick/virtual render/direct3d render/direct3d11 render/opengl'
  sdl_sources = 'src/thread/generic/SDL_syscond.c'
else
  sdl_folders += '*/emscripten loadso/dummy render/opengles2 thread/generic timer/unix'
  sdl_sources = ''
endif
foreach folder : sdl_folders.split()
  sdl_sources += ' src/' + folder + '/*.c'
endforeach

libraries += {
  'sdl2': {
    'folder': 'libsdl2', 'version': sdl_version, 'licence': 'LICENSE.txt',
    'sources': sdl_sources, 'except': ['hid.c', 'SDL_windows_main.c'],
    'headers': 'include/*.h', 'include': windows ? 'include src/video/khronos' : 'include',
    'flags': '-include sdl_options.h',
    'public_flags': '-DSDL_MAIN_HANDLED',
    'link': windows ? '-ldinput8 -lgdi32 -limm32 -lole32 -loleaut32 -lsetupapi -lshell32 ' +
                      '-luuid -lversion -lwinmm' : '',
  },
  'SDL2_image': {
    'folder': 'libsdl2-image', 'version': '2.6', 'licence': 'LICENSE.txt',
    'sources': 'IMG*.c', 'headers': 'SDL_image.h',
    'flags': '-DUSE_STBIMAGE -DLOAD_PNG -DLOAD_JPG -DLOAD_BMP -DLOAD_GIF -DLOAD_TGA -DLOAD_PNM ' +
             '-DLOAD_QOI -DSDL_IMAGE_SAVE_JPG=0',
    'uses': ['sdl2'],
  },
  'SDL2_ttf': {
    'folder': 'libsdl2-ttf', 'version': '2.20', 'licence': 'LICENSE.txt',
    'sources': 'SDL_ttf.c', 'headers': 'SDL_ttf.h',
    'flags': '-DTTF_USE_HARFBUZZ=0 -DHAVE_ALLOCA' + (windows ? '' : ' -DHAVE_ALLOCA_H'),
    'uses': ['sdl2', 'freetype2'],
  },
}
