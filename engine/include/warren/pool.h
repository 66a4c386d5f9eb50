/* A pool of entities: one allocation, a dense array, and ids that outlive their entity safely.
 *
 *     Bat *bats = pool.items;
 *     for (int i = 0; i < pool.count; i++)
 *         if (bats[i].health <= 0) wr_pool_remove(&pool, wr_pool_id(&pool, i));
 *     wr_pool_sweep(&pool);
 *
 * Adding, removing and looking up take constant time. Only wr_pool_sweep moves items, so during a
 * pass you may add and remove any entity, and pointers stay good. */
#ifndef WARREN_POOL_H
#define WARREN_POOL_H

#include <warren/stream.h>

WR_BEGIN

/* A slot's number in the low half and its generation in the high half. */
typedef uint64_t WrId;
#define WR_NO_ID ((WrId)0)

/* Private. */
typedef struct {
    uint32_t generation; /* odd while the slot's entity lives */
    uint32_t index;      /* where its item is */
} WrPoolSlot;

typedef struct {
    void *items; /* `count` items side by side, with those removed since the last sweep */
    int count;
    int capacity;

    /* Private; in view only so that look-ups can be inlined. */
    size_t item_size;
    WrPoolSlot *slots;
    uint32_t *owners; /* each item's slot, and past `count` the free slots */
    uint32_t *removed;
    int removed_count;
} WrPool;

/* False when memory is short. */
WR_API bool wr_pool_init(WrPool *pool, size_t item_size, int capacity);
WR_API void wr_pool_free(WrPool *pool);

/* Appends a zeroed item and, unless `id` is NULL, stores its id. When the pool is full, the result
 * is NULL and the id WR_NO_ID. */
WR_API void *wr_pool_add(WrPool *pool, WrId *id);

/* The id is stale at once, and the item leaves the array at the next sweep. Returns false, and does
 * nothing, if the id was stale already. */
WR_API bool wr_pool_remove(WrPool *pool, WrId id);

/* Closes the gaps, each with the last item. Call it between passes. */
WR_API void wr_pool_sweep(WrPool *pool);

/* Removes everything, and sweeps. */
WR_API void wr_pool_clear(WrPool *pool);

/* The item, or NULL when the id is stale or WR_NO_ID. */
static inline void *wr_pool_get(const WrPool *pool, WrId id) {
    if ((uint32_t)id >= (uint32_t)pool->capacity) return NULL;
    WrPoolSlot slot = pool->slots[(uint32_t)id];
    if ((slot.generation & 1) == 0 || slot.generation != id >> 32) return NULL;
    return (char *)pool->items + slot.index * pool->item_size;
}

/* The id of items[index], or WR_NO_ID when it has been removed. */
static inline WrId wr_pool_id(const WrPool *pool, int index) {
    uint32_t slot = pool->owners[index], generation = pool->slots[slot].generation;
    return generation & 1 ? (WrId)generation << 32 | slot : WR_NO_ID;
}

/* Saves, loads or hashes a swept pool's ids, order and count, so that a loaded pool gives out the
 * ids that the saved one would have. Stream the `count` items yourself afterwards; a reader leaves
 * them zeroed. The pool read into has at least the capacity of the one saved. */
WR_API void wr_pool_stream(WrPool *pool, WrStream *stream);

WR_END

#endif
