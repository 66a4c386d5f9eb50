/* The way into the loader. */
#ifndef WARREN_TILED_LOAD_H
#define WARREN_TILED_LOAD_H

#include <warren/map.h>

/* Who says how many tiles a tileset has. An image may have grown since its tileset was saved, so a
 * caller that loads the images counts the tiles, and checks the ids, itself. */
typedef enum { WR_TILES_AS_STATED, WR_TILES_COUNTED_LATER } WrTileCounting;

/* As wr_map_load, but `desc.read` must be given. */
WrMap *wr_map_read(const char *path, WrMapDesc desc, WrTileCounting counting, WrError *error);

bool wr_path_is_absolute(const char *path);

/* How much of `file` goes before a path that it names: its folder, or none for an absolute one. */
size_t wr_path_prefix_length(const char *file, const char *path);

#endif
