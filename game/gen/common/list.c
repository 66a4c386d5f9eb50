/* The slow part of a list: finding it more memory. */
#include "common/list.h"

#include <limits.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 64 };

bool wg_list_grow(WgList *list, int extra, size_t item_size) {
    int64_t capacity = 2 * ((int64_t)list->count + extra) + FIRST_CAPACITY;
    bool countable = capacity <= INT_MAX && (size_t)capacity <= SIZE_MAX / item_size;
    void *items = countable ? realloc(list->items, (size_t)capacity * item_size) : NULL;
    if (!items) {
        list->failed = true;
        return false;
    }
    list->items = items;
    list->capacity = (int)capacity;
    return true;
}

bool wg_list_finish(WgList *list) {
    bool whole = !list->failed;
    free(list->items);
    *list = (WgList){0};
    return whole;
}
