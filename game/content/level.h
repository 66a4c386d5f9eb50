/* What a maze may have beyond its walls. A setup holds all of this by value, so that a saved game
 * or a replay needs no file. */
#ifndef CONTENT_LEVEL_H
#define CONTENT_LEVEL_H

#include <warren/base.h>

enum { MASK_CELLS = 256 * 256 };

/* The outline that a maze is cut to. With no width, there is none. */
typedef struct {
    char name[32];
    int width, height;
    uint8_t absent[MASK_CELLS / 8]; /* a bit for each cell, row by row */
} Mask;

static inline bool mask_lacks(const Mask *mask, int index) {
    return mask->absent[index / 8] >> index % 8 & 1;
}

static inline void mask_remove(Mask *mask, int index) {
    mask->absent[index / 8] |= (uint8_t)(1 << index % 8);
}

enum { MOST_KEYS = 4, MOST_LAMPS = 12, MOST_FLASKS = 16, MOST_ONE_WAYS = 60, FASTEST_STOAT = 90 };

typedef struct {
    int keys;   /* each opens the gates to the next */
    int lamps;  /* to be lit before the exit opens */
    int flasks; /* of oil; with any, the lantern burns down */
    int drops;  /* passages that go one way */
    int stoat;  /* the chaser's speed, in percent of the player's; 0 for none */
} Twists;

/* Files hold these numbers. */
typedef enum {
    SCENERY_BRICK,
    SCENERY_GARDEN,
    SCENERY_HIVE,
    SCENERY_FROST,
    SCENERY_STARS,
    SCENERY_COUNT
} MazeScenery;

static inline const char *scenery_name(MazeScenery scenery) {
    static const char *const names[SCENERY_COUNT] = {"brick", "garden", "hive", "frost", "stars"};
    return names[scenery];
}

/* In the order of WgEnds, and then NULL. */
static inline const char *const *ends_names(void) {
    static const char *const names[] = {"usual", "corners", "farthest", "border", NULL};
    return names;
}

enum { LEVEL_MAX_SIDE = 64, MOST_LEVELS = 240 };

typedef struct {
    int number;    /* its place in the journey, from 1; 0 in free play, where all the rest is 0 */
    char name[40]; /* what the profile knows it by */
    char title[32];
    char advice[200]; /* how its algorithm's habit helps */
    MazeScenery scenery;
    Twists twists;
    bool modded; /* a mod's file gave it */
} Level;

#endif
