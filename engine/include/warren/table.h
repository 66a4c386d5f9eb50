/* A hash table from a name and a number to a pointer. It only grows. Zero it to begin. */
#ifndef WARREN_TABLE_H
#define WARREN_TABLE_H

#include <warren/base.h>

WR_BEGIN

typedef struct {
    size_t count; /* of keys; the rest is private */

    struct WrTableSlot *slots;
    size_t capacity;
    char *names;
    size_t names_size, names_capacity;
} WrTable;

/* NULL when absent. */
WR_API void *wr_table_find(const WrTable *table, const char *name, uint64_t number);

/* Copies the name. The key must be new, and the value not NULL. False when memory runs out. */
WR_API bool wr_table_add(WrTable *table, const char *name, uint64_t number, void *value);

/* Makes room for more keys, whose names take `bytes` in all with their zeroes, so that adding them
 * allocates nothing. False when memory runs out. */
WR_API bool wr_table_reserve(WrTable *table, size_t keys, size_t bytes);

/* Calls `release`, which may be NULL, on every value, and leaves the table empty. */
WR_API void wr_table_free(WrTable *table, void (*release)(void *value));

WR_END

#endif
