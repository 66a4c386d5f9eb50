/* Field of view by symmetric shadow casting.
 *
 * Each of four quarters is scanned row by row, outward, between two slopes. A wall narrows the
 * slopes for the rows behind it. A floor tile counts as seen only when its centre lies between the
 * slopes, and that is what makes the result symmetric. */
#include <warren/grid.h>

/* Columns to the side for each row outward, as a fraction. */
typedef struct {
    int across, out;
} Slope;

typedef struct {
    WrGrid grid;
    uint8_t mask, flag;
    uint8_t *seen;
    int radius;
    WrPoint eye, outward, sideways;
} Quarter;

static int floor_divide(int numerator, int denominator) {
    return numerator / denominator - (numerator % denominator < 0);
}

/* The slope that grazes the near side of a tile. */
static Slope edge_of(int row, int column) {
    return (Slope){2 * column - 1, 2 * row};
}

static void scan(const Quarter *quarter, int row, Slope start, Slope end) {
    for (; row <= quarter->radius; row++) {
        int first = floor_divide(2 * row * start.across + start.out, 2 * start.out);
        int last = -floor_divide(end.out - 2 * row * end.across, 2 * end.out);
        int reach = quarter->radius * (quarter->radius + 1) - row * row;
        bool in_light = false; /* the tile before this one was floor */

        for (int column = first; column <= last; column++) {
            int x = quarter->eye.x + row * quarter->outward.x + column * quarter->sideways.x;
            int y = quarter->eye.y + row * quarter->outward.y + column * quarter->sideways.y;
            bool wall = wr_grid_blocked(&quarter->grid, quarter->mask, x, y);
            bool centred =
                column * start.out >= row * start.across && column * end.out <= row * end.across;
            if ((wall || centred) && column * column <= reach &&
                wr_grid_contains(&quarter->grid, x, y))
                quarter->seen[y * quarter->grid.width + x] |= quarter->flag;

            if (wall && in_light) scan(quarter, row + 1, start, edge_of(row, column));
            if (!wall && !in_light && column > first) start = edge_of(row, column);
            in_light = !wall;
        }
        if (!in_light) return;
    }
}

void wr_grid_see(const WrGrid *grid, uint8_t mask, WrPoint from, int radius, uint8_t *seen,
                 uint8_t flag) {
    enum { MAX_RADIUS = 16000 }; /* keeps the products above within an int */
    static const WrPoint outward[4] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    if (!wr_grid_contains(grid, from.x, from.y)) return;
    seen[from.y * grid->width + from.x] |= flag;

    Quarter quarter = {*grid, mask, flag, seen, wr_min(radius, MAX_RADIUS), from};
    for (int i = 0; i < 4; i++) {
        quarter.outward = outward[i];
        quarter.sideways = outward[(i + 1) % 4];
        scan(&quarter, 1, (Slope){-1, 1}, (Slope){1, 1});
    }
}
