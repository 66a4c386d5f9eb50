/* Many small allocations that are freed together. A NULL pointer is an empty arena. */
#ifndef WARREN_TILED_ARENA_H
#define WARREN_TILED_ARENA_H

#include <warren/base.h>

typedef struct WrArena WrArena;

/* Zeroed memory, or NULL when there is none. */
void *wr_arena_take(WrArena **arena, size_t size);

/* An array with the `count` items of `items` and room for one more, or NULL. `items` is NULL or
 * came from this function. */
void *wr_arena_extend(WrArena **arena, const void *items, int count, size_t item_size);

void wr_arena_free(WrArena *arena);

#endif
