/* Painting a maze cell by cell. A mark has a pattern as well as a colour: a dot on an active cell,
 * stripes on a filled one, and a line through the solution. */
#include "view/watch/diagram.h"

#include "view/maze/art.h"

enum { LARGEST_PITCH = 48, PATTERNED = 5 }; /* the inside of a cell that has space for a pattern */

/* Exactly one of the two is set. */
typedef struct {
    const WgMaze *maze;
    const WgTrace *trace;
} Source;

static WgTraceCell cell_at(Source source, WrPoint at) {
    if (source.trace) return wg_trace_cell(source.trace, at.x, at.y);
    return (WgTraceCell){
        .sides = wg_maze_sides(source.maze, at.x, at.y), .mark = WG_MARK_DONE, .arrow = WG_NONE};
}

bool diagram_open(Diagram *diagram, WrApp *app, WrRect area) {
    *diagram = (Diagram){.area = area};
    return sketch_open(&diagram->sketch, app, area.w, area.h);
}

void diagram_close(Diagram *diagram) {
    sketch_close(&diagram->sketch);
}

static int wall_for(int pitch) {
    return (pitch + 4) / 7;
}

static void fit(Diagram *diagram, const WgMaze *maze) {
    WrRect area = diagram->area;
    int pitch = LARGEST_PITCH;
    while (pitch > DIAGRAM_LEAST_PITCH && (maze->width * pitch + wall_for(pitch) > area.w ||
                                           maze->height * pitch + wall_for(pitch) > area.h))
        pitch--;
    int wall = wall_for(pitch);
    diagram->pitch = pitch;
    diagram->wall = wall;
    diagram->cells = (WrPoint){wr_min(maze->width, (area.w - wall) / pitch),
                               wr_min(maze->height, (area.h - wall) / pitch)};
    diagram->corner = (WrPoint){(area.w - diagram->cells.x * pitch - wall) / 2,
                                (area.h - diagram->cells.y * pitch - wall) / 2};
}

static WrRect in_sketch(const Diagram *diagram, WrRect cells) {
    int pitch = diagram->pitch, wall = diagram->wall;
    return (WrRect){diagram->corner.x + wall + cells.x * pitch,
                    diagram->corner.y + wall + cells.y * pitch, cells.w * pitch - wall,
                    cells.h * pitch - wall};
}

WrRect diagram_rect(const Diagram *diagram, WrRect cells) {
    WrRect rect = in_sketch(diagram, cells);
    return (WrRect){diagram->area.x + rect.x, diagram->area.y + rect.y, rect.w, rect.h};
}

WrRect diagram_side(const Diagram *diagram, WrRect inside, WgSide side) {
    int wall = diagram->wall;
    switch (side) {
    case WG_UP: return (WrRect){inside.x, inside.y - wall, inside.w, wall};
    case WG_DOWN: return (WrRect){inside.x, inside.y + inside.h, inside.w, wall};
    case WG_LEFT: return (WrRect){inside.x - wall, inside.y, wall, inside.h};
    default: return (WrRect){inside.x + inside.w, inside.y, wall, inside.h};
    }
}

static bool is_open(WgTraceCell cell, WgSide side) {
    return cell.sides >> side & 1;
}

/* A frontier or a walk is not yet part of the maze. */
static bool is_carved(WgTraceCell cell) {
    return cell.sides != 0 || cell.mark == WG_MARK_DONE || cell.set != 0;
}

static bool has_patterns(const Diagram *diagram) {
    return diagram->pitch - diagram->wall >= PATTERNED;
}

static uint32_t color_of(const Diagram *diagram, WgTraceCell cell) {
    static const uint32_t sets[] = {BLUE, MOSS, PLUM, CLAY, LEAF, VIOLET, SLATE, DEEP, SOIL};
    bool solving = diagram->style.solving;
    if (cell.set != 0) return sets[(unsigned)cell.set % WR_COUNT(sets)];
    switch (cell.mark) {
    case WG_MARK_ACTIVE: return has_patterns(diagram) ? SOIL : GOLD;
    case WG_MARK_FILLED: return DUSK;
    case WG_MARK_PATH: return solving ? LEAF : MOSS;
    case WG_MARK_DONE: return solving ? DEEP : MOSS;
    default: return solving ? MOSS : NIGHT;
    }
}

static WrRect middle_of(WrRect rect, int size) {
    return (WrRect){rect.x + (rect.w - size) / 2, rect.y + (rect.h - size) / 2, size, size};
}

/* A triangle, as bars that shorten toward its point. */
static void paint_arrow(Sketch *sketch, WrRect inside, WgSide side, WrColor color) {
    int bars = wr_max(inside.w / 4, 2);
    WrPoint step = wg_beside((WrPoint){0, 0}, side);
    for (int bar = 0; bar < bars; bar++) {
        int half = bars - 1 - bar, ahead = bar - bars / 2;
        WrPoint at = {inside.x + inside.w / 2 + step.x * ahead,
                      inside.y + inside.h / 2 + step.y * ahead};
        sketch_rect(sketch,
                    step.x != 0 ? (WrRect){at.x, at.y - half, 1, 2 * half + 1}
                                : (WrRect){at.x - half, at.y, 2 * half + 1, 1},
                    color);
    }
}

static WrRect underline_of(WrRect inside) {
    int height = wr_max(inside.h / 8, 1);
    return (WrRect){inside.x, inside.y + inside.h - height, inside.w, height};
}

static void paint_pattern(Diagram *diagram, WrRect inside, WgTraceCell cell) {
    Sketch *sketch = &diagram->sketch;
    bool active = cell.mark == WG_MARK_ACTIVE;
    if (active && cell.set != 0) sketch_rect(sketch, underline_of(inside), wr_rgb(GOLD));
    if (!has_patterns(diagram) || cell.mark == WG_MARK_PATH) return;
    if (cell.mark == WG_MARK_FILLED) {
        for (int y = 1; y < inside.h; y += 3)
            sketch_rect(sketch, (WrRect){inside.x, inside.y + y, inside.w, 1}, wr_rgb(SLATE));
    } else if (cell.arrow != WG_NONE) {
        paint_arrow(sketch, inside, (WgSide)cell.arrow, wr_rgb(active ? GOLD : SKY));
    } else if (active && cell.set == 0) {
        sketch_rect(sketch, middle_of(inside, wr_max(inside.w / 3, 3)), wr_rgb(GOLD));
    }
}

/* Rock, with the walls of every cell that has been carved. */
static void paint_walls(Diagram *diagram, Source source) {
    int wall = diagram->wall;
    WrRect all = in_sketch(diagram, (WrRect){0, 0, diagram->cells.x, diagram->cells.y});
    sketch_rect(&diagram->sketch,
                (WrRect){all.x - wall, all.y - wall, all.w + 2 * wall, all.h + 2 * wall},
                wr_rgb(DUSK));
    for (WrPoint at = {0, 0}; at.y < diagram->cells.y; at.y++) {
        for (at.x = 0; at.x < diagram->cells.x; at.x++) {
            if (!is_carved(cell_at(source, at))) continue;
            WrRect in = in_sketch(diagram, (WrRect){at.x, at.y, 1, 1});
            sketch_rect(&diagram->sketch,
                        (WrRect){in.x - wall, in.y - wall, in.w + 2 * wall, in.h + 2 * wall},
                        wr_rgb(RED));
        }
    }
}

/* A cell, and its passages to the right and below. */
static void paint_cell(Diagram *diagram, Source source, WrPoint at) {
    Sketch *sketch = &diagram->sketch;
    WgTraceCell cell = cell_at(source, at);
    WrRect inside = in_sketch(diagram, (WrRect){at.x, at.y, 1, 1});
    WrColor color = wr_rgb(color_of(diagram, cell));
    sketch_rect(sketch, inside, color);
    paint_pattern(diagram, inside, cell);
    diagram->active_cells += cell.mark == WG_MARK_ACTIVE;

    bool no_corner = true; /* four passages may meet with no wall between them */
    for (WgSide side = WG_RIGHT; side <= WG_DOWN; side++) {
        WgTraceCell next = cell_at(source, wg_beside(at, side));
        no_corner = no_corner && is_open(cell, side) &&
                    is_open(next, side == WG_RIGHT ? WG_DOWN : WG_RIGHT);
        if (!is_open(cell, side)) continue;
        WgTraceCell plainer = next.mark < cell.mark ? next : cell;
        sketch_rect(sketch, diagram_side(diagram, inside, side),
                    wr_rgb(color_of(diagram, plainer)));
    }
    WrRect corner = {inside.x + inside.w, inside.y + inside.h, diagram->wall, diagram->wall};
    if (no_corner) sketch_rect(sketch, corner, color);
}

/* The line from a cell to those on its right and below that have the same mark. */
static void paint_thread(Diagram *diagram, Source source, WrPoint at) {
    WgTraceCell cell = cell_at(source, at);
    bool solution = cell.mark == WG_MARK_PATH;
    bool trail = cell.mark == WG_MARK_ACTIVE && diagram->style.threaded && has_patterns(diagram);
    if (!solution && !trail) return;

    WrRect inside = in_sketch(diagram, (WrRect){at.x, at.y, 1, 1});
    WrRect dot = middle_of(inside, solution ? wr_max(inside.w / 3, 2) : 1);
    WrColor color = wr_rgb(solution ? CREAM : GOLD);
    sketch_rect(&diagram->sketch, dot, color);
    for (WgSide side = WG_RIGHT; side <= WG_DOWN; side++) {
        if (!is_open(cell, side) || cell_at(source, wg_beside(at, side)).mark != cell.mark)
            continue;
        WrPoint reach = wg_beside((WrPoint){0, 0}, side);
        WrRect line = {dot.x, dot.y, dot.w + reach.x * diagram->pitch,
                       dot.h + reach.y * diagram->pitch};
        sketch_rect(&diagram->sketch, line, color);
    }
}

static void paint(Diagram *diagram, Source source, const WgMaze *maze) {
    fit(diagram, maze);
    diagram->active_cells = 0;
    sketch_clear(&diagram->sketch);
    paint_walls(diagram, source);
    for (WrPoint at = {0, 0}; at.y < diagram->cells.y; at.y++)
        for (at.x = 0; at.x < diagram->cells.x; at.x++) paint_cell(diagram, source, at);
    for (WrPoint at = {0, 0}; at.y < diagram->cells.y; at.y++)
        for (at.x = 0; at.x < diagram->cells.x; at.x++) paint_thread(diagram, source, at);
    sketch_finish(&diagram->sketch);
}

void diagram_paint_maze(Diagram *diagram, const WgMaze *maze) {
    diagram->style = (DiagramStyle){0};
    paint(diagram, (Source){.maze = maze}, maze);
}

void diagram_paint_trace(Diagram *diagram, const WgTrace *trace, DiagramStyle style) {
    diagram->style = style;
    paint(diagram, (Source){.trace = trace}, wg_trace_final_maze(trace));
}

void diagram_draw(const Diagram *diagram, WrApp *app) {
    wr_draw_image(app, diagram->sketch.image, diagram->area.x, diagram->area.y, NULL);
}

static void draw_end(const Diagram *diagram, WrApp *app, WrPoint cell, const char *large,
                     const char *small) {
    enum { SPRITE_PITCH = 10, DOUBLE_PITCH = 30 };
    if (cell.x >= diagram->cells.x || cell.y >= diagram->cells.y) return;
    WrRect middle = middle_of(diagram_rect(diagram, (WrRect){cell.x, cell.y, 1, 1}), 0);
    maze_sprite_draw(app, diagram->pitch >= SPRITE_PITCH ? large : small,
                     (WrPoint){middle.x, middle.y}, diagram->pitch >= DOUBLE_PITCH ? 2 : 1);
}

void diagram_draw_ends(const Diagram *diagram, WrApp *app, const WgMaze *maze) {
    draw_end(diagram, app, maze->exit, "exit", "pin-exit");
    draw_end(diagram, app, maze->entrance, "map-you", "pin-you");
}

void diagram_draw_swatch(const Diagram *diagram, WrApp *app, WrRect rect, WgTraceCell cell) {
    wr_draw_rect(app, rect, wr_rgb(color_of(diagram, cell)));
    WrRect dot = middle_of(rect, rect.w / 3), line = {rect.x, dot.y, rect.w, dot.h};
    switch (cell.mark) {
    case WG_MARK_NONE:
    case WG_MARK_DONE: wr_draw_outline(app, rect, wr_rgb(SLATE)); break;
    case WG_MARK_ACTIVE:
        wr_draw_rect(app, cell.set != 0 ? underline_of(rect) : dot, wr_rgb(GOLD));
        break;
    case WG_MARK_PATH: wr_draw_rect(app, line, wr_rgb(CREAM)); break;
    case WG_MARK_FILLED:
        for (int y = 1; y < rect.h; y += 3)
            wr_draw_rect(app, (WrRect){rect.x, rect.y + y, rect.w, 1}, wr_rgb(SLATE));
        break;
    }
}
