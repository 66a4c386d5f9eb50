/* Seeded random numbers (xoshiro256++), the same on every compiler, platform and release.
 *
 * Give each concern a stream of its own, so that a change to one leaves the others alone. Never
 * draw twice in one expression or argument list: compilers differ in which they evaluate first. */
#ifndef WARREN_RNG_H
#define WARREN_RNG_H

#include <warren/base.h>

WR_BEGIN

typedef struct {
    uint64_t state[4];
} WrRng;

/* The stream that a seed gives for one `purpose` (your own enum) and one `index` (a level, say). */
WR_API WrRng wr_rng_stream(uint64_t seed, uint32_t purpose, uint32_t index);

/* 64 random bits. */
static inline uint64_t wr_rng_next(WrRng *rng) {
    uint64_t *s = rng->state;
    uint64_t sum = s[0] + s[3];
    uint64_t result = (sum << 23 | sum >> 41) + s[0];
    uint64_t shifted = s[1] << 17;
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= shifted;
    s[3] = s[3] << 45 | s[3] >> 19;
    return result;
}

/* A number from 0 to `bound` - 1, without bias. `bound` is at least 1. */
static inline uint32_t wr_rng_below(WrRng *rng, uint32_t bound) {
    for (;;) {
        uint64_t product = (wr_rng_next(rng) >> 32) * bound;
        uint32_t rest = (uint32_t)product;
        if (rest >= bound || rest >= (0U - bound) % bound) return (uint32_t)(product >> 32);
    }
}

/* A number from `low` to `high`, both included. They are less than 2^31 apart. */
static inline int wr_rng_range(WrRng *rng, int low, int high) {
    return low + (int)wr_rng_below(rng, (uint32_t)(high - low) + 1);
}

/* True `percent` times in a hundred. */
static inline bool wr_rng_chance(WrRng *rng, int percent) {
    return (int)wr_rng_below(rng, 100) < percent;
}

/* The seed that a person typed. A decimal number below 2^64 is itself; any other text is hashed,
 * ignoring ASCII case and the space around it. */
WR_API uint64_t wr_seed_from_text(const char *text);

/* A seed that differs from call to call, of at most nine digits so that it is easy to pass on. */
WR_API uint64_t wr_seed_fresh(void);

WR_END

#endif
