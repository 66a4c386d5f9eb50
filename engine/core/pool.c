/* `owners` is always a permutation of the slots, and slots[owners[i]].index == i. Its first `count`
 * entries belong to the items, so the next free slot is simply owners[count]. */
#include <warren/pool.h>

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static char *item_at(const WrPool *pool, uint32_t index) {
    return (char *)pool->items + index * pool->item_size;
}

static void assign(WrPool *pool, uint32_t index, uint32_t slot) {
    pool->owners[index] = slot;
    pool->slots[slot].index = index;
}

static void reset(WrPool *pool) {
    pool->count = pool->removed_count = 0;
    for (uint32_t i = 0; i < (uint32_t)pool->capacity; i++) {
        pool->slots[i].generation = 0;
        assign(pool, i, i);
    }
}

bool wr_pool_init(WrPool *pool, size_t item_size, int capacity) {
    assert(item_size > 0 && capacity > 0);
    *pool = (WrPool){0};
    size_t count = (size_t)capacity;
    size_t bookkeeping = sizeof *pool->slots + sizeof *pool->owners + sizeof *pool->removed;
    if (item_size > SIZE_MAX / count - 2 * bookkeeping) return false;

    size_t items_size = (count * item_size + 7) / 8 * 8;
    char *memory = malloc(items_size + count * bookkeeping);
    if (!memory) return false;
    *pool = (WrPool){.items = memory, .capacity = capacity, .item_size = item_size};
    pool->slots = (WrPoolSlot *)(memory + items_size);
    pool->owners = (uint32_t *)(pool->slots + count);
    pool->removed = pool->owners + count;
    reset(pool);
    return true;
}

void wr_pool_free(WrPool *pool) {
    if (!pool) return;
    free(pool->items);
    *pool = (WrPool){0};
}

void *wr_pool_add(WrPool *pool, WrId *id) {
    if (id) *id = WR_NO_ID;
    if (pool->count == pool->capacity) return NULL;
    int index = pool->count++;
    pool->slots[pool->owners[index]].generation++;
    if (id) *id = wr_pool_id(pool, index);
    return memset(item_at(pool, (uint32_t)index), 0, pool->item_size);
}

bool wr_pool_remove(WrPool *pool, WrId id) {
    if (!wr_pool_get(pool, id)) return false;
    uint32_t slot = (uint32_t)id;
    pool->slots[slot].generation++;
    pool->removed[pool->removed_count++] = slot;
    return true;
}

void wr_pool_sweep(WrPool *pool) {
    while (pool->removed_count > 0) {
        uint32_t slot = pool->removed[--pool->removed_count];
        uint32_t gap = pool->slots[slot].index, last = (uint32_t)--pool->count;
        if (gap == last) continue;
        memcpy(item_at(pool, gap), item_at(pool, last), pool->item_size);
        assign(pool, gap, pool->owners[last]);
        assign(pool, last, slot);
    }
}

void wr_pool_clear(WrPool *pool) {
    for (int i = 0; i < pool->count; i++) wr_pool_remove(pool, wr_pool_id(pool, i));
    pool->count = pool->removed_count = 0;
}

/* Slots are first handed out in order, so those never used are the last ones, in their places. */
static int slots_ever_used(const WrPool *pool) {
    int used = pool->capacity;
    while (used > 0 && pool->owners[used - 1] == (uint32_t)used - 1 &&
           pool->slots[used - 1].generation == 0)
        used--;
    return used;
}

static bool consistent(const WrPool *pool, int used) {
    for (int i = 0; i < used; i++) {
        WrPoolSlot slot = pool->slots[pool->owners[i]];
        bool alive = slot.generation & 1;
        if (slot.index != (uint32_t)i || alive != (i < pool->count)) return false;
    }
    return true;
}

void wr_pool_stream(WrPool *pool, WrStream *stream) {
    bool reading = wr_stream_reading(stream);
    if (reading) reset(pool);
    assert(pool->removed_count == 0);

    int used = wr_stream_value(stream, slots_ever_used(pool), 0, pool->capacity);
    wr_stream_int(stream, &pool->count, 0, used);
    for (int i = 0; i < used; i++) {
        uint32_t slot = (uint32_t)wr_stream_value(stream, (int)pool->owners[i], 0, used - 1);
        uint64_t generation = pool->slots[slot].generation;
        wr_stream_u64(stream, &generation);
        if (!reading) continue;
        pool->slots[slot].generation = (uint32_t)generation;
        assign(pool, (uint32_t)i, slot);
    }
    if (!reading) return;
    if (!consistent(pool, used)) stream->failed = true;
    if (stream->failed) reset(pool);
    memset(pool->items, 0, (size_t)pool->count * pool->item_size);
}
