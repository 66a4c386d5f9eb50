#include <warren/fixed.h>

/* sin(0°) to sin(90°), rounded to the nearest WrFix. */
static const WrFix quarter_sine[91] = {
    0,     1144,  2287,  3430,  4572,  5712,  6850,  7987,  9121,  10252, 11380, 12505, 13626,
    14742, 15855, 16962, 18064, 19161, 20252, 21336, 22415, 23486, 24550, 25607, 26656, 27697,
    28729, 29753, 30767, 31772, 32768, 33754, 34729, 35693, 36647, 37590, 38521, 39441, 40348,
    41243, 42126, 42995, 43852, 44695, 45525, 46341, 47143, 47930, 48703, 49461, 50203, 50931,
    51643, 52339, 53020, 53684, 54332, 54963, 55578, 56175, 56756, 57319, 57865, 58393, 58903,
    59396, 59870, 60326, 60764, 61183, 61584, 61966, 62328, 62672, 62997, 63303, 63589, 63856,
    64104, 64332, 64540, 64729, 64898, 65048, 65177, 65287, 65376, 65446, 65496, 65526, 65536,
};

static WrFix sine(int degrees) {
    degrees = (degrees % 360 + 360) % 360;
    int within_half = degrees % 180;
    WrFix size = quarter_sine[wr_min(within_half, 180 - within_half)];
    return degrees < 180 ? size : -size;
}

static int64_t magnitude(WrFix value) {
    return value < 0 ? -(int64_t)value : value;
}

/* Newton's method, which falls to the floor of the root from any guess above it. */
static int64_t wide_length(WrVec vec) {
    uint64_t x = (uint64_t)magnitude(vec.x), y = (uint64_t)magnitude(vec.y);
    if (x == 0 || y == 0) return (int64_t)(x + y);
    uint64_t square = x * x + y * y;
    uint64_t root = x > y ? x + y / 2 + 1 : y + x / 2 + 1;
    while (root * root > square) root = (root + square / root) / 2;
    return (int64_t)root;
}

WrFix wr_vec_length(WrVec vec) {
    int64_t length = wide_length(vec);
    return length > INT32_MAX ? INT32_MAX : (WrFix)length;
}

WrVec wr_vec_resize(WrVec vec, WrFix length) {
    int64_t old = wide_length(vec);
    if (old == 0) return vec;
    return (WrVec){(WrFix)((int64_t)vec.x * length / old), (WrFix)((int64_t)vec.y * length / old)};
}

WrVec wr_vec_limit(WrVec vec, WrFix length) {
    return wr_vec_near(vec, (WrVec){0, 0}, length) ? vec : wr_vec_resize(vec, length);
}

WrVec wr_vec_turn(WrVec vec, int degrees) {
    WrFix sin = sine(degrees), cos = sine(degrees % 360 + 90);
    return (WrVec){wr_fix_mul(vec.x, cos) - wr_fix_mul(vec.y, sin),
                   wr_fix_mul(vec.x, sin) + wr_fix_mul(vec.y, cos)};
}
