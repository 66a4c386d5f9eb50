/* The loops of pixels.c, four pixels at a time. Every x86-64 processor has SSE2. */
#include "graphics/pixels.h"

#ifdef __SSE2__

#include <emmintrin.h>

typedef __m128i Four;

/* The channels of four pixels, widened to 16 bits. */
typedef struct {
    __m128i low, high;
} Wide;

static inline Four load(const uint32_t *from) {
    return _mm_loadu_si128((const Four *)from);
}

static inline void store(uint32_t *to, Four pixels) {
    _mm_storeu_si128((Four *)to, pixels);
}

static inline Four all(uint32_t pixel) {
    return _mm_set1_epi32((int)pixel);
}

static inline Wide widened(Four pixels) {
    return (Wide){_mm_unpacklo_epi8(pixels, all(0)), _mm_unpackhi_epi8(pixels, all(0))};
}

static inline Wide times(Four a, Four b) {
    Wide first = widened(a), second = widened(b);
    return (Wide){_mm_mullo_epi16(first.low, second.low), _mm_mullo_epi16(first.high, second.high)};
}

static inline Four by_255(Wide wide) {
    __m128i half = _mm_set1_epi16(128), factor = _mm_set1_epi16(257);
    return _mm_packus_epi16(_mm_mulhi_epu16(_mm_add_epi16(wide.low, half), factor),
                            _mm_mulhi_epu16(_mm_add_epi16(wide.high, half), factor));
}

static inline Four between(Four a, Four b, Four shares) {
    Wide first = times(a, _mm_xor_si128(shares, all(WR_WHITE))), second = times(b, shares);
    return by_255(
        (Wide){_mm_add_epi16(first.low, second.low), _mm_add_epi16(first.high, second.high)});
}

/* Each pixel's alpha, in its three bytes of colour. */
static inline Four alphas(Four pixels) {
    Four alpha = _mm_srli_epi32(pixels, 24);
    return _mm_or_si128(_mm_mullo_epi16(alpha, all(0x0101)), _mm_slli_epi32(alpha, 16));
}

static inline bool alphas_are(Four pixels, uint32_t alpha) {
    return (_mm_movemask_epi8(_mm_cmpeq_epi8(pixels, all(alpha))) & 0x8888) == 0x8888;
}

/* Most of a sprite is either clear or opaque. */
static inline Four over_four(Four under, Four top) {
    if (alphas_are(top, WR_OPAQUE)) return top;
    if (!alphas_are(top, 0)) under = between(under, top, alphas(top));
    return _mm_or_si128(under, all(WR_OPAQUE));
}

static inline Four add_four(Four under, Four top) {
    return _mm_adds_epu8(under, by_255(times(top, alphas(top))));
}

static inline Four multiply_four(Four under, Four top) {
    return by_255(times(under, _mm_or_si128(top, all(WR_OPAQUE))));
}

/* The last one to three columns, which are left to the plain loops. */
static WrBlock rest_of(WrBlock block) {
    int done = block.width & ~3;
    block.to += done;
    block.from += done;
    block.width -= done;
    return block;
}

static inline void each_four(WrBlock block, Four (*blend)(Four under, Four top),
                             WrBlockLoop *plain) {
    for (int y = 0; y < block.rows; y++) {
        uint32_t *to = block.to + y * block.to_stride;
        const uint32_t *from = block.from + y * block.from_stride;
        for (ptrdiff_t x = 0; x + 4 <= block.width; x += 4)
            store(to + x, blend(load(to + x), load(from + x)));
    }
    WrBlock rest = rest_of(block);
    if (rest.width > 0) plain(&rest);
}

static void over(const WrBlock *block) {
    each_four(*block, over_four, wr_plain_loops.over);
}

static void add(const WrBlock *block) {
    each_four(*block, add_four, wr_plain_loops.add);
}

static void multiply(const WrBlock *block) {
    each_four(*block, multiply_four, wr_plain_loops.multiply);
}

static inline Four tint_four(Four pixels, uint32_t raise, uint32_t color) {
    return by_255(times(_mm_or_si128(pixels, all(raise)), all(color)));
}

/* Letters are narrow, so here even the last columns are worth a vector. */
static void tint(const WrBlock *given, uint32_t raise, uint32_t color) {
    WrBlock block = *given;
    for (int y = 0; y < block.rows; y++) {
        uint32_t *to = block.to + y * block.to_stride;
        const uint32_t *from = block.from + y * block.from_stride;
        ptrdiff_t x = 0;
        for (; x + 4 <= block.width; x += 4) store(to + x, tint_four(load(from + x), raise, color));
        for (; x < block.width; x++)
            to[x] = (uint32_t)_mm_cvtsi128_si32(tint_four(all(from[x]), raise, color));
    }
}

static void fill(uint32_t *to, uint32_t pixel, int count) {
    for (; count >= 16; count -= 16)
        for (int i = 0; i < 4; i++, to += 4) store(to, all(pixel));
    for (; count >= 4; count -= 4, to += 4) store(to, all(pixel));
    while (count-- > 0) *to++ = pixel;
}

static void widen(uint32_t *to, const uint32_t *from, int count, int scale) {
    for (; scale == 2 && count >= 4; count -= 4, from += 4, to += 8) {
        Four pixels = load(from);
        store(to, _mm_unpacklo_epi32(pixels, pixels));
        store(to + 4, _mm_unpackhi_epi32(pixels, pixels));
    }

    /* The pixels that follow cover what a store spills. */
    for (; count >= 4; count--, from++, to += scale)
        for (int i = 0; i < scale; i += 4) store(to + i, all(*from));
    if (count > 0) wr_plain_loops.widen(to, from, count, scale);
}

static void mix(uint32_t *to, const uint32_t *a, const uint32_t *b, const uint32_t *shares,
                int count) {
    int i = 0;
    for (; i + 4 <= count; i += 4)
        store(to + i, between(load(a + i), load(b + i), load(shares + i)));
    wr_plain_loops.mix(to + i, a + i, b + i, shares + i, count - i);
}

static const WrPixelLoops sse2_loops = {over, add, multiply, tint, fill, widen, mix};
const WrPixelLoops *const wr_loops = &sse2_loops;

#else

const WrPixelLoops *const wr_loops = &wr_plain_loops;

#endif
