/* A hash table from a name and a number to a pointer. It only grows. Zero it to begin. */
#ifndef WARREN_CORE_TABLE_H
#define WARREN_CORE_TABLE_H

#include <warren/base.h>

typedef struct {
    char *name; /* NULL in a free slot */
    uint64_t number;
    uint32_t hash;
    void *value;
} WrTableSlot;

typedef struct {
    WrTableSlot *slots;
    size_t capacity, count; /* the capacity is a power of two, and at least twice the count */
} WrTable;

/* NULL when absent. */
void *wr_table_find(const WrTable *table, const char *name, uint64_t number);

/* Copies the name. The key must be new. Returns false when memory runs out. */
bool wr_table_add(WrTable *table, const char *name, uint64_t number, void *value);

/* Calls `release`, which may be NULL, on every value. */
void wr_table_free(WrTable *table, void (*release)(void *value));

#endif
