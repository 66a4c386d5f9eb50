/* A plain square maze as a puzzle to print: thin walls, a lettered disc at each end, and perhaps
 * the way. It is painted straight from the tiles, so the largest maze takes the memory of one row.
 */
#include "cli/gen/formats.h"
#include "cli/gen/svg.h"
#include "pictures/drawing.h"
#include "pictures/png_writer.h"

#include <string.h>

enum {
    PAGE_PIXELS = 2100, /* of a PNG: seven inches */
    MAX_PITCH = 140,
    MIN_PITCH = 2,
    SVG_PITCH = 28,
};

/* The measures of a drawing, in pixels or SVG units. */
typedef struct {
    const Puzzle *puzzle;
    int pitch;  /* from one cell to the next */
    int wall;   /* a wall's thickness */
    int inner;  /* what is left of a cell */
    int way;    /* the solution's thickness */
    int margin; /* round the whole */
    WrPoint size;
    Output *output;
    int row_y; /* the row of tiles that the puzzle holds */
} Plan;

static Plan make_plan(const Puzzle *puzzle, int pitch) {
    Plan plan = {puzzle, pitch, .wall = wr_max(1, pitch / 6), .margin = wr_max(8, pitch / 2)};
    plan.inner = pitch - plan.wall;
    plan.way = plan.inner - 2 * (plan.inner * 3 / 8);
    plan.size = (WrPoint){puzzle->maze->width * pitch + plan.wall + 2 * plan.margin,
                          puzzle->maze->height * pitch + plan.wall + 2 * plan.margin};
    plan.row_y = -1;
    return plan;
}

/* Where a column or row of tiles starts. */
static int tile_start(const Plan *plan, int tile) {
    return plan->margin + tile / 2 * plan->pitch + tile % 2 * plan->wall;
}

static int cell_centre(const Plan *plan, int cell) {
    return tile_start(plan, 2 * cell + 1) + plan->inner / 2;
}

static void paint_span(uint8_t *paints, int from, int to, Paint paint) {
    memset(paints + from, (int)paint, (size_t)(to - from));
}

/* One line of a tile that the way crosses, `depth` pixels below the tile's top. */
static void paint_way(const Plan *plan, int x, int y, int depth, uint8_t *paints) {
    int start = tile_start(plan, x), end = tile_start(plan, x + 1);
    int gap = (plan->inner - plan->way) / 2;
    bool above = depth < gap, below = depth >= gap + plan->way;
    if (y % 2 && !above && !below) {
        bool left = puzzle_on_path(plan->puzzle, x - 1, y);
        bool right = puzzle_on_path(plan->puzzle, x + 1, y);
        paint_span(paints, left ? start : start + gap, right ? end : end - gap, PAINT_WAY);
    } else if (y % 2 == 0 || puzzle_on_path(plan->puzzle, x, above ? y - 1 : y + 1)) {
        if (x % 2) paint_span(paints, start + gap, end - gap, PAINT_WAY);
    }
}

/* One line of a disc. Small cells have no room for the letter. */
static void paint_end(const Plan *plan, int x, int depth, Icon icon, Paint paint, uint8_t *paints) {
    int inner = plan->inner, diameter = inner - 2 * (inner / 16), dot = inner / 12;
    int corner = (inner - ICON_SIDE * dot) / 2;
    for (int i = 0; i < inner; i++) {
        int across = 2 * i + 1 - inner, down = 2 * depth + 1 - inner;
        if (across * across + down * down > diameter * diameter) continue;
        bool letter = dot > 0 && i >= corner && depth >= corner &&
                      icon_dot(icon, (i - corner) / dot, (depth - corner) / dot);
        paints[tile_start(plan, x) + i] = (uint8_t)(letter ? PAINT_PAPER : paint);
    }
}

static bool paint_row(void *subject, int pixel_y, uint8_t *paints) {
    Plan *plan = subject;
    if (pixel_y < plan->margin || pixel_y >= plan->size.y - plan->margin) return true;
    int down = pixel_y - plan->margin;
    int y = 2 * (down / plan->pitch) + (down % plan->pitch >= plan->wall);
    int depth = pixel_y - tile_start(plan, y);
    if (y != plan->row_y) puzzle_row(plan->puzzle, y);
    plan->row_y = y;

    for (int x = 0; x < plan->puzzle->size.x; x++) {
        char sign = plan->puzzle->row[x];
        if (sign == SIGN_FLOOR) continue;
        if (sign == SIGN_WALL) {
            paint_span(paints, tile_start(plan, x), tile_start(plan, x + 1), PAINT_INK);
            continue;
        }
        if (plan->puzzle->path) paint_way(plan, x, y, depth, paints);
        if (sign == SIGN_ENTRANCE) paint_end(plan, x, depth, ICON_START, PAINT_START, paints);
        if (sign == SIGN_EXIT) paint_end(plan, x, depth, ICON_EXIT, PAINT_EXIT, paints);
    }
    return output_going(plan->output, pixel_y, plan->size.y);
}

bool maze_write_png(Output *output, const Puzzle *puzzle, WrError *error) {
    const WgMaze *maze = puzzle->maze;
    int pitch = PAGE_PIXELS / wr_max(maze->width, maze->height);
    Plan plan = make_plan(puzzle, wr_clamp(pitch, MIN_PITCH, MAX_PITCH));
    plan.output = output;
    char title[2 * DESCRIPTION_LENGTH];
    maze_title(maze, title);
    return picture_write_png(output->file, &(Picture){plan.size, paint_row, &plan, title}, error);
}

/* The walls along one grid line, each unbroken stretch as one stroke. A path a line keeps any one
 * attribute short enough for XML parsers. */
static void svg_walls(FILE *file, const Plan *plan, int line, bool across) {
    const WgMaze *maze = plan->puzzle->maze;
    int length = across ? maze->width : maze->height, run = 0;
    fputs("<path d=\"", file);
    for (int i = 0; i <= length; i++) {
        WgTile tile = across ? wg_maze_tile(maze, 2 * i + 1, 2 * line)
                             : wg_maze_tile(maze, 2 * line, 2 * i + 1);
        if (tile == WG_TILE_WALL) {
            run++;
        } else if (run > 0) {
            int along = tile_start(plan, 2 * (i - run)) + plan->wall / 2;
            int at = tile_start(plan, 2 * line) + plan->wall / 2;
            fprintf(file, "M%d %d%c%d", across ? along : at, across ? at : along,
                    across ? 'h' : 'v', run * plan->pitch);
            run = 0;
        }
    }
    fputs("\"/>\n", file);
}

static void svg_way(Output *output, const Plan *plan, const WgPath *path) {
    enum { STEPS_PER_LINE = 1000 };
    FILE *file = output->file;
    fprintf(file, "<g id=\"solution\" stroke=\"#%06x\" stroke-width=\"%d\">\n",
            paint_rgb(PAINT_WAY), plan->way);
    for (int first = 0; first < path->steps && output_going(output, 1, 1);
         first += STEPS_PER_LINE) {
        fputs("<polyline points=\"", file);
        for (int i = first; i <= wr_min(first + STEPS_PER_LINE, path->steps); i++) {
            fprintf(file, "%s%d,%d", i > first ? " " : "", cell_centre(plan, path->cells[i].x),
                    cell_centre(plan, path->cells[i].y));
        }
        fputs("\"/>\n", file);
    }
    fputs("</g>\n", file);
}

static void svg_end(FILE *file, const Plan *plan, WrPoint cell, Icon icon, Paint paint) {
    enum { DOT = 2 };
    WrPoint at = {cell_centre(plan, cell.x), cell_centre(plan, cell.y)};
    fprintf(file, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"#%06x\"/>\n", at.x, at.y,
            plan->inner / 2 - 1, paint_rgb(paint));
    svg_icon(file, icon, (WrPoint){at.x - ICON_SIDE, at.y - ICON_SIDE}, DOT, PAINT_PAPER);
}

bool maze_write_svg(Output *output, const Puzzle *puzzle, WrError *error) {
    (void)error;
    FILE *file = output->file;
    const WgMaze *maze = puzzle->maze;
    Plan plan = make_plan(puzzle, SVG_PITCH);
    char title[2 * DESCRIPTION_LENGTH];
    maze_title(maze, title);
    svg_begin(file, plan.size, title);

    fprintf(file,
            "<g fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n"
            "<g id=\"walls\" stroke=\"#%06x\" stroke-width=\"%d\">\n",
            paint_rgb(PAINT_INK), plan.wall);
    int lines = maze->height + 1 + maze->width + 1;
    for (int i = 0; i < lines && output_going(output, i, lines); i++) {
        bool across = i <= maze->height;
        svg_walls(file, &plan, across ? i : i - maze->height - 1, across);
    }
    fputs("</g>\n", file);
    if (puzzle->path) svg_way(output, &plan, puzzle->path);
    fputs("</g>\n", file);

    svg_end(file, &plan, maze->exit, ICON_EXIT, PAINT_EXIT);
    svg_end(file, &plan, maze->entrance, ICON_START, PAINT_START);
    fputs("</svg>\n", file);
    return true;
}
