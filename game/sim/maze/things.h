/* What a level's twists put into its maze, and what a walker carries away.
 *
 * No level can become unwinnable. Key k lies before gate k and behind gate k - 1, and a passage
 * becomes a drop only if, with any number of keys, all that can be reached can also be left. */
#ifndef SIM_MAZE_THINGS_H
#define SIM_MAZE_THINGS_H

#include "content/level.h"
#include "sim/maze/paths.h"

enum {
    MOST_THINGS = MOST_KEYS + MOST_LAMPS + MOST_FLASKS,
    MOST_GATES = 8, /* for one key, where loops lead round a single one */
    FULL_OIL = 70,  /* steps */
    LANTERN_STEPS = 3,
    BRIGHTEST_STEPS = 5,
    NO_THING = -1,
};

typedef enum { THING_KEY, THING_LAMP, THING_FLASK } ThingKind;

typedef struct {
    Twists twists;
    int count, passage_count;
    struct Thing {
        ThingKind kind;
        int cell;
    } list[MOST_THINGS]; /* the keys come first, in order */
    struct Passage {
        int cell;
        const Link *link;
    } passages[MOST_KEYS * MOST_GATES + MOST_ONE_WAYS]; /* those with a gate or a drop */
    int den;                                            /* the stoat's */
    uint8_t *zones;                                     /* the last gate before each cell */
} Things;

/* Marks the gates and drops in `paths`. False, and why, if the maze has no room for a twist. */
bool things_place(Things *things, Paths *paths, Twists twists, uint64_t seed, Search *search,
                  WrError *error);
void things_close(Things *things);

typedef struct {
    uint64_t taken; /* bit i is list[i], so it also serves as the keys held */
    int oil;
} Pack;

/* What lies in a cell that this pack does not have yet, or NO_THING. */
int things_find(const Things *things, const Pack *pack, int cell);

/* A step into a cell: burns oil, and takes or lights what is there. Returns that, or NO_THING. */
int pack_enter(Pack *pack, const Things *things, int cell);

int pack_count(const Pack *pack, const Things *things, ThingKind kind);

static inline bool pack_opens_exit(const Pack *pack, const Things *things) {
    return pack_count(pack, things, THING_LAMP) == things->twists.lamps;
}

/* Whether a cell has a key, a dark lamp or the open exit. */
bool pack_wants(const Pack *pack, const Things *things, const Paths *paths, int cell);

/* How many steps along the passages the lantern shines. */
int pack_light(const Pack *pack, const Things *things);

/* Leaves in `search` the cells within `steps` of one, as far as shut gates. */
void pack_look(const Pack *pack, const Paths *paths, int cell, int steps, Search *search);

#endif
