/* The state of a dungeon run. Only this folder and its tests see it; everything else goes through
 * sim/game.h.
 *
 * A field is either saved by save/ or marked here as derived. */
#ifndef SIM_DUNGEON_RUN_H
#define SIM_DUNGEON_RUN_H

#include "sim/dungeon/actors/player.h"
#include "sim/dungeon/world/terrain.h"

/* Each sort of thing has a pool of its own, so no number of shots can crowd out the rest. */
enum {
    MOST_ROOMS = 32,
    MOST_ENEMIES = 128,
    MOST_SHOTS = 192,
    MOST_TRACES = 96,
    MOST_ENEMY_SHOTS = 128,
    MOST_STRIKES = 64,
    MOST_PATCHES = 48,
    MOST_HELPERS = 32,
    MOST_PICKUPS = 256, /* on a whole floor */
    MOST_STAIRWAYS = 2,
    COUNT_LIMIT = 1 << 30, /* where the clocks and tallies stop */
    MOST_DAMAGE = 10000000,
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
    STREAM_FEATURES,
    STREAM_HAZARDS,
    STREAM_STAIRWAYS,
    STREAM_MIRRORS,
    STREAM_TASTE,
} Stream;

/* What the players share. */
typedef struct {
    int coins, keys, bombs, oil;
} Purse;

typedef struct {
    WrPoint tile; /* in the boss's room */
    const FloorKind *to;
} Stairway;

struct Run {
    Setup setup;
    const Content *content;
    WrPathfinder *finder; /* scratch memory */

    /* Derived from the setup, all at once so that no step allocates. */
    WgFloor *floors[LAST_DEPTH];
    const Layout *dealt[LAST_DEPTH][MOST_ROOMS]; /* NULL for a bare room */
    Tier tier;                                   /* the sum of its rules */

    int depth;
    const FloorKind *floor;
    FloorKind odds; /* derived: the floor's numbers, as the tier makes them */
    WgRooms plan;   /* this floor and its doors */
    uint8_t doors[CHART_DOORS];
    Room rooms[MOST_ROOMS];
    int fights;    /* won on this floor */
    bool revealed; /* its whole map */
    int stairway_count;
    Stairway stairways[MOST_STAIRWAYS];

    int room;
    int room_ticks; /* since the slide ended */
    int slide, slide_facing;
    bool fighting;
    int wave;       /* of a challenge, from 1 */
    bool hazardous; /* the floor's hazard keeps coming in this fight */
    bool wounded;   /* anyone was, in this room */
    bool burrowing; /* only within a step */
    WrRng behaviour, kill_luck;

    Player players[MOST_PLAYERS];
    Purse purse;
    WrPool enemies, shots, traces, enemy_shots, strikes, patches, helpers; /* in this room */
    WrPool pickups; /* in all of the floor's rooms */

    int ticks;
    int victory; /* ticks until the run is won; 0 while the last boss lives */
    Outcome outcome;
    const char *cause;
    Tally tally;
    int met_count, entered_count;
    const Blurb **met; /* with space for all of the content */
    char entered[LAST_DEPTH * MOST_ROOMS][LAYOUT_NAME];

    /* None of this is saved. */
    DistanceField distances[MOST_PLAYERS + 1][2]; /* to each player or a decoy, on foot or flying */
    char lacking[ENTRY_NAME_SIZE];                /* what a save named, and the content has not */
    int event_count;                              /* of the last step */
    Event events[FRAME_EVENTS];
};

/* Visits the players who are in the game, or only those of them who have not fallen. */
#define FOR_PRESENT(player, run)                                                                   \
    for (Player * (player) = (Player *)(run)->players; (player) < (run)->players + MOST_PLAYERS;   \
         (player)++)                                                                               \
        if ((player)->present)
#define FOR_STANDING(player, run) FOR_PRESENT(player, run) if ((player)->health > 0)

static inline const Room *run_room(const Run *run) {
    return &run->rooms[run->room];
}

static inline const WrGrid *run_grid(const Run *run) {
    return &run_room(run)->grid;
}

static inline WgRoomKind run_room_kind(const Run *run, int room) {
    return run->plan.floor->rooms[room].kind;
}

static inline WrVec run_room_center(const Run *run) {
    return wr_tile_center((WrPoint){run_grid(run)->width / 2, run_grid(run)->height / 2});
}

void run_emit(Run *run, EventKind kind, const char *name, WrVec at, int amount);
/* The same for an event that concerns one seat. */
void run_emit_for(Run *run, int seat, EventKind kind, const char *name, WrVec at, int amount);
void run_count(Run *run, Stat stat, int amount);
void run_end(Run *run, Outcome outcome, const char *cause);
bool run_has_met(const Run *run, const Blurb *entry);
void run_meet(Run *run, const Blurb *entry);
/* A number for one `thing` (a tile or a mark) of the current room, to index a stream with. */
int run_stream_index(const Run *run, int thing);
WrRng run_stream(const Run *run, Stream stream, int index);

#endif
