/* A run to set scenes in. Its rooms are bare unless a test paints them, and every step is checked
 * against the invariants. */
#ifndef TESTS_DUNGEON_ARENA_H
#define TESTS_DUNGEON_ARENA_H

#include "invariants.h"
#include "samples.h"
#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/loot/pickups.h"
#include "sim/dungeon/world/floors.h"
#include "unit.h"

typedef struct {
    Run *run;
    Watch watch;
    int told[EVENT_COUNT];     /* how many of each event there have been */
    Event latest[EVENT_COUNT]; /* and the last of each */
    bool immortal;             /* the players are healed before each step */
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

/* Starts afresh, and returns the new run. With no content, it is the shipped, without rooms. */
Run *arena_restart(Arena *arena, uint64_t seed, int depth, const Content *content);
Run *arena_start(Arena *arena, Setup setup, const Content *content);

static const Command STILL = {0}, GO_RIGHT = {.move_x = COMMAND_FULL},
                     FIRE_RIGHT = {.aim_x = COMMAND_FULL}, DROP_BOMB = {.buttons = BUTTON_BOMB},
                     USE_TOOL = {.buttons = BUTTON_TOOL},
                     HOP_RIGHT = {.move_x = COMMAND_FULL, .buttons = BUTTON_HOP};

void arena_step(Arena *arena, Command command, int ticks);
void arena_step_both(Arena *arena, Commands commands, int ticks);
/* Steps until the event is told, and returns the ticks that took. Fails after `limit`. */
int arena_until(Arena *arena, Command command, EventKind kind, int limit);
/* Fires once to the right and waits until no shot is left. */
void arena_shoot(Arena *arena);

static inline WrVec spot(int x, int y) {
    return wr_tile_center((WrPoint){x, y});
}

void arena_paint(Arena *arena, WrRect area, Tile tile);
Tile arena_tile(const Arena *arena, int x, int y);
/* An item, a blessing, a weapon or a tool. */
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

static inline int count_of(EntryKind kind) {
    return content_count(shipped_entries(), kind);
}

static inline const Item *item_at(int index) {
    return content_at(shipped_entries(), ENTRY_ITEM, index);
}

/* These fail the test if there is none. */
const Item *item_named(const char *name);
const EnemyKind *enemy_named(const char *name);

static inline void slay(Run *run, Enemy *enemy) {
    enemy_hurt(run, enemy, (Blow){0, enemy->health});
}

static inline void shoot_from(Run *run, const Enemy *enemy, WrVec velocity) {
    hazards_shoot(run, (Barrage){enemy->kind, enemy->at, velocity, wr_vec_length(velocity), 1});
}

static inline int damage_done(const Enemy *enemy) {
    return enemy->max_health - enemy->health;
}

/* That a length is `hundredths` of a tile, give or take `slack` of them. */
#define assert_tiles(length, hundredths, slack)                                                    \
    assert_in_range((int64_t)(length)*100 / WR_FIX_ONE + 100000, (hundredths) - (slack) + 100000,  \
                    (hundredths) + (slack) + 100000)

/* The groups of tests, one to a file. Each returns the number that failed. */
int test_answers(void);
int test_gear(void);
int test_party(void);
int test_risks(void);
int test_enemies(void);
int test_items(void);
int test_loot(void);
int test_player(void);
int test_save(void);
int test_travel(void);
int test_autoplay(void);
int test_erratic(void);

#endif
