/* The state of a dungeon run. Only this folder
 * and its tests see it; everything else goes through sim/game.h.
 *
 * A field is either saved by save.c or marked here as derived. */
#ifndef SIM_DUNGEON_RUN_H
#define SIM_DUNGEON_RUN_H

#include "sim/dungeon/actors/player.h"
#include "sim/dungeon/world/terrain.h"

/* Each sort of thing has a pool of its own, so no number of shots can crowd out the rest. */
enum {
    MOST_ROOMS = 32,
    MOST_ENEMIES = 128,
    MOST_SHOTS = 128,
    MOST_ENEMY_SHOTS = 128,
    MOST_STRIKES = 32,
    MOST_PICKUPS = 256,    /* on a whole floor */
    COUNT_LIMIT = 1 << 30, /* where the clocks and tallies stop */
};

/* Each concern draws from its own stream, so opening a chest never changes the next floor. */
typedef enum {
    STREAM_LAYOUTS = 100, /* lower purposes are the generator's */
    STREAM_BOSSES,
    STREAM_ENEMIES,
    STREAM_BEHAVIOUR,
    STREAM_ITEMS,
    STREAM_FINDS,
    STREAM_REWARDS,
    STREAM_KILLS,
    STREAM_CHESTS,
    STREAM_ROCKS,
} Stream;

struct Run {
    Setup setup;
    const Content *content;
    const LayoutSet *layouts;
    WgFloor *floors[LAST_DEPTH]; /* derived from the seed, all at once so no step allocates */
    WrPathfinder *finder;        /* scratch memory */

    int depth;
    WgRooms plan; /* this floor and its doors */
    uint8_t doors[CHART_DOORS];
    Room rooms[MOST_ROOMS];
    int fights; /* won on this floor */

    int room;
    int room_ticks; /* since the slide ended */
    int slide, slide_facing;
    bool fighting;
    WrRng behaviour, kill_luck;

    Player player;
    WrPool enemies, shots, enemy_shots, strikes; /* in this room */
    WrPool pickups;                              /* in all of the floor's rooms */

    int ticks;
    int victory; /* ticks until the run is won; 0 while the last boss lives */
    Outcome outcome;
    const char *cause;
    Tally tally;

    DistanceField distances[2]; /* derived: for walkers and for flyers */
    int event_count;            /* of the last step; not saved */
    Event events[FRAME_EVENTS];
};

const LayoutSet *content_rooms(const Content *content);

static inline const Room *run_room(const Run *run) {
    return &run->rooms[run->room];
}

static inline const WrGrid *run_grid(const Run *run) {
    return &run_room(run)->grid;
}

static inline WgRoomKind run_room_kind(const Run *run, int room) {
    return run->plan.floor->rooms[room].kind;
}

void run_emit(Run *run, EventKind kind, const char *name, WrVec at, int amount);
void run_count(Run *run, Stat stat, int amount);
void run_end(Run *run, Outcome outcome, const char *cause);
/* A number for one `thing` (a tile or a mark) of the current room, to index a stream with. */
int run_stream_index(const Run *run, int thing);
WrRng run_stream(const Run *run, Stream stream, int index);

#endif
