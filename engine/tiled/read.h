/* The parts of the loader, each of which reads one sort of element into the map. */
#ifndef WARREN_TILED_READ_H
#define WARREN_TILED_READ_H

#include "tiled/cells.h"
#include "tiled/document.h"
#include "tiled/orientation.h"

/* The properties that `node` holds. */
WrProperties wr_read_properties(WrLoader *loader, const WrNode *node);

/* The image that a tileset, a tile or a layer holds, or NULL. */
const WrMapImage *wr_read_image(WrLoader *loader, const WrNode *node);

/* Fails if an image, which may be NULL, could not be loaded. */
void wr_require_image(WrLoader *loader, const WrMapImage *image);

/* Adds the tileset that `node` holds or refers to. Returns NULL if the loader fails; the pointer is
 * good until the next tileset is added. */
const WrTileset *wr_read_tileset(WrLoader *loader, const WrNode *node, WrGid first_gid);

/* The same for the file at `path`, unless that is empty. Without a `node`, nothing names it. */
const WrTileset *wr_add_tileset(WrLoader *loader, const WrNode *node, const char *path,
                                WrGid first_gid);

/* The objects of an <objectgroup>, and those of a tile's, which are only shapes. */
const WrObject *wr_read_objects(WrLoader *loader, const WrNode *group, int *count);
const WrObject *wr_read_shapes(WrLoader *loader, const WrNode *group, int *count);

/* Adds the layers that a map or a group holds. `parent` is the group's place, or -1. */
void wr_read_layers(WrLoader *loader, const WrNode *node, int parent);

/* Checks the cells of all a map's layers against the limits, before any is expanded. */
void wr_count_cells(WrLoader *loader, const WrNode *node);

/* A tile layer's cells and bounds. */
void wr_read_cells(WrLoader *loader, const WrNode *node, WrLayer *layer);

/* Decodes base64 into memory from malloc(), or fails. */
uint8_t *wr_read_base64(WrLoader *loader, const WrNode *where, const char *text, size_t *size);

/* Decodes exactly `count` cells from `text`, in the encoding that `format` states, or fails. */
void wr_read_gids(WrLoader *loader, const WrNode *format, const WrNode *where, const char *text,
                  WrGid *gids, size_t count);

/* For a tile that the map shows: whether some tileset has it, or may have it. The loader fails if
 * its tileset or its image could not be loaded. */
bool wr_use_tile(WrLoader *loader, WrGid gid);

/* The most cells that may lie between the origin and any other. */
int wr_map_reach(const WrMap *map);

#endif
