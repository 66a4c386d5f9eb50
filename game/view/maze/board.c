/* Choosing each tile's picture. tools/art/make_maze.py lays the tileset out to match: every kind
 * of wall joined in all sixteen ways, then every kind of lawn under each of four shadows. */
#include "view/maze/board.h"

#include "view/maze/sight.h"

enum { WALL_KINDS = 4, JOINS = 1 << WG_SIDES, SHADOWS = 4, ODDS = 32 };
enum { FIRST_WALL = 1, FIRST_LAWN = FIRST_WALL + WALL_KINDS * JOINS };

/* The plain kinds are listed most often, so that the rest are a pleasant surprise. */
static const uint8_t wall_kinds[ODDS] = {3, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
static const uint8_t lawn_kinds[ODDS] = {7, 6, 5, 5, 4, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1, 1};

static bool wall_at(const uint8_t *tiles, WrPoint size, WrPoint tile) {
    return wr_rect_contains((WrRect){0, 0, size.x, size.y}, tile) &&
           tiles[tile.y * size.x + tile.x] & MAZE_WALL;
}

static WrGid picture_at(const uint8_t *tiles, WrPoint size, WrPoint tile) {
    unsigned joins = 0;
    for (WgSide side = WG_UP; side < WG_SIDES; side++)
        joins |= (unsigned)wall_at(tiles, size, wg_beside(tile, side)) << side;
    if (wall_at(tiles, size, tile))
        return FIRST_WALL + wall_kinds[luck_at(tile.x, tile.y) % ODDS] * JOINS + joins;

    unsigned shadow = (joins >> WG_UP & 1) + 2 * (joins >> WG_LEFT & 1);
    return FIRST_LAWN + lawn_kinds[luck_at(tile.x, tile.y) % ODDS] * SHADOWS + shadow;
}

WrTilemap *board_new(WrApp *app, const Frame *frame, bool high_contrast) {
    const uint8_t *tiles = frame->tiles;
    WrPoint size = {frame->width, frame->height};
    WrTilemap *board = wr_tilemap_new(
        app, &(WrTilemapDesc){.width = size.x,
                              .height = size.y,
                              .tile_width = MAZE_TILE,
                              .image = wr_image(app, high_contrast ? "tiles/maze-contrast.png"
                                                                   : "tiles/maze.png")});
    for (WrPoint tile = {0, 0}; board && tile.y < size.y; tile.y++) {
        for (tile.x = 0; tile.x < size.x; tile.x++)
            wr_tilemap_set(board, 0, tile.x, tile.y, picture_at(tiles, size, tile));
    }
    return board;
}
