#include "core/paths/lanes.h"

#define EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (value))

/* A row has at least one bit to spare. Before and after the rows come two more that are empty, and
 * this many bytes, so that no read falls outside. */
enum { MARGIN = 32 };

static int row_bytes(int length) {
    return length / 8 + 1;
}

static int lane_bytes(int length, int rows) {
    return (row_bytes(length) * (rows + 7 + 4) + 2 * MARGIN + 7) / 8 * 8;
}

size_t wr_lanes_size(size_t tiles) {
    size_t longest_side = tiles < WR_MAX_GRID_SIDE ? tiles : WR_MAX_GRID_SIDE;
    return 2 * WR_LANES * (tiles / 8 + 3 * longest_side + 3 * MARGIN);
}

static void put_word(uint8_t *bytes, uint64_t word) {
    word = wr_little_endian(word);
    memcpy(bytes, &word, sizeof word);
}

/* Eight tiles by eight make a byte for each of their rows, and one for each of their columns. */
static inline void pack_block(const uint8_t *tiles, size_t pitch, uint8_t mask, uint8_t *rows,
                              size_t across, uint8_t *columns, size_t down) {
    uint64_t block = 0;
    for (int y = 0; y < 8; y++) {
        uint64_t flags = wr_word_at(tiles + y * pitch) & EACH_BYTE(mask);
        uint64_t open = ~(((flags & EACH_BYTE(0x7F)) + EACH_BYTE(0x7F)) | flags) & EACH_BYTE(0x80);
        rows[y * across] = (open * UINT64_C(0x0002040810204081)) >> 56; /* gathers the top bits */
        block |= open >> (7 - y);
    }
    for (int x = 0; x < 8; x++) columns[x * down] = (uint8_t)(block >> 8 * x);
}

static void pack(WrGrid grid, uint8_t mask, uint8_t *rows, uint8_t *columns) {
    size_t across = row_bytes(grid.width), down = row_bytes(grid.height);
    for (int y = 0; y < grid.height; y += 8)
        for (int x = 0; x < grid.width; x += 8) {
            bool whole = x + 8 <= grid.width && y + 8 <= grid.height;
            uint8_t edge[64];
            for (int i = 0; !whole && i < 64; i++)
                edge[i] = wr_grid_blocked(&grid, mask, x + i % 8, y + i / 8);
            pack_block(whole ? grid.tiles + y * grid.width + x : edge, whole ? grid.width : 8,
                       whole ? mask : 1, rows + y * across + x / 8, across,
                       columns + x * down + y / 8, down);
        }
}

static void reverse(uint8_t *restrict to, const uint8_t *restrict from, int size) {
    for (int i = 0; i < size; i += 8) {
        uint64_t word = wr_word_at(from + i);
        word = (word & EACH_BYTE(0x55)) << 1 | (word >> 1 & EACH_BYTE(0x55));
        word = (word & EACH_BYTE(0x33)) << 2 | (word >> 2 & EACH_BYTE(0x33));
        word = (word & EACH_BYTE(0x0F)) << 4 | (word >> 4 & EACH_BYTE(0x0F));
        put_word(to + size - 8 - i, __builtin_bswap64(word));
    }
}

/* The open tiles that follow one that is not. */
static uint64_t openings(const uint8_t *open) {
    return wr_word_at(open) & ~(wr_word_at(open) << 1 | wr_word_at(open - 8) >> 63);
}

static void find_stops(uint8_t *restrict stops, const uint8_t *restrict open, int size, int row) {
    for (int i = row + 8; i + row + 8 <= size; i += 8)
        put_word(stops + i,
                 ~wr_word_at(open + i) | openings(open + i - row) | openings(open + i + row));
}

void wr_lanes_make(WrLane lanes[WR_LANES], uint8_t *memory, const WrGrid *grid, uint8_t mask,
                   WrPoint goal) {
    int rows[2] = {row_bytes(grid->width), row_bytes(grid->height)};
    int sizes[2] = {lane_bytes(grid->width, grid->height), lane_bytes(grid->height, grid->width)};
    for (int i = 0; i < 2; memory += 4 * sizes[i++]) {
        int size = sizes[i], origin = 8 * (MARGIN + 2 * rows[i]);
        int per_x = i ? 8 * rows[i] : 1, per_y = i ? 1 : 8 * rows[i];
        lanes[i] = (WrLane){memset(memory, 0, size), memory + size, origin, per_x, per_y};
        lanes[i + 2] =
            (WrLane){memory + 2 * size, memory + 3 * size, 8 * size - 1 - origin, -per_x, -per_y};
    }
    pack(*grid, mask, lanes[0].open + lanes[0].origin / 8, lanes[1].open + lanes[1].origin / 8);
    for (int i = 0; i < WR_LANES; i++) {
        if (i >= 2) reverse(lanes[i].open, lanes[i - 2].open, sizes[i % 2]);
        find_stops(lanes[i].stops, lanes[i].open, sizes[i % 2], rows[i % 2]);
        int place = wr_lane_place(&lanes[i], goal);
        lanes[i].stops[place / 8] |= 1 << place % 8;
    }
}
