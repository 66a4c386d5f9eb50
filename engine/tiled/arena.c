/* An arena is a chain of blocks, of which the first is being filled. */
#include "tiled/arena.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK_BYTES = 8192, ALIGNMENT = 8 };

struct WrArena {
    WrArena *next;
    size_t used, size;
    _Alignas(ALIGNMENT) unsigned char bytes[];
};

static WrArena *add_block(WrArena **link, size_t size) {
    WrArena *block = calloc(1, sizeof *block + size);
    if (!block) return NULL;
    block->size = size;
    block->next = *link;
    return *link = block;
}

void *wr_arena_take(WrArena **arena, size_t size) {
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    WrArena *block = *arena;
    if (size > BLOCK_BYTES / 4) {
        /* A large request gets a block of its own, behind the one being filled. */
        block = add_block(block ? &block->next : arena, size);
    } else if (!block || size > block->size - block->used) {
        block = add_block(arena, BLOCK_BYTES);
    }
    if (!block) return NULL;
    block->used += size;
    return block->bytes + block->used - size;
}

/* An array's capacity is always a power of two, so its count tells when it is full. */
void *wr_arena_extend(WrArena **arena, const void *items, int count, size_t item_size) {
    bool full = (count & (count - 1)) == 0;
    if (!full) return (void *)items;
    void *larger = wr_arena_take(arena, item_size * (size_t)wr_max(1, 2 * count));
    if (larger && count > 0) memcpy(larger, items, item_size * (size_t)count);
    return larger;
}

void wr_arena_free(WrArena *arena) {
    while (arena) {
        WrArena *next = arena->next;
        free(arena);
        arena = next;
    }
}
