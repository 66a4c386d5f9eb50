/* Where the map loader gets its files. */
#ifndef WARREN_ASSETS_MAP_FILE_H
#define WARREN_ASSETS_MAP_FILE_H

#include "tiled/load.h"

/* The disk, unless `desc`, which may be NULL, reads from elsewhere. */
WrMapSource wr_map_source(const WrMapDesc *desc);

#endif
