#include "view/maze/relief.h"

#include "view/maze/sight.h"

#include <math.h>
#include <string.h>

enum { SAMPLE = 2, PLANK = 4 }; /* the walls hide that the floor is found in coarse steps */

static const double deck_reach = 6.5, rail_reach = 8.5, shade_reach = 12;

static void note_cell(Relief *relief, WrPoint cell) {
    for (int i = relief->count - 1; i >= 0; i--)
        if (relief->cells[i].x == cell.x && relief->cells[i].y == cell.y) return;
    if (relief->count < RELIEF_CELLS) relief->cells[relief->count++] = cell;
}

static void find_floor(Relief *relief) {
    for (int y = 0; y < RELIEF_SIDE; y += SAMPLE) {
        for (int x = 0; x < RELIEF_SIDE; x += SAMPLE) {
            WrPoint cell = lens_cell(relief->lens, relief->maze, x, y);
            if (cell.x == WG_NONE) continue;
            note_cell(relief, cell);
            for (int row = 0; row < SAMPLE; row++)
                memset(&relief->flags[y + row][x], RELIEF_FLOOR, SAMPLE);
        }
    }
}

static double wall_reach(const Relief *relief) {
    return relief_is_tight(relief) ? 2.3 : 3.1;
}

static void raise_wall(void *user, int x, int y, double distance) {
    Relief *relief = user;
    unsigned luck = luck_at((relief->corner.x + x) >> 1, (relief->corner.y + y) >> 1);
    if (distance < wall_reach(relief) + relief->ragged * (luck % 8) / 7)
        relief->flags[y][x] |= RELIEF_WALL;
}

typedef struct {
    Relief *relief;
    WrPoint cell;
    WrPair from, along; /* the second is one pixel long */
} Bridge;

static void lay_deck(void *user, int x, int y, double distance) {
    const Bridge *bridge = user;
    Relief *relief = bridge->relief;
    WrPoint cell = lens_cell(relief->lens, relief->maze, x, y);
    if (cell.x != bridge->cell.x || cell.y != bridge->cell.y) return;
    double along = (x - bridge->from.x) * bridge->along.x + (y - bridge->from.y) * bridge->along.y;
    bool joint = (int)floor(along + RELIEF_SIDE) % PLANK == 0;
    relief->flags[y][x] |= distance < deck_reach   ? RELIEF_DECK | (joint ? RELIEF_JOINT : 0)
                           : distance < rail_reach ? RELIEF_RAIL
                                                   : RELIEF_UNDER;
}

/* The deck runs from the crossing's centre through each of its open sides. */
static void build_bridge(Relief *relief, WrPoint cell) {
    Bridge bridge = {relief, cell, lens_place(relief->lens, wg_maze_centre(relief->maze, cell))};
    Pen pen = {{RELIEF_SIDE, RELIEF_SIDE}, shade_reach, lay_deck, &bridge};
    int open = wg_maze_sides(relief->maze, cell.x, cell.y);
    for (int side = 0; open >> side; side++) {
        if (!(open >> side & 1)) continue;
        WrPair to = lens_place(relief->lens, wg_maze_wall(relief->maze, cell, side).middle);
        double length = hypot(to.x - bridge.from.x, to.y - bridge.from.y);
        if (bridge.along.x == 0 && bridge.along.y == 0)
            bridge.along =
                (WrPair){(to.x - bridge.from.x) / length, (to.y - bridge.from.y) / length};
        pen_line(&pen, bridge.from, (WrPair){2 * to.x - bridge.from.x, 2 * to.y - bridge.from.y});
    }
}

void relief_survey(Relief *relief, WrPoint pixel) {
    relief->corner = (WrPoint){pixel.x - PATCH_RIM, pixel.y - PATCH_RIM};
    relief->lens = board_lens();
    relief->lens.origin.x -= relief->corner.x;
    relief->lens.origin.y -= relief->corner.y;
    relief->count = 0;
    memset(relief->flags, 0, sizeof relief->flags);
    find_floor(relief);

    Lens lifted = relief->lens;
    lifted.origin.y -= WALL_LIFT;
    Pen pen = {{RELIEF_SIDE, RELIEF_SIDE}, wall_reach(relief) + relief->ragged, raise_wall, relief};
    for (int i = 0; i < relief->count; i++) {
        WrPoint cell = relief->cells[i];
        if (wg_maze_tunnel(relief->maze, cell)) build_bridge(relief, cell);
        for (int side = wg_maze_side_count(relief->maze, cell) - 1; side >= 0; side--) {
            /* An open side still has a post, so that a loop has something to go round. */
            WgCurve wall = wg_maze_wall(relief->maze, cell, side);
            WgCurve post = {wall.from, wall.from, wall.from, true};
            pen_curve(&pen, lifted, relief_is_wall(relief->maze, cell, side) ? wall : post);
        }
    }
}
