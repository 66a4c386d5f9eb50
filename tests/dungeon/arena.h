/* A run to set scenes in. Its rooms are bare unless a test paints them, and every step is checked
 * against the invariants. */
#ifndef TESTS_DUNGEON_ARENA_H
#define TESTS_DUNGEON_ARENA_H

#include "invariants.h"
#include "sim/dungeon/actors/enemies.h"
#include "unit.h"

typedef struct {
    Run *run;
    Watch watch;
    int told[EVENT_COUNT];     /* how many of each event there have been */
    Event latest[EVENT_COUNT]; /* and the last of each */
    bool immortal;             /* the player is healed before each step */
    Frame frame;
} Arena;

/* A test gets an arena on floor 1 of seed 1, with the player in the middle of the start room and
 * the half second of grace gone by. List it as ARENA(name). */
#define ARENA_TEST(name)                                                                           \
    static void name##_in(Arena *arena, Run *run);                                                 \
    static void name(void **state) {                                                               \
        name##_in(*state, ((Arena *)*state)->run);                                                 \
    }                                                                                              \
    static void name##_in(Arena *arena __attribute__((unused)), Run *run __attribute__((unused)))
#define ARENA(name) cmocka_unit_test_setup_teardown(name, arena_set_up, arena_tear_down)

int arena_set_up(void **state);
int arena_tear_down(void **state);

/* Starts afresh, and returns the new run. */
Run *arena_restart(Arena *arena, uint64_t seed, int depth, const LayoutSet *layouts);

static const Command STILL = {0}, GO_RIGHT = {.move_x = COMMAND_FULL},
                     FIRE_RIGHT = {.aim_x = COMMAND_FULL}, DROP_BOMB = {.buttons = BUTTON_BOMB};

void arena_step(Arena *arena, Command command, int ticks);
/* Steps until the event is told, and returns the ticks that took. Fails after `limit`. */
int arena_until(Arena *arena, Command command, EventKind kind, int limit);
/* Fires once to the right and waits until no shot is left. */
void arena_shoot(Arena *arena);

static inline WrVec spot(int x, int y) {
    return wr_tile_center((WrPoint){x, y});
}

void arena_paint(Arena *arena, WrRect area, Tile tile);
Tile arena_tile(const Arena *arena, int x, int y);
void arena_give(Arena *arena, const char *item);
Enemy *arena_spawn(Arena *arena, const char *kind, WrVec at);
/* A rooted enemy that never wakes and takes any number of hits. */
Enemy *arena_dummy(Arena *arena, WrVec at);
void arena_kill_all(Arena *arena);

/* Stands the player inside the door that leads to the room of a kind, in a neighbour that has been
 * cleared, and returns the command that walks through it. */
Command arena_face_room(Arena *arena, WgRoomKind kind);

const Frame *arena_frame(Arena *arena);
/* The first sprite of that name in the frame, or NULL. */
const Sprite *arena_sprite(Arena *arena, const char *name);
uint64_t run_hash(Run *run);

static inline int damage_done(const Enemy *enemy) {
    return enemy->max_health - enemy->health;
}

/* That a length is `hundredths` of a tile, give or take `slack` of them. */
#define assert_tiles(length, hundredths, slack)                                                    \
    assert_in_range((int64_t)(length)*100 / WR_FIX_ONE + 100000, (hundredths) - (slack) + 100000,  \
                    (hundredths) + (slack) + 100000)

/* The groups of tests, one to a file. Each returns the number that failed. */
int test_content(void);
int test_enemies(void);
int test_items(void);
int test_loot(void);
int test_player(void);
int test_save(void);
int test_travel(void);
int test_autoplay(void);
int test_erratic(void);

#endif
