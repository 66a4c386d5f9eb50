/* A pool of entities beside a plain array of them. Half of the pool's entities have been removed
 * and replaced first, so that its slots are as shuffled as in a game. */
#include "bench.h"

#include <warren/pool.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { ENTITIES = 100000, PASSES = 50 };

typedef struct {
    int32_t x, y, step_x, step_y;
} Entity;

typedef struct {
    WrPool pool;
    Entity *array;
    int count;

    /* The same entities in the same random order, as each side would remember them. */
    WrId *ids;
    int *indices;
} Crowd;

static void fill(WrPool *pool, uint32_t *random) {
    for (Entity *entity; (entity = wr_pool_add(pool, NULL));) {
        entity->step_x = lehmer(random, 9);
        entity->step_y = lehmer(random, 9);
    }
}

static Crowd crowd_new(void) {
    Crowd crowd = {
        .array = allocate(ENTITIES, sizeof(Entity)),
        .count = ENTITIES,
        .ids = allocate(ENTITIES, sizeof(WrId)),
        .indices = allocate(ENTITIES, sizeof(int)),
    };
    if (!wr_pool_init(&crowd.pool, sizeof(Entity), ENTITIES)) fail("out of memory");
    uint32_t random = 1;
    fill(&crowd.pool, &random);
    while (crowd.pool.removed_count < ENTITIES / 2)
        wr_pool_remove(&crowd.pool, wr_pool_id(&crowd.pool, lehmer(&random, ENTITIES)));
    wr_pool_sweep(&crowd.pool);
    fill(&crowd.pool, &random);

    for (int i = 0; i < ENTITIES; i++) {
        crowd.array[i] = ((Entity *)crowd.pool.items)[i];
        crowd.indices[i] = lehmer(&random, ENTITIES);
        crowd.ids[i] = wr_pool_id(&crowd.pool, crowd.indices[i]);
    }
    return crowd;
}

static int64_t move(Entity *entity) {
    entity->x += entity->step_x;
    entity->y += entity->step_y;
    return entity->x;
}

static int64_t pass_over_pool(const Crowd *crowd) {
    int64_t sum = 0;
    Entity *entities = crowd->pool.items;
    for (int i = 0; i < crowd->pool.count; i++) sum += move(&entities[i]);
    return sum;
}

static int64_t pass_over_array(const Crowd *crowd) {
    int64_t sum = 0;
    for (int i = 0; i < crowd->count; i++) sum += move(&crowd->array[i]);
    return sum;
}

static int64_t look_up_in_pool(const Crowd *crowd) {
    int64_t sum = 0;
    for (int i = 0; i < ENTITIES; i++) {
        const Entity *entity = wr_pool_get(&crowd->pool, crowd->ids[i]);
        if (entity) sum += entity->step_x;
    }
    return sum;
}

static int64_t look_up_in_array(const Crowd *crowd) {
    int64_t sum = 0;
    for (int i = 0; i < ENTITIES; i++) sum += crowd->array[crowd->indices[i]].step_x;
    return sum;
}

/* `visit` is volatile so that the compiler cannot merge the passes. */
static void measure(int64_t (*volatile visit)(const Crowd *)) {
    Crowd crowd = crowd_new();
    int64_t sum = 0;
    while (sample_wanted()) {
        double start = now_ms();
        for (int pass = 0; pass < PASSES; pass++) sum += visit(&crowd);
        sample_done((now_ms() - start) / PASSES / ENTITIES, 0);
    }
    printf("%" PRId64, sum);
    wr_pool_free(&crowd.pool);
    free(crowd.array);
    free(crowd.ids);
    free(crowd.indices);
}

void bench_pool_pass(const Job *job) {
    measure(job_is(job, "array") ? pass_over_array : pass_over_pool);
}

void bench_pool_lookup(const Job *job) {
    measure(job_is(job, "array") ? look_up_in_array : look_up_in_pool);
}
