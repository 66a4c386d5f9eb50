#include "sim/maze/things.h"

#include "sim/maze/walker.h"

#include <warren/rng.h>

#include <limits.h>
#include <stdlib.h>

enum { STREAM_THINGS = 1700, ANY_ZONE = -1, CANDIDATES = 8, GATE_LEEWAY = 6 };
enum { NEAREST_DEN = 4, FARTHEST_DEN = 26 }; /* steps from the entrance */

typedef struct {
    Things *things;
    Paths *paths;
    Search *search;
    WrRng rng;
    int32_t *depth; /* each cell's steps from the entrance */
} Placer;

/* Leaves in the search all that hangs together with the exit at a depth or beyond, and returns how
 * many passages lead out of that. */
static int cut_at(Placer *placer, int depth) {
    Search *search = placer->search;
    int ways_out = 0;
    search_start(search, placer->paths->exit);
    for (int cell; (cell = search_next(search)) != NO_CELL;) {
        EACH_LINK(link, placer->paths, cell) {
            if (placer->depth[link->to] >= depth)
                search_add(search, cell, link->to);
            else
                ways_out++;
        }
    }
    return ways_out;
}

/* Near `wanted`, the depth that needs the fewest gates. */
static int narrowest_cut(Placer *placer, int wanted, int leeway) {
    int best = wanted, fewest = INT_MAX;
    for (int i = 0; i <= 2 * leeway; i++) {
        int depth = wanted + (i % 2 ? -(i + 1) / 2 : i / 2), gates = cut_at(placer, depth);
        if (gates >= fewest) continue;
        fewest = gates;
        best = depth;
    }
    return best;
}

static bool place_gates(Placer *placer, int key, WrError *error) {
    Things *things = placer->things;
    Paths *paths = placer->paths;
    int stretch = placer->depth[paths->exit] / (things->twists.keys + 1);
    if (stretch < 2)
        return wr_fail(error, "the way out is too short for %d keys", things->twists.keys);
    int depth = narrowest_cut(placer, key * stretch + 1, wr_min((stretch - 2) / 2, GATE_LEEWAY));
    if (cut_at(placer, depth) > MOST_GATES)
        return wr_fail(error, "loops lead round key %d's gate in more than %d places", key,
                       MOST_GATES);

    for (int i = 0; i < placer->search->count; i++) {
        int cell = placer->search->order[i];
        things->zones[cell] = (uint8_t)key;
        EACH_LINK(link, paths, cell) {
            if (placer->depth[link->to] >= depth) continue;
            link->gate = paths_link(paths, link->to, cell)->gate = (uint8_t)key;
            things->passages[things->passage_count++] = (struct Passage){cell, link};
        }
    }
    return true;
}

static int toward_entrance(const Placer *placer, int cell) {
    const Link *link = placer->paths->links + placer->paths->cells[cell].first_link;
    while (placer->depth[link->to] >= placer->depth[cell]) link++;
    return link->to;
}

/* Leaves in the search each cell's steps from the nearest end or thing; with `off_route`, also from
 * the shortest way out. */
static void measure_space(Placer *placer, bool off_route) {
    const Paths *paths = placer->paths;
    Search *search = placer->search;
    search_start(search, paths->entrance);
    search_add(search, NO_CELL, paths->exit);
    for (int i = 0; i < placer->things->count; i++)
        search_add(search, NO_CELL, placer->things->list[i].cell);
    for (int cell = paths->exit; off_route && cell != paths->entrance;) {
        cell = toward_entrance(placer, cell);
        search_add(search, NO_CELL, cell);
    }
    search_everywhere(search, paths);
}

/* The loneliest of a few free cells drawn by lot; NO_CELL if there is none. */
static int draw_cell(Placer *placer, int zone, bool dead_end) {
    Search *search = placer->search;
    int count = 0, best = NO_CELL;
    for (int cell = 0; cell < placer->paths->count; cell++) {
        if (search->steps[cell] > 0 && (zone == ANY_ZONE || placer->things->zones[cell] == zone) &&
            (!dead_end || paths_ways(placer->paths, cell) == 1))
            search->route[count++] = cell;
    }
    for (int i = 0; count > 0 && i < CANDIDATES; i++) {
        int cell = search->route[wr_rng_below(&placer->rng, (uint32_t)count)];
        if (best == NO_CELL || search->steps[cell] > search->steps[best]) best = cell;
    }
    return best;
}

static bool place_things(Placer *placer, ThingKind kind, int count, WrError *error) {
    static const char *const nouns[] = {"keys", "lamps", "flasks"};
    Things *things = placer->things;
    for (int i = 0; i < count; i++) {
        int zone = kind == THING_KEY ? i : ANY_ZONE, cell = NO_CELL;
        for (int choosy = kind == THING_KEY; choosy >= 0 && cell == NO_CELL; choosy--) {
            measure_space(placer, choosy);
            if (kind != THING_FLASK) cell = draw_cell(placer, zone, true);
            if (cell == NO_CELL) cell = draw_cell(placer, zone, false);
        }
        if (cell == NO_CELL)
            return wr_fail(error, "the maze has no room for %d %s", count, nouns[kind]);
        things->list[things->count++] = (struct Thing){kind, cell};
    }
    return true;
}

/* Whether there is another way back up a drop, with only the keys that it took to get there. */
static bool leads_back(Placer *placer, int top, int bottom) {
    Search *search = placer->search;
    uint64_t keys = ((uint64_t)1 << placer->things->zones[top]) - 1;
    search_start(search, bottom);
    for (int cell; (cell = search_next(search)) != NO_CELL && search->steps[top] == NO_CELL;) {
        EACH_LINK(link, placer->paths, cell) {
            if (link_allows(link, keys)) search_add(search, cell, link->to);
        }
    }
    return search->steps[top] != NO_CELL;
}

static bool beside_drop(const Paths *paths, int cell) {
    EACH_LINK(link, paths, cell) {
        if (link->drop || link->cliff) return true;
    }
    return false;
}

static bool try_drop(Placer *placer, int top, Link *down) {
    Paths *paths = placer->paths;
    if (down->gate || down->tunnel || beside_drop(paths, top) || beside_drop(paths, down->to))
        return false;
    Link *up = paths_link(paths, down->to, top);
    up->cliff = true;
    down->drop = up->cliff = leads_back(placer, top, down->to);
    return down->drop;
}

/* Most drops face back toward the entrance, so that the plain way on is closed. */
static bool place_drops(Placer *placer, WrError *error) {
    Things *things = placer->things;
    Paths *paths = placer->paths;
    int placed = 0;
    for (int tries = 0; placed < things->twists.drops && tries < 4 * paths->count; tries++) {
        int top = (int)wr_rng_below(&placer->rng, (uint32_t)paths->count);
        if (paths_ways(paths, top) == 0) break;
        Link *down = paths->links + paths->cells[top].first_link +
                     wr_rng_below(&placer->rng, (uint32_t)paths_ways(paths, top));
        bool onward = placer->depth[down->to] > placer->depth[top];
        if ((onward && wr_rng_chance(&placer->rng, 70)) || !try_drop(placer, top, down)) continue;
        things->passages[things->passage_count++] = (struct Passage){top, down};
        placed++;
    }
    return placed == things->twists.drops ||
           wr_fail(error, "the maze's loops have room for %d drops, not %d", placed,
                   things->twists.drops);
}

static bool place_all(Placer *placer, WrError *error) {
    Things *things = placer->things;
    Twists twists = things->twists;
    search_start(placer->search, placer->paths->entrance);
    search_everywhere(placer->search, placer->paths);
    for (int cell = 0; cell < placer->paths->count; cell++)
        placer->depth[cell] = placer->search->steps[cell];

    for (int key = 1; key <= twists.keys; key++)
        if (!place_gates(placer, key, error)) return false;
    if (!place_things(placer, THING_KEY, twists.keys, error) ||
        !place_things(placer, THING_LAMP, twists.lamps, error) ||
        !place_things(placer, THING_FLASK, twists.flasks, error) || !place_drops(placer, error))
        return false;
    if (!twists.stoat) return true;

    /* The den is on the way out, so that the stoat is met and not just left behind. */
    int cell = placer->paths->exit, depth = wr_min(placer->depth[cell] / 2, FARTHEST_DEN);
    while (placer->depth[cell] > depth || things->zones[cell] > 0)
        cell = toward_entrance(placer, cell);
    things->den = cell;
    return placer->depth[cell] >= NEAREST_DEN ||
           wr_fail(error, "the way out is too short for the stoat");
}

bool things_place(Things *things, Paths *paths, Twists twists, uint64_t seed, Search *search,
                  WrError *error) {
    *things = (Things){.twists = twists, .zones = calloc((size_t)paths->count, 1)};
    Placer placer = {things, paths, search, wr_rng_stream(seed, STREAM_THINGS, 0),
                     calloc((size_t)paths->count, sizeof *placer.depth)};
    bool placed = things->zones && placer.depth
                      ? place_all(&placer, error)
                      : wr_fail(error, "there is not enough memory for the maze");
    free(placer.depth);
    return placed;
}

void things_close(Things *things) {
    free(things->zones);
}

int things_find(const Things *things, const Pack *pack, int cell) {
    for (int i = 0; i < things->count; i++)
        if (things->list[i].cell == cell && !(pack->taken >> i & 1)) return i;
    return NO_THING;
}

int pack_enter(Pack *pack, const Things *things, int cell) {
    int found = things_find(things, pack, cell);
    pack->oil = wr_max(pack->oil - 1, 0);
    if (found == NO_THING) return found;
    pack->taken |= (uint64_t)1 << found;
    if (things->list[found].kind == THING_FLASK) pack->oil = FULL_OIL;
    return found;
}

int pack_count(const Pack *pack, const Things *things, ThingKind kind) {
    int count = 0;
    for (int i = 0; i < things->count; i++)
        count += things->list[i].kind == kind && pack->taken >> i & 1;
    return count;
}

bool pack_wants(const Pack *pack, const Things *things, const Paths *paths, int cell) {
    if (cell == paths->exit) return pack_opens_exit(pack, things);
    int found = things_find(things, pack, cell);
    return found != NO_THING && things->list[found].kind != THING_FLASK;
}

int pack_light(const Pack *pack, const Things *things) {
    if (things->twists.flasks == 0) return LANTERN_STEPS;
    return 1 + (pack->oil * (BRIGHTEST_STEPS - 1) + FULL_OIL - 1) / FULL_OIL;
}

void pack_look(const Pack *pack, const Paths *paths, int cell, int steps, Search *search) {
    search_start(search, cell);
    while ((cell = search_next(search)) != NO_CELL && search->steps[cell] < steps) {
        EACH_LINK(link, paths, cell) {
            if (link->cliff || link_allows(link, pack->taken)) search_add(search, cell, link->to);
        }
    }
}
