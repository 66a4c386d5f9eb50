/* The engine's side of warren/file.h. */
#ifndef WARREN_ASSETS_FILE_H
#define WARREN_ASSETS_FILE_H

#include "tiled/load.h"

#include <warren/file.h>

#include <SDL.h>

/* For reading. The error names the file and the cause. */
SDL_RWops *wr_file_open(const char *path, WrError *error);

/* For the map loader: the disk, unless `desc`, which may be NULL, reads from elsewhere. */
WrMapSource wr_map_source(const WrMapDesc *desc);

#endif
