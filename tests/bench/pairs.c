/* Moves circles that cover a fifth of a square, and finds all that overlap. love/pairs does the
 * same. Positions are in 64ths of a tile, which floats hold exactly, and no two circles can just
 * touch; so both sides count the same pairs. */
#include "bench.h"

#include <warren/collide.h>

#include <math.h>
#include <stdio.h>

enum { UNIT = WR_FIX_ONE / 64, RADIUS = 129 * UNIT / 4, STEPS = 10 };

typedef struct {
    WrCollider body;
    WrVec speed;
} Ball;

static int step(WrPool *pool, WrBroadphase *phase, int way) {
    for (Ball *ball = pool->items; ball < (Ball *)pool->items + pool->count; ball++)
        ball->body.at =
            (WrVec){ball->body.at.x + way * ball->speed.x, ball->body.at.y + way * ball->speed.y};
    int pairs = 0;
    wr_broadphase_start(phase, pool, offsetof(Ball, body));
    for (WrContact contact; wr_broadphase_next(phase, &contact);) pairs++;
    return pairs;
}

void bench_pairs(const Job *job) {
    WrPool pool;
    WrBroadphase *phase = wr_broadphase_new(job->size);
    if (!phase || !wr_pool_init(&pool, sizeof(Ball), job->size)) fail("out of memory");
    int side = (int)(128 * sqrt(job->size)), pairs = 0;
    uint32_t random = 1;
    for (Ball *ball; (ball = wr_pool_add(&pool, NULL));) {
        ball->body = (WrCollider){.radius = RADIUS, .group = 1, .mask = 1};
        ball->body.at.x = lehmer(&random, side) * UNIT;
        ball->body.at.y = lehmer(&random, side) * UNIT;
        ball->speed.x = (lehmer(&random, 9) - 4) * UNIT;
        ball->speed.y = (lehmer(&random, 9) - 4) * UNIT;
    }
    for (int way = 1; sample_wanted(); way = -way) {
        double start = now_ms();
        for (int i = 0; i < STEPS; i++) pairs = step(&pool, phase, way);
        sample_done((now_ms() - start) / STEPS, 0);
    }
    printf("%d", pairs);
    wr_broadphase_free(phase);
    wr_pool_free(&pool);
}
