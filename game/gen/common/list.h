/* Arrays that grow. A list that runs out of memory drops what it is given and remembers that it
 * did, so an algorithm asks once, at its end, instead of at every push. */
#ifndef GEN_LIST_H
#define GEN_LIST_H

#include <warren/base.h>

#include <assert.h>

/* All zero is empty. */
typedef struct {
    void *items;
    int count, capacity;
    bool failed;
} WgList;

bool wg_list_grow(WgList *list, int extra, size_t item_size);

/* Makes the list `extra` items longer and returns the first of them, or NULL. */
static inline void *wg_list_extend(WgList *list, int extra, size_t item_size) {
    if (extra > list->capacity - list->count && !wg_list_grow(list, extra, item_size)) return NULL;
    list->count += extra;
    return (char *)list->items + (size_t)(list->count - extra) * item_size;
}

/* Frees the items. False if any was ever dropped. */
bool wg_list_finish(WgList *list);

/* The rest is for lists of int. */

static inline void wg_list_push(WgList *list, int item) {
    int *slot = wg_list_extend(list, 1, sizeof item);
    if (slot) *slot = item;
}

/* Takes no branch on `wanted`, for when that cannot be predicted. */
static inline void wg_list_push_if(WgList *list, int item, bool wanted) {
    int *slot = wg_list_extend(list, 1, sizeof item);
    if (!slot) return;
    *slot = item;
    list->count -= !wanted;
}

static inline int wg_list_get(const WgList *list, int index) {
    assert(index >= 0 && index < list->count);
    return ((const int *)list->items)[index];
}

static inline int wg_list_last(const WgList *list) {
    return wg_list_get(list, list->count - 1);
}

static inline int wg_list_pop(WgList *list) {
    assert(list->count > 0);
    return ((const int *)list->items)[--list->count];
}

/* Removes an item in constant time: the last one takes its place. */
static inline int wg_list_take(WgList *list, int index) {
    int item = wg_list_get(list, index);
    int last = wg_list_pop(list);
    ((int *)list->items)[index] = last;
    return item;
}

#endif
