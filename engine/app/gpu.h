/* Telling a real GPU from OpenGL emulated on the processor, which is many times slower than our
 * own software renderer. */
#ifndef WARREN_APP_GPU_H
#define WARREN_APP_GPU_H

#include <SDL.h>

#include <stdbool.h>

/* What OpenGL calls its device; empty for any other renderer. */
const char *wr_gpu_name(SDL_Renderer *renderer);

bool wr_gpu_is_emulated(SDL_Renderer *renderer);
bool wr_gpu_name_is_emulator(const char *name);

#endif
