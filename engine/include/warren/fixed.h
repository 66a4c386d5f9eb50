/* Fixed-point maths, for rules that must give the same result everywhere.
 *
 * A WrFix has 16 bits of fraction and a range of ±32767. With grid.h, 1.0 is one tile. Angles are
 * whole degrees: 0 points right and 90 down. */
#ifndef WARREN_FIXED_H
#define WARREN_FIXED_H

#include <warren/base.h>

WR_BEGIN

typedef int32_t WrFix;

enum { WR_FIX_ONE = 1 << 16 };

/* The fraction `numerator` / `denominator`, as a constant expression: WR_FIX(55, 10) is 5.5. */
#define WR_FIX(numerator, denominator) ((WrFix)((int64_t)(numerator)*WR_FIX_ONE / (denominator)))

typedef struct {
    WrFix x, y;
} WrVec;

/* Products and quotients round toward zero, so that left and right behave alike. */
static inline WrFix wr_fix_mul(WrFix a, WrFix b) {
    return (WrFix)((int64_t)a * b / WR_FIX_ONE);
}

static inline WrFix wr_fix_div(WrFix a, WrFix b) {
    return (WrFix)((int64_t)a * WR_FIX_ONE / b);
}

static inline int wr_fix_floor(WrFix value) {
    return (value - (value & (WR_FIX_ONE - 1))) / WR_FIX_ONE;
}

/* For drawing only. */
static inline float wr_fix_to_float(WrFix value) {
    return (float)value / (float)WR_FIX_ONE;
}

static inline WrVec wr_vec_add(WrVec a, WrVec b) {
    WrVec sum = {a.x + b.x, a.y + b.y};
    return sum;
}

static inline WrVec wr_vec_sub(WrVec a, WrVec b) {
    WrVec difference = {a.x - b.x, a.y - b.y};
    return difference;
}

static inline WrVec wr_vec_scale(WrVec vec, WrFix factor) {
    WrVec scaled = {wr_fix_mul(vec.x, factor), wr_fix_mul(vec.y, factor)};
    return scaled;
}

/* For drawing only: the point that lies a scene's `blend` of the way from `before` to `now`. */
static inline WrVec wr_vec_blend(WrVec before, WrVec now, float blend) {
    return wr_vec_add(before, wr_vec_scale(wr_vec_sub(now, before), (WrFix)(blend * WR_FIX_ONE)));
}

/* For drawing only: a position in tiles, as pixels. */
static inline WrPair wr_vec_pixels(WrVec at, int tile_size) {
    WrPair pixels = {(double)at.x * tile_size / WR_FIX_ONE, (double)at.y * tile_size / WR_FIX_ONE};
    return pixels;
}

/* Whether two points are at most `distance` apart. Cheaper than taking a length. */
static inline bool wr_vec_near(WrVec a, WrVec b, WrFix distance) {
    int64_t x = (int64_t)a.x - b.x, y = (int64_t)a.y - b.y;
    return x * x + y * y <= (int64_t)distance * distance;
}

WR_API WrFix wr_vec_length(WrVec vec);

/* The same direction at another length. Zero stays zero. */
WR_API WrVec wr_vec_resize(WrVec vec, WrFix length);

/* `vec`, shortened if it is longer than `length`. */
WR_API WrVec wr_vec_limit(WrVec vec, WrFix length);

/* `vec` turned clockwise, as seen on the screen. Any number of degrees will do. */
WR_API WrVec wr_vec_turn(WrVec vec, int degrees);

WR_END

#endif
