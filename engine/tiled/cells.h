/* How a map is stored, for the loader and the tilemap renderer, which may change one. */
#ifndef WARREN_TILED_CELLS_H
#define WARREN_TILED_CELLS_H

#include <warren/map.h>

/* Part of a row of cells. A layer's runs are sorted by y and then x: a finite layer has one a row,
 * and an infinite one pays nothing for the emptiness between its chunks. */
typedef struct WrCellRun {
    int x, y, length;
    WrGid *gids;
} WrCellRun;

/* Where a cell is stored, or NULL. */
WrGid *wr_layer_cell(const WrLayer *layer, int x, int y);

/* Adds a rectangle of empty cells to a layer and returns them, row by row. NULL if memory is short.
 */
WrGid *wr_layer_add_cells(WrMap *map, WrLayer *layer, WrRect area);

/* A visible layer with nothing in it, and a tile with no description. */
WrLayer wr_layer_blank(WrLayerKind kind);
WrTile wr_tile_blank(int id);

/* A map with nothing in it. NULL if memory is short. */
WrMap *wr_map_new(void);

/* A tile's description, or NULL. */
const WrTile *wr_tileset_tile(const WrTileset *tileset, int id);

/* False only for an id that the tileset is known not to have. */
bool wr_tileset_has(const WrTileset *tileset, int id);

/* The id of a gid's tile within its tileset. */
static inline int wr_tileset_id(const WrTileset *tileset, WrGid gid) {
    return (int)(wr_gid_number(gid) - tileset->first_gid);
}

/* Counts the columns and tiles of a tileset whose image has this size. */
void wr_tileset_cut(WrTileset *tileset, int width, int height);

/* The smallest rectangle round both. An empty one counts for nothing. */
WrRect wr_rect_union(WrRect a, WrRect b);

#endif
