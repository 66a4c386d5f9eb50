/* Read before each of SDL's files: its own configuration for the port, less what is not built. */
#define _GNU_SOURCE
#include <SDL_config.h>

/* The table that lets a newer DLL stand in for a static SDL keeps every unused function alive. */
#define SDL_dynapi_h_
#define SDL_DYNAMIC_API 0

/* The engine draws in software by itself, and these are slow to compile. */
#define SDL_HAVE_BLIT_AUTO 0
#define SDL_HAVE_RLE 0
#define SDL_HAVE_YUV 0

#ifdef _WIN32
#define HAVE_SIGNAL_H 1            /* so that Ctrl+C ends an app in good order */
#undef HAVE_WINDOWS_GAMING_INPUT_H /* MinGW's headers for it are incomplete */
#undef SDL_JOYSTICK_WGI
#undef SDL_VIDEO_RENDER_D3D12
#undef SDL_VIDEO_RENDER_OGL_ES2
#undef SDL_VIDEO_VULKAN
#else
#undef SDL_LOADSO_DLOPEN
#define SDL_LOADSO_DUMMY 1

/* The engine does the waiting. Were SDL to wait too, half of it would be compiled for that. */
#include <emscripten.h>
#define emscripten_has_asyncify() 0
#endif
