/* The autoplayer. It keeps nothing from one tick to the next: it looks at the room and the map,
 * forms an intent (fight.c, explore.c), and bends it to keep out of harm (dodge.c).
 *
 * It is meant to play like a decent person at a keyboard, so that its results say something about
 * the balance: it fires in eight directions, is slow to notice things, and now and then does not
 * notice them at all. */
#ifndef SIM_DUNGEON_AUTOPLAY_AUTOPLAY_H
#define SIM_DUNGEON_AUTOPLAY_AUTOPLAY_H

#include "sim/dungeon/loot/pickups.h"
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
    int buttons;
} Intent;

/* The room, with the steps from one player to each tile. */
typedef struct {
    const Run *run;
    const Player *player;
    uint8_t ground[ROOM_TILES];
    WrGrid grid;
    uint8_t mask;
    bool measured; /* the steps are found when first asked for, as a straight lane needs none */
    int32_t steps[ROOM_TILES];
} RoomView;

Commands run_autoplay(const Run *run);

/* route.c */
void room_view_take(RoomView *view, const Run *run, const Player *player);
/* To the tile of `at` itself, or UNREACHABLE. */
int room_view_steps(RoomView *view, WrVec at);
/* The way to walk toward `goal`, which may be on a blocked tile. It looks again, less carefully,
 * if it must. */
WrVec room_view_way(RoomView *view, WrVec goal);

/* fight.c */
Intent autoplay_fight(RoomView *view);

/* explore.c */
Intent autoplay_explore(RoomView *view);

/* wants.c */
/* How much it likes an entry in this run, from 0 to 99. */
int autoplay_taste(const Run *run, const Blurb *entry);
bool autoplay_wants(const Run *run, const Player *player, const Pickup *pickup);
bool autoplay_wants_tool_used(const Run *run, const Player *player);

/* dodge.c */
void autoplay_dodge(const RoomView *view, Intent *intent);

#endif
