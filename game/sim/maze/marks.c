/* The marks on a maze's tiles. */
#include "sim/maze/marks.h"

enum { LASTING = MAZE_SEEN | MAZE_TRODDEN };

/* Scatters a number over 64 bits (SplitMix64's last step). */
static uint64_t scatter(uint64_t value) {
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9U;
    value = (value ^ value >> 27) * 0x94d049bb133111ebU;
    return value ^ value >> 31;
}

/* The digest is a sum, so it does not depend on the order in which the marks were made. */
static void mark_for_good(Marks *marks, int index, uint8_t flag) {
    if (marks->grid.tiles[index] & flag) return;
    marks->grid.tiles[index] |= flag;
    marks->digest += scatter((uint64_t)index << 8 | flag);
}

/* A rectangle about a tile, moved and cut to lie within the grid. */
static WrRect window_about(const WrGrid *grid, WrPoint tile, int width, int height) {
    width = wr_min(width, grid->width);
    height = wr_min(height, grid->height);
    return (WrRect){wr_clamp(tile.x - width / 2, 0, grid->width - width),
                    wr_clamp(tile.y - height / 2, 0, grid->height - height), width, height};
}

static void move_lantern(Marks *marks, WrPoint tile) {
    WrGrid *grid = &marks->grid;
    WrRect lit = marks->lit;
    for (int y = lit.y; y < lit.y + lit.h; y++) {
        for (int x = lit.x; x < lit.x + lit.w; x++) grid->tiles[y * grid->width + x] &= ~MAZE_LIT;
    }
    marks->lit = window_about(grid, tile, 2 * LANTERN_RADIUS + 1, 2 * LANTERN_RADIUS + 1);
    wr_grid_see(grid, MAZE_WALL, tile, LANTERN_RADIUS, grid->tiles, MAZE_LIT);
}

void marks_visit(Marks *marks, WrPoint tile) {
    const WrGrid *grid = &marks->grid;
    if (marks->fog) move_lantern(marks, tile);

    WrRect view =
        marks->fog ? marks->lit : window_about(grid, tile, DAYLIGHT_WIDTH, DAYLIGHT_HEIGHT);
    for (int y = view.y; y < view.y + view.h; y++) {
        for (int x = view.x; x < view.x + view.w; x++) {
            int index = y * grid->width + x;
            if (!marks->fog || grid->tiles[index] & MAZE_LIT)
                mark_for_good(marks, index, MAZE_SEEN);
        }
    }
    mark_for_good(marks, tile.y * grid->width + tile.x, MAZE_TRODDEN);
}

/* The lengths of the runs of tiles without the flag and with it, in turn. */
static void write_runs(const WrGrid *grid, uint8_t flag, WrStream *stream) {
    int count = grid->width * grid->height;
    for (int index = 0, wanted = 0; index < count; wanted ^= flag) {
        int start = index;
        while (index < count && (grid->tiles[index] & flag) == wanted) index++;
        wr_stream_value(stream, index - start, 0, count);
    }
}

static void read_runs(Marks *marks, uint8_t flag, WrStream *stream) {
    int count = marks->grid.width * marks->grid.height;
    bool marked = false;
    for (int index = 0; index < count && !stream->failed; marked = !marked) {
        int end = index + wr_stream_value(stream, 0, 0, count - index);
        for (; index < end; index++) {
            if (marked) mark_for_good(marks, index, flag);
        }
    }
}

void marks_stream(Marks *marks, WrStream *stream) {
    WrGrid *grid = &marks->grid;
    switch (stream->mode) {
    case WR_STREAM_HASH: wr_stream_u64(stream, &marks->digest); break;
    case WR_STREAM_WRITE:
        write_runs(grid, MAZE_SEEN, stream);
        write_runs(grid, MAZE_TRODDEN, stream);
        break;
    case WR_STREAM_READ:
        for (int i = 0; i < grid->width * grid->height; i++) grid->tiles[i] &= ~LASTING;
        marks->digest = 0;
        read_runs(marks, MAZE_SEEN, stream);
        read_runs(marks, MAZE_TRODDEN, stream);
        break;
    }
}
