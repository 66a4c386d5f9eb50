#include "view/maze/overview.h"

#include "sim/maze/plan.h"
#include "view/maze/figures.h"

enum { LARGE_PIN_PITCH = 9 };

typedef struct {
    const WgMaze *plan;
    const MazeLook *look;
    Tiles tiles;
} Memory;

static uint8_t marks_of(const Memory *memory, WrPoint cell) {
    return tiles_at(memory->tiles, wr_tile_at(maze_in_tiles(wg_maze_centre(memory->plan, cell))));
}

static Ink ink_remembered(const void *user, WrPoint cell) {
    const Memory *memory = user;
    uint8_t marks = marks_of(memory, cell);
    if (!(marks & MAZE_SEEN)) return (Ink){.floor = DUSK};
    return (Ink){.floor = marks & MAZE_TRODDEN ? SLATE : INK,
                 .wall = memory->look->wall,
                 .sides = wg_maze_sides(memory->plan, cell.x, cell.y),
                 .tunnel = wg_maze_tunnel(memory->plan, cell)};
}

void overview_paint(Diagram *map, const WgMaze *plan, const MazeLook *look, Tiles tiles,
                    const Sight *sight) {
    Memory memory = {plan, look, tiles};
    if (map->maze != plan || !map->whole) diagram_frame(map, plan, board_place(sight->self.at));
    diagram_paint(map, ink_remembered, &memory);
    for (int i = 0; i < map->count; i++) {
        WrPoint cell = map->cells[i].place;
        if (marks_of(&memory, cell) & MAZE_CHALK)
            diagram_dot(map, wg_maze_centre(plan, cell), map->lens.pitch / 2.5, WHITE);
    }
    sketch_finish(&map->sketch);
}

void overview_draw(const Diagram *map, WrApp *app, Tiles tiles, const Sight *sight) {
    WrRect area = map->area;
    diagram_draw(map, app);
    for (int i = sight->count - 1; i >= 0; i--) {
        const Figure *figure = &sight->figures[i];
        bool known = figure->kind == FIGURE_EXIT || figure->kind == FIGURE_STOAT ||
                     sight_is_goal(sight, figure) ||
                     tiles_at(tiles, sight_tile_of(figure->at)) & MAZE_SEEN;
        WrPoint at = diagram_place(map, board_place(figure->at));
        at = (WrPoint){wr_clamp(at.x, area.x, area.x + area.w),
                       wr_clamp(at.y, area.y, area.y + area.h)};
        if (known) figure_draw_pin(app, figure, at, map->lens.pitch >= LARGE_PIN_PITCH ? 2 : 1);
    }
}
