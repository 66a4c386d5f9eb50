/* Open addressing with linear probing, hashed by FNV-1a. */
#include "core/table.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

static uint32_t hash_key(const char *name, uint64_t number) {
    const uint32_t prime = 16777619U;
    uint32_t hash = (2166136261U ^ (uint32_t)number) * prime;
    for (; *name; name++) hash = (hash ^ (uint8_t)*name) * prime;
    return hash ^ (hash >> 16);
}

/* The slot that holds the key, or the free one where it belongs. */
static WrTableSlot *slot_for(const WrTable *table, const char *name, uint64_t number,
                             uint32_t hash) {
    for (size_t index = hash;; index++) {
        WrTableSlot *slot = &table->slots[index & (table->capacity - 1)];
        if (!slot->name) return slot;
        if (slot->hash == hash && slot->number == number && strcmp(slot->name, name) == 0)
            return slot;
    }
}

static bool grow(WrTable *table) {
    WrTable larger = {.capacity = table->capacity ? table->capacity * 2 : FIRST_CAPACITY,
                      .count = table->count};
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots) return false;
    for (size_t i = 0; i < table->capacity; i++) {
        WrTableSlot slot = table->slots[i];
        if (slot.name) *slot_for(&larger, slot.name, slot.number, slot.hash) = slot;
    }
    free(table->slots);
    *table = larger;
    return true;
}

void *wr_table_find(const WrTable *table, const char *name, uint64_t number) {
    if (table->count == 0) return NULL;
    return slot_for(table, name, number, hash_key(name, number))->value;
}

bool wr_table_add(WrTable *table, const char *name, uint64_t number, void *value) {
    if (table->count * 2 >= table->capacity && !grow(table)) return false;
    uint32_t hash = hash_key(name, number);
    WrTableSlot *slot = slot_for(table, name, number, hash);
    char *copy = strdup(name);
    if (!copy) return false;
    *slot = (WrTableSlot){copy, number, hash, value};
    table->count++;
    return true;
}

void wr_table_free(WrTable *table, void (*release)(void *value)) {
    for (size_t i = 0; i < table->capacity; i++) {
        if (table->slots[i].name && release) release(table->slots[i].value);
        free(table->slots[i].name);
    }
    free(table->slots);
    *table = (WrTable){0};
}
