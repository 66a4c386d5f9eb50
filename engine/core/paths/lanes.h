/* The grid as bits, laid out four times, so that going straight in any way is reading on. One load
 * then finds the next tile where a route may have reason to turn. Made anew for each search. */
#ifndef WARREN_CORE_PATHS_LANES_H
#define WARREN_CORE_PATHS_LANES_H

#include <warren/grid.h>

#include <string.h>

enum { WR_LANES = 4, WR_LONGEST_JUMP = 56 };

typedef struct {
    uint8_t *open;  /* with a border of tiles that are not */
    uint8_t *stops; /* what is not open, or lies just past the end of a wall at its side */
    int origin, per_x, per_y; /* a tile's bit */
} WrLane;

/* The memory that any grid of this many tiles needs. */
size_t wr_lanes_size(size_t tiles);

/* They go right, down, left and up. `goal` is a stop too. */
void wr_lanes_make(WrLane lanes[WR_LANES], uint8_t *memory, const WrGrid *grid, uint8_t mask,
                   WrPoint goal);

static inline int wr_lane_place(const WrLane *lane, WrPoint tile) {
    return lane->origin + tile.x * lane->per_x + tile.y * lane->per_y;
}

static inline uint64_t wr_little_endian(uint64_t word) {
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(word) : word;
}

static inline uint64_t wr_word_at(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return wr_little_endian(word);
}

/* At least WR_LONGEST_JUMP bits, from that of `place` on. */
static inline uint64_t wr_lane_read(const uint8_t *bits, int place) {
    return wr_word_at(bits + (place >> 3)) >> (place & 7);
}

#endif
