#include "graphics/pixels.h"

#include <string.h>

enum { ALPHA = 24 };

static uint32_t channel(uint32_t pixel, int shift) {
    return pixel >> shift & 255;
}

/* To the nearest. */
static uint32_t by_255(uint32_t value) {
    return (value + 127) / 255;
}

static uint32_t product(uint32_t a, uint32_t b) {
    uint32_t pixel = 0;
    for (int shift = 0; shift <= ALPHA; shift += 8)
        pixel |= by_255(channel(a, shift) * channel(b, shift)) << shift;
    return pixel;
}

/* Two channels at a time, each in a half of the word. */
static uint32_t between(uint32_t a, uint32_t b, uint32_t share) {
    const uint32_t even = 0x00ff00ff;
    uint32_t pixel = 0;
    for (int shift = 0; shift <= 8; shift += 8) {
        uint32_t sum = (a >> shift & even) * (255 - share) + (b >> shift & even) * share + 0x800080;
        pixel |= ((sum + (sum >> 8 & even)) >> 8 & even) << shift;
    }
    return pixel;
}

static uint32_t over_pixel(uint32_t under, uint32_t top) {
    if (top >= WR_OPAQUE) return top;
    return (top >> ALPHA ? between(under, top, top >> ALPHA) : under) | WR_OPAQUE;
}

static uint32_t add_pixel(uint32_t under, uint32_t top) {
    uint32_t light = between(0, top, top >> ALPHA), pixel = under & WR_OPAQUE;
    for (int shift = 0; shift < ALPHA; shift += 8) {
        uint32_t sum = channel(under, shift) + channel(light, shift);
        pixel |= (sum < 255 ? sum : 255) << shift;
    }
    return pixel;
}

static uint32_t multiply_pixel(uint32_t under, uint32_t top) {
    return product(under, top | WR_OPAQUE);
}

static inline uint32_t lay_pixel(uint32_t under, uint32_t top) {
    if (top >> ALPHA == 0) return under;
    if (top >= WR_OPAQUE || under >> ALPHA == 0) return top;
    if (under >= WR_OPAQUE) return over_pixel(under, top);
    uint32_t top_share = (top >> ALPHA) * 255;
    uint32_t under_share = (under >> ALPHA) * (255 - (top >> ALPHA));
    uint32_t total = top_share + under_share, pixel = by_255(total) << ALPHA;
    for (int shift = 0; shift < ALPHA; shift += 8) {
        uint32_t sum = channel(top, shift) * top_share + channel(under, shift) * under_share;
        pixel |= (sum + total / 2) / total << shift;
    }
    return pixel;
}

static inline void each_pixel(WrBlock block, uint32_t (*blend)(uint32_t under, uint32_t top)) {
    for (int y = 0; y < block.rows; y++) {
        uint32_t *to = block.to + y * block.to_stride;
        const uint32_t *from = block.from + y * block.from_stride;
        for (int x = 0; x < block.width; x++) to[x] = blend(to[x], from[x]);
    }
}

static void over(const WrBlock *block) {
    each_pixel(*block, over_pixel);
}

static void add(const WrBlock *block) {
    each_pixel(*block, add_pixel);
}

static void multiply(const WrBlock *block) {
    each_pixel(*block, multiply_pixel);
}

void wr_block_lay(const WrBlock *block) {
    each_pixel(*block, lay_pixel);
}

uint32_t wr_pixel_lay(uint32_t under, uint32_t top) {
    return lay_pixel(under, top);
}

void wr_block_copy(const WrBlock *block) {
    for (int y = 0; y < block->rows; y++)
        memcpy(block->to + y * block->to_stride, block->from + y * block->from_stride,
               (size_t)block->width * sizeof *block->to);
}

uint32_t wr_pixel_on_white(uint32_t pixel) {
    return over_pixel(WR_WHITE, pixel);
}

static void tint(const WrBlock *block, uint32_t raise, uint32_t color) {
    for (int y = 0; y < block->rows; y++)
        for (int x = 0; x < block->width; x++)
            block->to[y * block->to_stride + x] =
                product(block->from[y * block->from_stride + x] | raise, color);
}

static void fill(uint32_t *to, uint32_t pixel, int count) {
    for (int i = 0; i < count; i++) to[i] = pixel;
}

static void widen(uint32_t *to, const uint32_t *from, int count, int scale) {
    for (int i = 0; i < count; i++, to += scale) fill(to, from[i], scale);
}

static void mix(uint32_t *to, const uint32_t *a, const uint32_t *b, const uint32_t *shares,
                int count) {
    for (int i = 0; i < count; i++) to[i] = between(a[i], b[i], shares[i] & 255);
}

const WrPixelLoops wr_plain_loops = {over, add, multiply, tint, fill, widen, mix};
