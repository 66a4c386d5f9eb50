/* The strokes of a maze. A plain one is drawn by its walls, and a woven one by its corridors, so
 * that there is space for one to pass under another. */
#include "pictures/drawing.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#define MARGIN 0.75
#define WALL 0.14
#define RAIL 0.08                    /* the wall of a corridor */
#define CORRIDOR 0.5                 /* between its rails */
#define TUNNEL_MOUTH WR_FIX(28, 100) /* of the way through a tunnel, where it goes out of sight */

typedef struct {
    const Drawing *drawing;
    const WgMaze *maze;
    const Pen *pen;
    WrVec end;  /* of the last stroke */
    bool drawn; /* anything, in this ink */
} Hand;

Spot drawing_size(const WgMaze *maze) {
    WrVec extent = wg_maze_extent(maze);
    return (Spot){wr_fix_to_float(extent.x) + 2 * MARGIN, wr_fix_to_float(extent.y) + 2 * MARGIN};
}

static Spot spot_of(WrVec at) {
    return (Spot){(double)at.x / WR_FIX_ONE + MARGIN, (double)at.y / WR_FIX_ONE + MARGIN};
}

static void dip(Hand *hand, const char *name, Paint paint, double width) {
    hand->pen->dip(hand->pen->subject, (Ink){name, paint, width});
    hand->drawn = false;
}

static void draw(Hand *hand, WgCurve curve) {
    Spot from = spot_of(curve.from), middle = spot_of(curve.middle), to = spot_of(curve.to);
    Spot control = {2 * middle.x - (from.x + to.x) / 2, 2 * middle.y - (from.y + to.y) / 2};
    bool goes_on = hand->drawn && curve.from.x == hand->end.x && curve.from.y == hand->end.y;
    hand->pen->stroke(hand->pen->subject, &(Stroke){from, control, to, curve.straight, goes_on});
    hand->end = curve.to;
    hand->drawn = true;
}

static void draw_line(Hand *hand, WrVec from, WrVec to) {
    draw(hand, (WgCurve){from, from, to, .straight = true});
}

static void draw_part(Hand *hand, WgCurve curve, WrFix from, WrFix to) {
    draw(hand, (WgCurve){wg_curve_at(curve, from), wg_curve_at(curve, (from + to) / 2),
                         wg_curve_at(curve, to), curve.straight});
}

static bool same(WrPoint a, WrPoint b) {
    return a.x == b.x && a.y == b.y;
}

/* The sides of a cell that are gaps in the border: the entrance's first, and the exit's last. */
static int openings(const Hand *hand, WrPoint cell) {
    bool entrance = same(cell, hand->maze->entrance), exit = same(cell, hand->maze->exit);
    if (!hand->drawing->openings || !(entrance || exit)) return 0;
    int border = wg_maze_border(hand->maze, cell), first = border & -border, last = border;
    while (last & (last - 1)) last &= last - 1;
    return (entrance ? first : 0) | (exit ? last : 0);
}

/* Draws each side of a cell that is open, or each that is not, unless a neighbour has done so. */
static void draw_sides(Hand *hand, WrPoint cell, bool open) {
    const WgMaze *maze = hand->maze;
    int sides = wg_maze_sides(maze, cell.x, cell.y) | openings(hand, cell);
    for (int side = 0; side < wg_maze_side_count(maze, cell); side++) {
        if ((sides >> side & 1) != open) continue;
        WgNeighbour next = wg_maze_neighbour(maze, cell, side);
        bool earlier = next.cell.y < cell.y || (next.cell.y == cell.y && next.cell.x < cell.x);
        if (next.back != WG_NONE && earlier) continue;
        draw(hand, open ? wg_maze_way(maze, cell, side) : wg_maze_wall(maze, cell, side));
    }
}

static void draw_walls(Hand *hand, WrPoint cell) {
    draw_sides(hand, cell, false);
}

static void draw_corridors(Hand *hand, WrPoint cell) {
    draw_sides(hand, cell, true);
}

/* A bridge's rails run on across the tunnel, from one of its walls to the other. */
static void draw_bridge(Hand *hand, WrPoint cell) {
    const WgMaze *maze = hand->maze;
    int tunnel = wg_maze_tunnel(maze, cell), open = wg_maze_sides(maze, cell.x, cell.y);
    if (!tunnel) return;
    int count = wg_maze_side_count(maze, cell), along = 0;
    while (!(open >> along & 1)) along++;
    WrVec centre = wg_maze_centre(maze, cell);
    WrVec span = wr_vec_sub(wg_maze_wall(maze, cell, along).middle,
                            wg_maze_wall(maze, cell, along + count / 2).middle);
    WrFix reach =
        (WrFix)((CORRIDOR + RAIL) / 2 / (count == WG_SIDES ? 1 : sqrt(0.75)) * WR_FIX_ONE);
    span = wr_vec_resize(span, reach);
    for (int side = 0; side < count; side++) {
        if (!(tunnel >> side & 1)) continue;
        WrVec out = wr_vec_sub(wg_maze_wall(maze, cell, side).middle, centre);
        WrVec mouth = wr_vec_add(centre, wr_vec_resize(out, reach));
        draw_line(hand, wr_vec_sub(mouth, span), wr_vec_add(mouth, span));
    }
}

static void each_cell(Hand *hand, void (*draw_cell)(Hand *hand, WrPoint cell)) {
    for (WrPoint cell = {0, 0}; cell.y < hand->maze->height; cell.y++) {
        for (cell.x = 0; cell.x < hand->maze->width; cell.x++) {
            if (wg_maze_has(hand->maze, cell)) draw_cell(hand, cell);
        }
    }
}

/* The way out through an opening, if the cell has one. */
static void draw_way_out(Hand *hand, WrPoint cell) {
    for (int side = 0; side < wg_maze_side_count(hand->maze, cell); side++) {
        if (openings(hand, cell) >> side & 1) draw(hand, wg_maze_way(hand->maze, cell, side));
    }
}

/* Rubs out the round end of a corridor that leads outside. */
static void clear_way_out(Hand *hand, WrPoint cell) {
    for (int side = 0; side < wg_maze_side_count(hand->maze, cell); side++) {
        if (!(openings(hand, cell) >> side & 1)) continue;
        draw_part(hand, wg_maze_way(hand->maze, cell, side), WR_FIX(97, 100), WR_FIX_ONE);
    }
}

static void draw_step(Hand *hand, WrPoint from, WrPoint to) {
    const WgMaze *maze = hand->maze;
    for (int side = 0; side < wg_maze_side_count(maze, from); side++) {
        WgNeighbour next = wg_maze_neighbour(maze, from, side);
        if (!(wg_maze_sides(maze, from.x, from.y) >> side & 1) || !same(next.cell, to)) continue;
        WgCurve way = wg_maze_way(maze, from, side);
        draw_part(hand, way, 0, next.tunnel ? TUNNEL_MOUTH : WR_FIX_ONE);
        if (next.tunnel) draw_part(hand, way, WR_FIX_ONE - TUNNEL_MOUTH, WR_FIX_ONE);
    }
}

/* A disc with a letter, whose four strokes are given in hundredths of a cell. */
static void draw_end(Hand *hand, WrPoint cell, const char *name, Paint paint,
                     const WrPoint letter[4][3]) {
    WrVec centre = wg_maze_centre(hand->maze, cell);
    dip(hand, name, paint, 0.76);
    draw_line(hand, centre, centre);
    dip(hand, NULL, PAINT_PAPER, 0.08);
    for (int i = 0; i < 4; i++) {
        WrVec at[3];
        for (int j = 0; j < 3; j++) {
            at[j] = wr_vec_add(centre,
                               (WrVec){WR_FIX(letter[i][j].x, 100), WR_FIX(letter[i][j].y, 100)});
        }
        draw(hand, (WgCurve){at[0], at[1], at[2]});
    }
}

void drawing_draw(const Drawing *drawing, const Pen *pen) {
    static const WrPoint letter_s[4][3] = {{{11, -16}, {0, -20}, {-10, -16}},
                                           {{-10, -16}, {-11, -7}, {0, 0}},
                                           {{0, 0}, {11, 7}, {10, 16}},
                                           {{10, 16}, {0, 20}, {-11, 16}}};
    static const WrPoint letter_e[4][3] = {{{-10, -19}, {-10, 0}, {-10, 19}},
                                           {{-10, -19}, {1, -19}, {12, -19}},
                                           {{-10, 0}, {-1, 0}, {8, 0}},
                                           {{-10, 19}, {1, 19}, {12, 19}}};
    const WgMaze *maze = drawing->maze;
    Hand hand = {drawing, maze, pen};
    if (maze->desc.weave) {
        dip(&hand, "walls", PAINT_INK, CORRIDOR + 2 * RAIL);
        each_cell(&hand, draw_corridors);
        dip(&hand, "corridors", PAINT_ROOM, CORRIDOR);
        each_cell(&hand, draw_corridors);
        dip(&hand, "bridges", PAINT_INK, RAIL);
        each_cell(&hand, draw_bridge);
        dip(&hand, "openings", PAINT_PAPER, CORRIDOR + 3 * RAIL);
        clear_way_out(&hand, maze->entrance);
        clear_way_out(&hand, maze->exit);
    } else {
        dip(&hand, "walls", PAINT_INK, WALL);
        each_cell(&hand, draw_walls);
    }
    const WgPath *way = drawing->solution;
    if (way) {
        dip(&hand, "solution", PAINT_WAY, 0.2);
        draw_way_out(&hand, maze->entrance);
        for (int i = 0; i < way->steps; i++) draw_step(&hand, way->cells[i], way->cells[i + 1]);
        draw_way_out(&hand, maze->exit);
    }
    draw_end(&hand, maze->exit, "exit", PAINT_EXIT, letter_e);
    draw_end(&hand, maze->entrance, "entrance", PAINT_START, letter_s);
}

void maze_describe(const WgMaze *maze, char text[DESCRIPTION_LENGTH]) {
    const WgMazeDesc *desc = &maze->desc;
    char pick[16] = "", size[32], weave[16] = "";
    if (desc->algorithm == WG_GROWING_TREE && desc->pick != WG_PICK_RANDOM) {
        snprintf(pick, sizeof pick, " (%s)", wg_pick_info(desc->pick)->name);
    }
    if (desc->grid == WG_POLAR) {
        snprintf(size, sizeof size, "%d ring%s", desc->width, desc->width == 1 ? "" : "s");
    } else if (desc->grid == WG_SQUARE) {
        snprintf(size, sizeof size, "%dx%d", desc->width, desc->height);
    } else {
        snprintf(size, sizeof size, "%s %dx%d", wg_grid_info(desc->grid)->name, desc->width,
                 desc->height);
    }
    if (desc->weave) snprintf(weave, sizeof weave, ", weave %d", (uint8_t)desc->weave);
    snprintf(text, DESCRIPTION_LENGTH, "%.16s%s maze, %s%s",
             wg_algorithm_info(desc->algorithm)->title, pick, size, weave);
}

void maze_title(const WgMaze *maze, char text[2 * DESCRIPTION_LENGTH]) {
    char description[DESCRIPTION_LENGTH];
    maze_describe(maze, description);
    snprintf(text, 2 * DESCRIPTION_LENGTH, "%s, seed %" PRIu64, description, maze->desc.seed);
}
