/* The autoplayer. It keeps nothing from one tick to the next: it looks at the room and the map,
 * makes a wish (fight.c, explore.c), and bends it to keep out of harm (dodge.c).
 *
 * It is meant to play like a decent person at a keyboard, so that its results say something about
 * the balance: it fires in eight directions, is slow to notice things, and now and then does not
 * notice them at all. */
#ifndef SIM_DUNGEON_AUTOPLAY_AUTOPLAY_H
#define SIM_DUNGEON_AUTOPLAY_AUTOPLAY_H

#include "sim/dungeon/run.h"

enum {
    THINK_TICKS = 4, /* between decisions; in between, its hands stay where they are */
    UNREACHABLE = 10000,

    /* Besides the room's own GROUND_ flags: something that it would rather not touch. */
    GROUND_SHUNNED = 1 << 7,
    STOPS_CAREFUL = STOPS_WALKER | GROUND_SPIKES | GROUND_STAIRS | GROUND_SHUNNED,
};

typedef struct {
    WrVec way; /* to walk, of length 1 at most */
    WrVec aim; /* zero to hold fire */
    bool bomb;
} Wish;

/* The room, with the steps from the player to each tile. */
typedef struct {
    const Run *run;
    uint8_t ground[ROOM_TILES];
    WrGrid grid;
    uint8_t mask;
    int32_t steps[ROOM_TILES];
} Outlook;

/* route.c */
void outlook_take(Outlook *outlook, const Run *run);
/* To the tile of `at` itself, or UNREACHABLE. */
int outlook_steps(const Outlook *outlook, WrVec at);
/* The way to walk toward `goal`, which may be on a blocked tile. It looks again, less carefully,
 * if it must. */
WrVec outlook_way(Outlook *outlook, WrVec goal);

/* fight.c */
Wish autoplay_fight(Outlook *outlook);

/* explore.c */
Wish autoplay_explore(Outlook *outlook);
bool autoplay_wants(const Run *run, const Pickup *pickup);

/* dodge.c */
WrVec autoplay_dodge(const Outlook *outlook, WrVec way);

#endif
