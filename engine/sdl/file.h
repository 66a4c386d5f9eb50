/* The engine's side of warren/file.h. */
#ifndef WARREN_SDL_FILE_H
#define WARREN_SDL_FILE_H

#include <warren/file.h>

#include <SDL.h>

/* For reading. The error names the file and the cause. */
SDL_RWops *wr_file_open(const char *path, WrError *error);

#endif
