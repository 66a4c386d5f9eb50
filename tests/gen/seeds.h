/* How many seeds a test should try. */
#ifndef TESTS_GEN_SEEDS_H
#define TESTS_GEN_SEEDS_H

#include <stdlib.h>

/* A tenth of `usual` under the sanitizers, which set WARREN_QUICK. */
static inline int seed_count(int usual) {
    return getenv("WARREN_QUICK") ? (usual + 9) / 10 : usual;
}

#endif
