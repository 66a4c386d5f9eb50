/* Open addressing with linear probing, hashed by FNV-1a. The capacity is a power of two, and at
 * least twice the count. The names lie end to end in one block. */
#include <warren/table.h>

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

typedef struct WrTableSlot {
    void *value; /* NULL in a free slot */
    size_t name; /* its place among the names */
    uint64_t number;
    uint32_t hash;
} Slot;

static uint32_t hash_key(const char *name, uint64_t number) {
    const uint32_t prime = 16777619U;
    uint32_t hash = (2166136261U ^ (uint32_t)number) * prime;
    for (; *name; name++) hash = (hash ^ (uint8_t)*name) * prime;
    return hash ^ (hash >> 16);
}

/* The slot that holds the key, or the free one where it belongs. */
static Slot *slot_for(const WrTable *table, const char *name, uint64_t number, uint32_t hash) {
    for (size_t index = hash;; index++) {
        Slot *slot = &table->slots[index & (table->capacity - 1)];
        if (!slot->value) return slot;
        if (slot->hash == hash && slot->number == number &&
            strcmp(table->names + slot->name, name) == 0)
            return slot;
    }
}

static size_t power_of_two_from(size_t least) {
    size_t power = FIRST_CAPACITY;
    while (power < least) power *= 2;
    return power;
}

static bool grow_slots(WrTable *table, size_t least) {
    size_t old_capacity = table->capacity, capacity = power_of_two_from(least);
    Slot *old = table->slots, *slots = calloc(capacity, sizeof *slots);
    if (!slots) return false;
    table->slots = slots;
    table->capacity = capacity;
    for (size_t i = 0; i < old_capacity; i++) {
        Slot slot = old[i];
        if (slot.value) *slot_for(table, table->names + slot.name, slot.number, slot.hash) = slot;
    }
    free(old);
    return true;
}

static bool grow_names(WrTable *table, size_t least) {
    size_t capacity = power_of_two_from(least);
    char *names = realloc(table->names, capacity);
    if (!names) return false;
    table->names = names;
    table->names_capacity = capacity;
    return true;
}

bool wr_table_reserve(WrTable *table, size_t keys, size_t bytes) {
    assert(keys < SIZE_MAX / 8 && bytes < SIZE_MAX / 8);
    size_t slots = 2 * (table->count + keys), size = table->names_size + bytes;
    return (slots <= table->capacity || grow_slots(table, slots)) &&
           (size <= table->names_capacity || grow_names(table, size));
}

void *wr_table_find(const WrTable *table, const char *name, uint64_t number) {
    if (table->count == 0) return NULL;
    return slot_for(table, name, number, hash_key(name, number))->value;
}

bool wr_table_add(WrTable *table, const char *name, uint64_t number, void *value) {
    size_t size = strlen(name) + 1;
    if (!wr_table_reserve(table, 1, size)) return false;
    uint32_t hash = hash_key(name, number);
    Slot *slot = slot_for(table, name, number, hash);
    assert(value && !slot->value);
    *slot = (Slot){value, table->names_size, number, hash};
    memcpy(table->names + table->names_size, name, size);
    table->names_size += size;
    table->count++;
    return true;
}

void wr_table_free(WrTable *table, void (*release)(void *value)) {
    if (!table) return;
    for (size_t i = 0; release && i < table->capacity; i++)
        if (table->slots[i].value) release(table->slots[i].value);
    free(table->slots);
    free(table->names);
    *table = (WrTable){0};
}
