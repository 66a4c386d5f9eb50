/* Where the cells of a map are, in each of Tiled's orientations. */
#ifndef WARREN_TILED_ORIENTATION_H
#define WARREN_TILED_ORIENTATION_H

#include <warren/map.h>

/* Whether every other row or column is shifted by half a cell. */
static inline bool wr_map_staggers(const WrMap *map) {
    return map->orientation == WR_STAGGERED || map->orientation == WR_HEXAGONAL;
}

/* Whether this row or column is one of those. */
static inline bool wr_map_shifts(const WrMap *map, int index) {
    return (index & 1) != map->stagger_even;
}

/* What a gid's flags mean in this map: its flips, and then a turn in degrees about its middle. */
static inline WrGid wr_map_flips(const WrMap *map, WrGid gid) {
    return gid &
           (WR_FLIP_X | WR_FLIP_Y | (map->orientation == WR_HEXAGONAL ? 0 : WR_FLIP_DIAGONAL));
}

static inline int wr_map_hex_turn(const WrMap *map, WrGid gid) {
    if (map->orientation != WR_HEXAGONAL) return 0;
    return (gid & WR_HEX_TURN_60 ? 60 : 0) + (gid & WR_HEX_TURN_120 ? 120 : 0);
}

/* The pixels that the map's cells cover. */
WrRect wr_map_pixels(const WrMap *map);

/* The pixel on which the bottom left corner of a cell's tile stands. */
WrPair wr_map_cell_foot(const WrMap *map, WrPoint cell);

/* The corners, clockwise, of `length` cells from this one along x; of one only, if the map
 * staggers. Returns their number. */
int wr_map_cell_outline(const WrMap *map, WrPoint cell, int length, WrPair corners[6]);

/* Some cells of `within`, among them all whose foot is between `low` and `high`. */
WrRect wr_map_cells_between(const WrMap *map, WrPair low, WrPair high, WrRect within);

/* The pixel for a position that is counted as an object's is. */
WrPair wr_map_project(const WrMap *map, WrPair position);

#endif
