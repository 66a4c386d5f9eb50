/* The engine's side of warren/file.h. */
#ifndef WARREN_ASSETS_FILE_H
#define WARREN_ASSETS_FILE_H

#include <warren/file.h>
#include <warren/map.h>

#include <SDL.h>

/* For reading. The error names the file and the cause. */
SDL_RWops *wr_file_open(const char *path, WrError *error);

/* wr_file_read, as a callback for the map loader. */
WrMapRead wr_file_read_for_map;

#endif
