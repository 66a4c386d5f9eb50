#include "content/room_names.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <warren/rng.h>

enum { NUMBER_SIZE = 16, FIRST_CAPACITY = 256 };

/* The slot that holds a name, or the free one where it belongs. */
static RoomName *slot_for(const RoomNames *names, const char *text) {
    assert(names->count < names->capacity);
    for (uint64_t index = wr_seed_from_text(text) * 0x9e3779b97f4a7c15U >> 32;; index++) {
        RoomName *slot = &names->slots[index % (uint64_t)names->capacity];
        if (!slot->last_number || strcmp(slot->text, text) == 0) return slot;
    }
}

static bool grow(RoomNames *names) {
    RoomNames larger = {NULL, wr_max(FIRST_CAPACITY, 2 * names->capacity), names->count};
    larger.slots = calloc((size_t)larger.capacity, sizeof *larger.slots);
    if (!larger.slots) return false;
    for (int i = 0; i < names->capacity; i++) {
        if (names->slots[i].last_number) *slot_for(&larger, names->slots[i].text) = names->slots[i];
    }
    free(names->slots);
    *names = larger;
    return true;
}

bool room_names_take(RoomNames *names, const char *file, char name[LAYOUT_NAME]) {
    if (2 * names->count >= names->capacity && !grow(names)) return false;
    int length = wr_min((int)(strrchr(file, '.') - file), LAYOUT_NAME - NUMBER_SIZE);
    while (length > 0 && (file[length] & 0xC0) == 0x80) length--; /* whole UTF-8 characters */
    snprintf(name, LAYOUT_NAME, "%.*s", length, file);

    RoomName *wanted = slot_for(names, name), *slot = wanted;
    while (slot->last_number) {
        snprintf(name + length, NUMBER_SIZE, " (%d)", ++wanted->last_number);
        slot = slot_for(names, name);
    }
    memcpy(slot->text, name, strlen(name) + 1);
    slot->last_number = 1;
    names->count++;
    return true;
}

void room_names_free(RoomNames *names) {
    free(names->slots);
    *names = (RoomNames){0};
}
