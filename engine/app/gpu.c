/* Looks at the name that OpenGL gives itself. */
#include "app/gpu.h"

#include <warren/base.h>

#include <string.h>

bool wr_gpu_name_is_emulator(const char *name) {
    static const char *const emulators[] = {"llvmpipe",    "softpipe",    "Software",
                                            "SwiftShader", "GDI Generic", "Basic Render"};
    for (int i = 0; i < WR_COUNT(emulators); i++)
        if (strstr(name, emulators[i])) return true;
    return false;
}

const char *wr_gpu_name(SDL_Renderer *renderer) {
    enum { GL_RENDERER = 0x1f01 };
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || !strstr(info.name, "opengl")) return "";

    const char *(*get_string)(unsigned) = NULL;
    void *address = SDL_GL_GetProcAddress("glGetString");
    memcpy(&get_string, &address, sizeof address); /* ISO C has no cast for this */
    const char *name = get_string ? get_string(GL_RENDERER) : NULL;
    return name ? name : "";
}

bool wr_gpu_is_emulated(SDL_Renderer *renderer) {
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    return (info.flags & SDL_RENDERER_SOFTWARE) || wr_gpu_name_is_emulator(wr_gpu_name(renderer));
}
