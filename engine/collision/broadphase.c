/* Sweep and prune, in bands. The world is cut into level bands, each of which lists the colliders
 * that reach into it from left to right; a collider is then compared only with those that start
 * before it ends. A band is at least as high as the mean collider, so the lists hold at most three
 * entries for each, however their sizes differ. */
#include "collision/geometry.h"

#include <assert.h>
#include <string.h>

enum { ENTRIES_EACH = 3, DIGIT_BITS = 11, DIGITS = 1 << DIGIT_BITS };

typedef struct {
    WrBounds bounds;
    int item;
} Entry;

struct WrBroadphase {
    int capacity;
    Entry *entries; /* band after band */
    Entry *sorted;
    int *band_ends;

    const WrPool *pool;
    size_t offset;
    WrFix top;
    int shift, bands;        /* a band is 1 << shift high */
    int band, first, second; /* the pair that was looked at last */
};

WrBroadphase *wr_broadphase_new(int capacity) {
    assert(capacity >= 0);
    WrBroadphase *phase = calloc(1, sizeof *phase);
    if (!phase) return NULL;
    size_t room = (size_t)capacity + 2;
    phase->capacity = capacity;
    phase->entries = calloc(room, ENTRIES_EACH * sizeof(Entry));
    phase->sorted = calloc(room, sizeof(Entry));
    phase->band_ends = calloc(room, sizeof(int));
    if (phase->entries && phase->sorted && phase->band_ends) return phase;
    wr_broadphase_free(phase);
    return NULL;
}

void wr_broadphase_free(WrBroadphase *phase) {
    if (!phase) return;
    free(phase->entries);
    free(phase->sorted);
    free(phase->band_ends);
    free(phase);
}

static char *item_at(const WrBroadphase *phase, int item) {
    return (char *)phase->pool->items + (size_t)item * phase->pool->item_size;
}

static const WrCollider *collider_at(const WrBroadphase *phase, int item) {
    return (const WrCollider *)(item_at(phase, item) + phase->offset);
}

static int band_of(const WrBroadphase *phase, WrFix y) {
    return (y - phase->top) >> phase->shift;
}

/* Turns the sizes of lists into the places where they start. */
static void sizes_to_starts(int *sizes, int count) {
    for (int i = 0, start = 0; i < count; i++) {
        int size = sizes[i];
        sizes[i] = start;
        start += size;
    }
}

static int digit_of(const Entry *entry, WrFix left, int place) {
    return (entry->bounds.low.x - left) >> place * DIGIT_BITS & (DIGITS - 1);
}

/* A radix sort by the left edge. Its three passes take the entries over into `sorted`. */
static void sort(WrBroadphase *phase, int count, WrFix left) {
    for (int place = 0; place < 3; place++) {
        const Entry *from = place == 1 ? phase->sorted : phase->entries;
        Entry *to = place == 1 ? phase->entries : phase->sorted;
        int starts[DIGITS] = {0};
        for (int i = 0; i < count; i++) starts[digit_of(&from[i], left, place)]++;
        sizes_to_starts(starts, DIGITS);
        for (int i = 0; i < count; i++) to[starts[digit_of(&from[i], left, place)]++] = from[i];
    }
}

static void fill_bands(WrBroadphase *phase, int count) {
    int *places = memset(phase->band_ends, 0, (size_t)phase->bands * sizeof(int));
    for (int pass = 0; pass < 2; pass++) { /* the first only counts */
        for (const Entry *entry = phase->sorted; entry < phase->sorted + count; entry++) {
            int last = band_of(phase, entry->bounds.high.y);
            for (int band = band_of(phase, entry->bounds.low.y); band <= last; band++) {
                if (pass == 1) phase->entries[places[band]] = *entry;
                places[band]++;
            }
        }
        if (pass == 0) sizes_to_starts(places, phase->bands);
    }
    assert(places[phase->bands - 1] <= ENTRIES_EACH * count);
}

void wr_broadphase_start(WrBroadphase *phase, const WrPool *pool, size_t offset) {
    assert(pool->count <= phase->capacity && offset + sizeof(WrCollider) <= pool->item_size);
    phase->pool = pool;
    phase->offset = offset;
    phase->bands = phase->band = phase->first = phase->second = 0;

    int count = 0;
    int64_t heights = 0;
    WrBounds world = {0};
    for (int item = 0; item < pool->count; item++) {
        const WrCollider *collider = collider_at(phase, item);
        if (!collider->group && !collider->mask) continue;
        WrBounds bounds = wr_collider_bounds(collider);
        world = count > 0 ? wr_bounds_join(world, bounds) : bounds;
        heights += bounds.high.y - bounds.low.y;
        phase->entries[count++] = (Entry){bounds, item};
    }
    if (count == 0) return;

    /* Twice the mean height puts most colliders in a single band. */
    int64_t needed = 2 * heights + world.high.y - world.low.y;
    for (phase->shift = 0; phase->shift < 30 && (int64_t)count << phase->shift < needed;)
        phase->shift++;
    phase->top = world.low.y;
    phase->bands = band_of(phase, world.high.y) + 1;
    sort(phase, count, world.low.x);
    fill_bands(phase, count);
}

static bool make_contact(const WrBroadphase *phase, int a, int b, WrContact *contact) {
    const WrCollider *first = collider_at(phase, a), *second = collider_at(phase, b);
    if (!(first->mask & second->group))
        return (second->mask & first->group) && make_contact(phase, b, a, contact);
    if (!wr_collider_overlaps(first, second)) return false;
    *contact = (WrContact){item_at(phase, a), item_at(phase, b), wr_pool_id(phase->pool, a),
                           wr_pool_id(phase->pool, b)};
    return contact->a_id != WR_NO_ID && contact->b_id != WR_NO_ID;
}

/* Goes on through the entries that start before the first one ends. */
static bool next_for_first(WrBroadphase *phase, WrContact *contact) {
    const Entry *a = &phase->entries[phase->first];
    const Entry *end = &phase->entries[phase->band_ends[phase->band]];
    for (const Entry *b = &phase->entries[phase->second + 1];
         b < end && b->bounds.low.x <= a->bounds.high.x; b++) {
        /* Two that share several bands are paired in the highest of them. */
        WrFix top = wr_max(a->bounds.low.y, b->bounds.low.y);
        if (top > wr_min(a->bounds.high.y, b->bounds.high.y) || band_of(phase, top) != phase->band)
            continue;
        phase->second = (int)(b - phase->entries);
        if (make_contact(phase, a->item, b->item, contact)) return true;
    }
    return false;
}

bool wr_broadphase_next(WrBroadphase *phase, WrContact *contact) {
    for (; phase->band < phase->bands; phase->band++)
        for (; phase->first < phase->band_ends[phase->band]; phase->second = ++phase->first)
            if (next_for_first(phase, contact)) return true;
    return false;
}
