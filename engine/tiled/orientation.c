/* There are two families. Orthogonal, isometric and oblique cells are a lattice of parallelograms.
 * Staggered and hexagonal ones are rows that interlock: a diamond is a hexagon whose upright sides
 * have no length. Where columns are staggered instead, x and y change places. */
#include "tiled/orientation.h"

#include <math.h>

enum { FARTHEST_CELL = 1 << 30 };

/* The steps in pixels from a cell to the next along x, and along y. */
typedef struct {
    WrPair x, y;
} Lattice;

static Lattice lattice_of(const WrMap *map) {
    double width = map->tile_width, height = map->tile_height;
    if (map->orientation == WR_ISOMETRIC)
        return (Lattice){{width / 2, height / 2}, {-width / 2, height / 2}};
    return (Lattice){{width, map->skew.y}, {map->skew.x, height}};
}

static WrPair lattice_pixel(const WrMap *map, double x, double y) {
    Lattice step = lattice_of(map);
    return (WrPair){map->origin_x + x * step.x.x + y * step.y.x, x * step.x.y + y * step.y.y};
}

static WrPair lattice_place(const WrMap *map, WrPair pixel) {
    Lattice step = lattice_of(map);
    double x = pixel.x - map->origin_x, area = step.x.x * step.y.y - step.x.y * step.y.x;
    return (WrPair){(x * step.y.y - pixel.y * step.y.x) / area,
                    (pixel.y * step.x.x - x * step.x.y) / area};
}

/* A cell's size, and the distance from one row to the next, as if it were rows that stagger. */
typedef struct {
    double width, height, pitch;
} Rows;

static WrPair swap_pair(const WrMap *map, WrPair pair) {
    return map->stagger_x ? (WrPair){pair.y, pair.x} : pair;
}

static WrPoint swap_point(const WrMap *map, WrPoint point) {
    return map->stagger_x ? (WrPoint){point.y, point.x} : point;
}

static Rows rows_of(const WrMap *map) {
    WrPoint size = swap_point(map, map->cell_size);
    int tip = (size.y - map->hex_side) / 2;
    return (Rows){size.x, size.y, tip + map->hex_side};
}

/* A point in the box round a staggered cell, as if it were rows that stagger. */
static WrPair in_cell(const WrMap *map, WrPoint cell, double across, double down) {
    Rows rows = rows_of(map);
    cell = swap_point(map, cell);
    double left = (cell.x + (wr_map_shifts(map, cell.y) ? 0.5 : 0)) * rows.width;
    return swap_pair(map, (WrPair){left + across, cell.y * rows.pitch + down});
}

static int whole_cell(double place) {
    return (int)fmax(-FARTHEST_CELL, fmin(floor(place), FARTHEST_CELL));
}

WrPair wr_map_cell_center(const WrMap *map, WrPoint cell) {
    if (!map) return (WrPair){0, 0};
    if (!wr_map_staggers(map)) return lattice_pixel(map, cell.x + 0.5, cell.y + 0.5);
    Rows rows = rows_of(map);
    return in_cell(map, cell, rows.width / 2, rows.height / 2);
}

WrPair wr_map_cell_foot(const WrMap *map, WrPoint cell) {
    if (wr_map_staggers(map)) {
        WrPair corner = in_cell(map, cell, 0, 0);
        return (WrPair){corner.x, corner.y + map->cell_size.y};
    }
    WrPair foot = lattice_pixel(map, cell.x, cell.y + 1.0);
    if (map->orientation == WR_ISOMETRIC) foot.y += ceil(map->tile_height / 2.0);
    return foot;
}

WrPoint wr_map_cell_at(const WrMap *map, WrPair pixel) {
    if (!map) return (WrPoint){0, 0};
    if (!wr_map_staggers(map)) {
        WrPair place = lattice_place(map, pixel);
        return (WrPoint){whole_cell(place.x), whole_cell(place.y)};
    }
    Rows rows = rows_of(map);
    pixel = swap_pair(map, pixel);
    int row = whole_cell(pixel.y / rows.pitch);
    double across = pixel.x / rows.width - (wr_map_shifts(map, row) ? 0.5 : 0);

    /* Beside a cell's upper tip lie the lower tips of the row above. */
    double from_middle = fabs(across - floor(across) - 0.5) * 2;
    if (pixel.y - row * rows.pitch < from_middle * (rows.height - rows.pitch)) {
        across += wr_map_shifts(map, row) ? 0.5 : -0.5;
        row--;
    }
    return swap_point(map, (WrPoint){whole_cell(across), row});
}

int wr_map_neighbors(const WrMap *map, WrPoint cell, WrPoint neighbors[6]) {
    /* Across staggered rows, in half cells. */
    static const WrPoint in_rows[] = {{1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}};
    static const WrPoint in_columns[] = {{-2, 0}, {-1, 1}, {1, 1}, {2, 0}, {1, -1}, {-1, -1}};
    static const WrPoint in_lattice[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    int count = 0;
    if (!map || !wr_map_staggers(map)) {
        for (; count < WR_COUNT(in_lattice); count++)
            neighbors[count] =
                (WrPoint){cell.x + in_lattice[count].x, cell.y + in_lattice[count].y};
        return count;
    }
    cell = swap_point(map, cell);
    for (int i = 0; i < WR_COUNT(in_rows); i++) {
        WrPoint step = map->stagger_x ? in_columns[i] : in_rows[i];
        if (step.y == 0 && map->orientation != WR_HEXAGONAL) continue;
        int halves = step.x + wr_map_shifts(map, cell.y) - wr_map_shifts(map, cell.y + step.y);
        neighbors[count++] = swap_point(map, (WrPoint){cell.x + halves / 2, cell.y + step.y});
    }
    return count;
}

int wr_map_cell_outline(const WrMap *map, WrPoint cell, int length, WrPair corners[6]) {
    if (!wr_map_staggers(map)) {
        for (int i = 0; i < 4; i++)
            corners[i] =
                lattice_pixel(map, cell.x + (i == 1 || i == 2 ? length : 0), cell.y + (i >= 2));
        return 4;
    }
    Rows rows = rows_of(map);
    double tip = rows.height - rows.pitch, middle = rows.width / 2;
    const WrPair ring[] = {{middle, 0},           {rows.width, tip}, {rows.width, rows.pitch},
                           {middle, rows.height}, {0, rows.pitch},   {0, tip}};
    int count = 0;
    for (int i = 0; i < WR_COUNT(ring); i++) {
        int place = map->stagger_x ? WR_COUNT(ring) - 1 - i : i;
        if (place % 3 == 2 && tip == rows.pitch) continue;
        corners[count++] = in_cell(map, cell, ring[place].x, ring[place].y);
    }
    return count;
}

WrRect wr_map_cells_between(const WrMap *map, WrPair low, WrPair high, WrRect within) {
    enum { SPARE = 2 }; /* a cell's foot may lie in a neighbour's neighbour */
    WrPoint first = {FARTHEST_CELL, FARTHEST_CELL}, last = {-FARTHEST_CELL, -FARTHEST_CELL};
    for (int i = 0; i < 4; i++) {
        WrPoint cell =
            wr_map_cell_at(map, (WrPair){i % 2 ? high.x : low.x, i / 2 ? high.y : low.y});
        first = (WrPoint){wr_min(first.x, cell.x - SPARE), wr_min(first.y, cell.y - SPARE)};
        last = (WrPoint){wr_max(last.x, cell.x + SPARE), wr_max(last.y, cell.y + SPARE)};
    }
    int right = within.x + within.w, bottom = within.y + within.h;
    first = (WrPoint){wr_clamp(first.x, within.x, right), wr_clamp(first.y, within.y, bottom)};
    return (WrRect){first.x, first.y, wr_clamp(last.x + 1, first.x, right) - first.x,
                    wr_clamp(last.y + 1, first.y, bottom) - first.y};
}

static WrRect staggered_pixels(const WrMap *map) {
    Rows rows = rows_of(map);
    WrPoint first = swap_point(map, (WrPoint){map->bounds.x, map->bounds.y});
    WrPoint count = swap_point(map, (WrPoint){map->bounds.w, map->bounds.h});
    int width = (int)rows.width, pitch = (int)rows.pitch;
    int shift = count.y == 1 && wr_map_shifts(map, first.y) ? width / 2 : 0;
    WrPoint corner = swap_point(map, (WrPoint){first.x * width + shift, first.y * pitch});
    WrPoint size = swap_point(map, (WrPoint){count.x * width + (count.y > 1 ? width / 2 : 0),
                                             (count.y + 1) * pitch - map->hex_side});
    return (WrRect){corner.x, corner.y, size.x, size.y};
}

WrRect wr_map_pixels(const WrMap *map) {
    if (!map) return (WrRect){0};
    if (wr_map_staggers(map)) return staggered_pixels(map);
    WrRect cells = map->bounds;
    WrPair low = {HUGE_VAL, HUGE_VAL}, high = {-HUGE_VAL, -HUGE_VAL};
    for (int i = 0; i < 4; i++) {
        WrPair at =
            lattice_pixel(map, cells.x + (i % 2 ? cells.w : 0), cells.y + (i / 2 ? cells.h : 0));
        low = (WrPair){fmin(low.x, at.x), fmin(low.y, at.y)};
        high = (WrPair){fmax(high.x, at.x), fmax(high.y, at.y)};
    }
    return (WrRect){(int)low.x, (int)low.y, (int)(high.x - low.x), (int)(high.y - low.y)};
}

WrPair wr_map_project(const WrMap *map, WrPair position) {
    double width = map->tile_width, height = map->tile_height;
    switch (map->orientation) {
    case WR_ISOMETRIC: return lattice_pixel(map, position.x / height, position.y / height);
    case WR_OBLIQUE: return lattice_pixel(map, position.x / width, position.y / height);
    default: return position;
    }
}

WrPair wr_object_pixel(const WrMap *map, const WrObject *object) {
    return map && object ? wr_map_project(map, (WrPair){object->x, object->y}) : (WrPair){0, 0};
}
