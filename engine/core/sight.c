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

/* Rows and columns count from the eye, which is where `tiles` and `seen` point. */
typedef struct {
    const uint8_t *tiles;
    uint8_t *seen;
    uint8_t mask, flag;
    int reach; /* the square of the farthest distance */
    int row_step, column_step;
    int last_row, first_column, last_column; /* within the grid */
} Quarter;

/* The slope that grazes the near side of a tile. */
static Slope edge_of(int row, int column) {
    return (Slope){2 * column - 1, 2 * row};
}

/* The column in which a slope crosses a row; between two, the higher. Counting from column `-row`
 * keeps the division positive, so that it rounds down. */
static int column_at(int row, int across, int out) {
    return (2 * row * (across + out) + out) / (2 * out) - row;
}

/* `widest` is the last column within reach in the row before. */
static void scan(const Quarter *quarter, int row, int widest, Slope start, Slope end) {
    const uint8_t wall = quarter->mask, flag = quarter->flag;
    const int step = quarter->column_step;
    for (; row <= quarter->last_row; row++) {
        while (widest * widest + row * row > quarter->reach) widest--;
        int first = column_at(row, start.across, start.out);
        int last = -column_at(row, -end.across, end.out);
        first = wr_max(first, wr_max(quarter->first_column, -widest));
        last = wr_min(last, wr_min(quarter->last_column, widest));
        if (first > last) return;
        const uint8_t *tiles = quarter->tiles + row * quarter->row_step;
        uint8_t *seen = quarter->seen + row * quarter->row_step;

        /* Only a tile at an end of the row can have its centre outside the slopes. */
        bool in_light = !(tiles[first * step] & wall);
        int column = first + (in_light & (first * start.out < row * start.across));
        int last_centred =
            last - (!(tiles[last * step] & wall) & (last * end.out > row * end.across));

        /* Runs of floor and of wall take turns. The last run of floor lights this scan's next row,
         * and each earlier one gets a scan of its own. */
        for (;; in_light = true) {
            if (in_light) {
                for (; column <= last_centred && !(tiles[column * step] & wall); column++)
                    seen[column * step] |= flag;
                if (column > last_centred) break;
                scan(quarter, row + 1, widest, start, edge_of(row, column));
            }
            for (; column <= last && (tiles[column * step] & wall); column++)
                seen[column * step] |= flag;
            if (column > last) return;
            start = edge_of(row, column);
        }
    }
}

void wr_grid_see(const WrGrid *grid, uint8_t mask, WrPoint from, int radius, uint8_t *seen,
                 uint8_t flag) {
    enum { MAX_RADIUS = 16000 }; /* keeps the products above within an int */
    if (!wr_grid_contains(grid, from.x, from.y)) return;
    int eye = from.y * grid->width + from.x;
    seen[eye] |= flag;
    radius = wr_clamp(radius, 0, MAX_RADIUS);

    /* Up, right, down and left: the step that way, and how many of them the grid has room for. */
    const int steps[4] = {-grid->width, 1, grid->width, -1};
    const int room[4] = {from.y, grid->width - 1 - from.x, grid->height - 1 - from.y, from.x};
    for (int way = 0; way < 4; way++) {
        Quarter quarter = {
            .tiles = &grid->tiles[eye],
            .seen = &seen[eye],
            .mask = mask,
            .flag = flag,
            .reach = radius * (radius + 1),
            .row_step = steps[way],
            .column_step = steps[(way + 1) % 4],
            .last_row = wr_min(radius, room[way]),
            .first_column = -room[(way + 3) % 4],
            .last_column = room[(way + 1) % 4],
        };
        scan(&quarter, 1, radius, (Slope){-1, 1}, (Slope){1, 1});
    }
}
