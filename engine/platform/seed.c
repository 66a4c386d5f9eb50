/* A seed that nobody chose. */
#include "platform/platform.h"

#include <warren/rng.h>

uint64_t wr_seed_fresh(void) {
    uint64_t date = wr_platform_date();
    /* The address differs between programs that start in the same instant. */
    WrRng rng = wr_rng_stream(date ^ (uint64_t)(uintptr_t)&date << 16, 0, 0);
    return wr_rng_below(&rng, 1000000000U);
}
