/* The marks on a maze's tiles. */
#include "sim/maze/marks.h"

/* Scatters a number over 64 bits (SplitMix64's last step). */
static uint64_t scatter(uint64_t value) {
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9U;
    value = (value ^ value >> 27) * 0x94d049bb133111ebU;
    return value ^ value >> 31;
}

/* The digest is a sum, so it does not depend on the order in which the marks were made. */
static void set_mark(Marks *marks, int index, uint8_t flag, bool on) {
    if (on == ((marks->grid.tiles[index] & flag) != 0)) return;
    uint64_t share = scatter((uint64_t)index << 8 | flag);
    marks->grid.tiles[index] ^= flag;
    marks->digest += on ? share : 0 - share;
}

void marks_set(Marks *marks, WrPoint tile, uint8_t flag, bool on) {
    set_mark(marks, tile.y * marks->grid.width + tile.x, flag, on);
}

/* A rectangle about a tile, moved and cut to lie within the grid. */
static WrRect window_about(const WrGrid *grid, WrPoint tile, int width, int height) {
    width = wr_min(width, grid->width);
    height = wr_min(height, grid->height);
    return (WrRect){wr_clamp(tile.x - width / 2, 0, grid->width - width),
                    wr_clamp(tile.y - height / 2, 0, grid->height - height), width, height};
}

/* Marks as seen those tiles of a window that have all of `flags`. */
static void remember(Marks *marks, WrRect window, uint8_t flags) {
    for (WrPoint tile = {0, window.y}; tile.y < window.y + window.h; tile.y++)
        for (tile.x = window.x; tile.x < window.x + window.w; tile.x++)
            if ((*marks_at(marks, tile) & flags) == flags) marks_set(marks, tile, MAZE_SEEN, true);
}

void marks_see_daylight(Marks *marks, WrPoint tile) {
    remember(marks, window_about(&marks->grid, tile, DAYLIGHT_WIDTH, DAYLIGHT_HEIGHT), 0);
}

void marks_darken(Marks *marks) {
    for (int seat = 0; seat < FRAME_PLAYERS; seat++) {
        WrRect lit = marks->lit[seat];
        for (WrPoint tile = {0, lit.y}; tile.y < lit.y + lit.h; tile.y++)
            for (tile.x = lit.x; tile.x < lit.x + lit.w; tile.x++)
                *marks_at(marks, tile) &= ~MAZE_LIT;
        marks->lit[seat] = (WrRect){0};
    }
}

void marks_light_view(Marks *marks, int seat, WrPoint tile) {
    WrGrid *grid = &marks->grid;
    marks->lit[seat] = window_about(grid, tile, 2 * LANTERN_RADIUS + 1, 2 * LANTERN_RADIUS + 1);
    wr_grid_see(grid, MAZE_WALL, tile, LANTERN_RADIUS, grid->tiles, MAZE_LIT);
    remember(marks, marks->lit[seat], MAZE_LIT);
}

static WrRect around_both(WrRect a, WrRect b) {
    if (a.w == 0) return b;
    int x = wr_min(a.x, b.x), y = wr_min(a.y, b.y);
    return (WrRect){x, y, wr_max(a.x + a.w, b.x + b.w) - x, wr_max(a.y + a.h, b.y + b.h) - y};
}

void marks_light_disc(Marks *marks, int seat, WrVec at, WrFix radius) {
    int side = 2 * wr_fix_floor(radius) + 3;
    WrRect window = window_about(&marks->grid, wr_tile_at(at), side, side);
    marks->lit[seat] = around_both(marks->lit[seat], window);
    for (WrPoint tile = {0, window.y}; tile.y < window.y + window.h; tile.y++)
        for (tile.x = window.x; tile.x < window.x + window.w; tile.x++)
            if (wr_vec_near(wr_tile_center(tile), at, radius)) *marks_at(marks, tile) |= MAZE_LIT;
    remember(marks, window, MAZE_LIT);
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
        for (; index < end; index++) set_mark(marks, index, flag, marked);
    }
}

void marks_stream(Marks *marks, WrStream *stream) {
    static const uint8_t lasting[] = {MAZE_SEEN, MAZE_TRODDEN, MAZE_CHALK};
    if (stream->mode == WR_STREAM_HASH) wr_stream_u64(stream, &marks->digest);
    for (int i = 0; i < WR_COUNT(lasting); i++) {
        if (lasting[i] == MAZE_CHALK && !wr_stream_since(stream, 2)) continue;
        if (stream->mode == WR_STREAM_WRITE) write_runs(&marks->grid, lasting[i], stream);
        if (stream->mode == WR_STREAM_READ) read_runs(marks, lasting[i], stream);
    }
}
