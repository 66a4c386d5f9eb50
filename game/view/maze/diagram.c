#include "view/maze/diagram.h"

#include "view/maze/art.h"

#include <warren/app.h>

#include <math.h>
#include <stdlib.h>

enum { LARGEST_PITCH = 48, LEAST_SQUARE_PITCH = 3, LEAST_PITCH = 4, SPRITE_PITCH = 10 };

bool diagram_open(Diagram *diagram, WrApp *app, WrRect area) {
    size_t pixels = (size_t)area.w * (size_t)area.h;
    *diagram = (Diagram){.area = area,
                         .cells = calloc(pixels, sizeof *diagram->cells),
                         .owners = calloc(pixels, sizeof *diagram->owners)};
    if (diagram->cells && diagram->owners)
        return sketch_open(&diagram->sketch, app, area.w, area.h);
    wr_app_fail(app, "out of memory");
    return false;
}

void diagram_close(Diagram *diagram) {
    sketch_close(&diagram->sketch);
    free(diagram->cells);
    free(diagram->owners);
    *diagram = (Diagram){0};
}

static bool is_square(const Diagram *diagram) {
    return diagram->maze->desc.grid == WG_SQUARE;
}

/* A slanting wall of one pixel is faint, so only the smallest cells have one. */
static int wall_for(const Diagram *diagram, int pitch) {
    return wr_max((pitch + 4) / 7, is_square(diagram) || pitch < 10 ? 1 : 2);
}

/* Where the maze begins on one axis: it is centred, or else `focus` is, as far as its edge lets. */
static double start_of(int room, double length, double focus) {
    return floor(length <= room ? (room - length) / 2
                                : fmax(fmin(room / 2.0 - focus, 0), room - length));
}

static void fit(Diagram *diagram, WrVec focus) {
    WrRect area = diagram->area;
    int least = is_square(diagram) ? LEAST_SQUARE_PITCH : LEAST_PITCH;
    WrPair size;
    for (int pitch = LARGEST_PITCH;; pitch--) {
        diagram->lens = (Lens){.pitch = pitch};
        diagram->wall = wall_for(diagram, pitch);
        size = lens_place(diagram->lens, wg_maze_extent(diagram->maze));
        size = (WrPair){size.x + diagram->wall, size.y + diagram->wall};
        diagram->whole = size.x <= area.w && size.y <= area.h;
        if (diagram->whole || pitch == least) break;
    }
    WrPair middle = lens_place(diagram->lens, focus);
    diagram->lens.origin = (WrPair){start_of(area.w, size.x, middle.x) + diagram->wall / 2.0,
                                    start_of(area.h, size.y, middle.y) + diagram->wall / 2.0};
}

/* A cell is convex, or nearly so: its pixel mostly touches an earlier one of its own. Where one
 * does not, the cell is listed again, which only paints it twice. */
static int32_t owner_of(Diagram *diagram, int x, int y) {
    WrPoint place = lens_cell(diagram->lens, diagram->maze, x, y);
    if (place.x == WG_NONE) return WG_NONE;
    static const WrPoint earlier[] = {{-1, 0}, {0, -1}, {1, -1}, {2, -1}, {3, -1}, {-1, -1}};
    for (int i = 0; i < WR_COUNT(earlier); i++) {
        WrPoint at = {x + earlier[i].x, y + earlier[i].y};
        if (at.x < 0 || at.y < 0 || at.x >= diagram->area.w) continue;
        int32_t owner = diagram->owners[at.y * diagram->area.w + at.x];
        if (owner != WG_NONE && diagram->cells[owner].place.x == place.x &&
            diagram->cells[owner].place.y == place.y)
            return owner;
    }
    diagram->cells[diagram->count].place = place;
    return diagram->count++;
}

void diagram_frame(Diagram *diagram, const WgMaze *maze, WrVec focus) {
    if (!diagram->sketch.image) return;
    diagram->maze = maze;
    diagram->count = 0;
    fit(diagram, focus);
    for (int y = 0; y < diagram->area.h; y++)
        for (int x = 0; x < diagram->area.w; x++)
            diagram->owners[y * diagram->area.w + x] = owner_of(diagram, x, y);
}

typedef struct {
    Sketch *sketch;
    double reach;
    WrColor color;
} Nib;

static void soak(void *user, int x, int y, double distance) {
    const Nib *nib = user;
    WrColor *pixel = &nib->sketch->pixels[y * nib->sketch->width + x], ink = nib->color;
    int share = wr_min((int)((nib->reach - distance) * 255), 255);
    int kept = pixel->a * (255 - share) / 255, all = wr_max(share + kept, 1);
    *pixel = (WrColor){(uint8_t)((ink.r * share + pixel->r * kept) / all),
                       (uint8_t)((ink.g * share + pixel->g * kept) / all),
                       (uint8_t)((ink.b * share + pixel->b * kept) / all), (uint8_t)(share + kept)};
}

/* Among squares a line is upright or level, and keeps to whole pixels. */
void diagram_curve(Diagram *diagram, WgCurve curve, double width, uint32_t rgb) {
    if (is_square(diagram) && (curve.from.x == curve.to.x || curve.from.y == curve.to.y)) {
        WrPair from = lens_place(diagram->lens, curve.from),
               to = lens_place(diagram->lens, curve.to);
        int side = wr_max((int)width, 1);
        WrRect line = {(int)floor(fmin(from.x, to.x) - side / 2.0 + 0.5),
                       (int)floor(fmin(from.y, to.y) - side / 2.0 + 0.5),
                       (int)lround(fabs(to.x - from.x)) + side,
                       (int)lround(fabs(to.y - from.y)) + side};
        sketch_rect(&diagram->sketch, line, wr_rgb(rgb));
        return;
    }
    Nib nib = {&diagram->sketch, width / 2 + 0.5, wr_rgb(rgb)};
    pen_curve(&(Pen){{diagram->area.w, diagram->area.h}, nib.reach, soak, &nib}, diagram->lens,
              curve);
}

void diagram_dot(Diagram *diagram, WrVec at, double width, uint32_t rgb) {
    diagram_curve(diagram, (WgCurve){at, at, at, true}, width, rgb);
}

/* A bridge is narrower than its cell, and its rails are pale, so the tunnel shows on either side.
 */
static void paint_rail(Diagram *diagram, WrPoint place, WgCurve wall) {
    WrVec inward = wr_vec_sub(wg_maze_centre(diagram->maze, place), wall.middle);
    inward = wr_vec_scale(inward, WR_FIX(2, 5));
    WgCurve rail = {wr_vec_add(wall.from, inward), wr_vec_add(wall.middle, inward),
                    wr_vec_add(wall.to, inward), wall.straight};
    diagram_curve(diagram, rail, wr_max(diagram->wall - 1, 1), CREAM);
}

static void paint_walls(Diagram *diagram, const struct DiagramCell *cell) {
    const Ink *ink = &cell->ink;
    for (int side = wg_maze_side_count(diagram->maze, cell->place) - 1; side >= 0; side--) {
        if (ink->sides >> side & 1) continue;
        WgCurve wall = wg_maze_wall(diagram->maze, cell->place, side);
        if (ink->tunnel >> side & 1)
            paint_rail(diagram, cell->place, wall);
        else
            diagram_curve(diagram, wall, diagram->wall, ink->wall);
    }
}

void diagram_paint(Diagram *diagram, Inker *inker, const void *user) {
    Sketch *sketch = &diagram->sketch;
    for (int i = 0; i < diagram->count; i++)
        diagram->cells[i].ink = inker(user, diagram->cells[i].place);
    for (int y = 0, pixel = 0; y < sketch->height; y++) {
        for (int x = 0; x < sketch->width; x++, pixel++) {
            int32_t owner = diagram->owners[pixel];
            const Ink *ink = owner == WG_NONE ? &(Ink){0} : &diagram->cells[owner].ink;
            uint32_t rgb = ink->stripes && y % 3 == 0 ? ink->stripes : ink->floor;
            sketch->pixels[pixel] = wr_rgba(rgb, rgb ? 255 : 0);
        }
    }
    for (int i = 0; i < diagram->count; i++)
        if (diagram->cells[i].ink.wall) paint_walls(diagram, &diagram->cells[i]);
}

typedef struct {
    const WgMaze *maze;
    uint32_t floor, wall;
} Finished;

static Ink ink_finished(const void *user, WrPoint cell) {
    const Finished *finished = user;
    return (Ink){.floor = finished->floor,
                 .wall = finished->wall,
                 .sides = wg_maze_sides(finished->maze, cell.x, cell.y),
                 .tunnel = wg_maze_tunnel(finished->maze, cell)};
}

void diagram_show(Diagram *diagram, const WgMaze *maze, uint32_t floor, uint32_t wall) {
    diagram_frame(diagram, maze, wg_maze_centre(maze, maze->entrance));
    diagram_paint(diagram, ink_finished, &(Finished){maze, floor, wall});
    sketch_finish(&diagram->sketch);
}

void diagram_draw(const Diagram *diagram, WrApp *app) {
    wr_draw_image(app, diagram->sketch.image, diagram->area.x, diagram->area.y, NULL);
}

WrPoint diagram_place(const Diagram *diagram, WrVec at) {
    WrPair place = lens_place(diagram->lens, at);
    return (WrPoint){diagram->area.x + (int)floor(place.x), diagram->area.y + (int)floor(place.y)};
}

static void draw_end(const Diagram *diagram, WrApp *app, WrPoint cell, const char *sprite,
                     const char *pin) {
    WrPoint at = diagram_place(diagram, wg_maze_centre(diagram->maze, cell));
    int pitch = (int)diagram->lens.pitch;
    if (wr_rect_contains(diagram->area, at))
        maze_sprite_draw(app, pitch >= SPRITE_PITCH ? sprite : pin, at,
                         pitch >= 3 * SPRITE_PITCH ? 2 : 1);
}

void diagram_draw_ends(const Diagram *diagram, WrApp *app) {
    if (!diagram->maze) return;
    draw_end(diagram, app, diagram->maze->exit, "exit", "pin-exit");
    draw_end(diagram, app, diagram->maze->entrance, "map-you", "pin-you");
}
