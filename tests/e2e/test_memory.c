/* What the whole game asks of the heap. This program supplies malloc and its kin, on top of
 * glibc's, so it also sees what the libraries allocate. */
#include "e2e/player.h"

#include "app/app.h"
#include "scenes/dungeon/floor.h"
#include "scenes/dungeon/setup.h"
#include "scenes/maze/setup.h"
#include "scenes/menus/replays.h"
#include "scenes/menus/settings.h"
#include "scenes/menus/title.h"
#include "scenes/play/mode.h"
#include "scenes/play/pause.h"
#include "scenes/play/start.h"

#include <malloc.h>

enum { MINUTE = 60 * WR_TICKS_PER_SECOND };

void *glibc_malloc(size_t size) __asm__("__libc_malloc");
void *glibc_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *glibc_realloc(void *memory, size_t size) __asm__("__libc_realloc");
void *counted_malloc(size_t size) __asm__("malloc");
void *counted_calloc(size_t count, size_t size) __asm__("calloc");
void *counted_realloc(void *memory, size_t size) __asm__("realloc");

/* By thread, since the one that writes the saves may allocate as it likes. */
static _Thread_local int allocations;

void *counted_malloc(size_t size) {
    allocations++;
    return glibc_malloc(size);
}

void *counted_calloc(size_t count, size_t size) {
    allocations++;
    return glibc_calloc(count, size);
}

void *counted_realloc(void *memory, size_t size) {
    allocations++;
    return glibc_realloc(memory, size);
}

/* A hidden window runs its ticks, several to a frame, and draws nothing. */
static void hide(Player *player, bool hidden) {
    player->program.app->window.unseen = hidden;
}

static int saved_at(const Player *player) {
    const Shell *shell = &player->program.shell;
    SaveInfo save;
    assert_true(store_saved(shell->store, game_setup(current_game(&shell->current))->kind, &save));
    return save.ticks;
}

/* Plays a game to its end, recorded and with its view and sounds running. Only a tick that saves
 * the game, at a door, may allocate. */
static void check_ticks(const char *options, int least_ticks) {
    Player *player = player_launch(options);
    assert_true(allocations > 0); /* so the counter works */
    hide(player, true);
    player_wait(player, 2);

    int checked = 0;
    while (player_sees(player)->tick < 20 * MINUTE) {
        int tick = player_sees(player)->tick, saved = saved_at(player);
        allocations = 0;
        player_wait(player, 1);
        if (player_sees(player)->values[VALUE_OUTCOME] != OUTCOME_PLAYING) break;
        if (saved_at(player) != saved) continue;
        if (allocations > 0) fail_msg("%d allocations just after tick %d", allocations, tick);
        checked += player_sees(player)->tick - tick;
    }
    assert_true(checked >= least_ticks);
    player_quit(player);
}

TEST(a_tick_of_a_maze_allocates_nothing) {
    check_ticks("--scene maze --algo backtracker --size 60 --seed 1 --autoplay", MINUTE);
}

TEST(a_tick_of_a_dungeon_allocates_nothing) {
    check_ticks("--scene dungeon --seed 1 --autoplay", 2 * MINUTE);
}

/* One visit: the scene is drawn once, and then runs unseen. */
static void stay(Player *player, const char *scene, int ticks) {
    WrApp *app = player->program.app;
    uint64_t end = wr_app_ticks(app) + (uint64_t)ticks;
    do player_wait(player, 1);
    while (app->stack.darkening);
    assert_string_equal(player_scene(player), scene);
    hide(player, false);
    player_wait(player, 1);
    hide(player, true);
    while (wr_app_ticks(app) < end) player_wait(player, 1);
}

static void visit(Player *player, const WrScene *scene, int ticks) {
    WrApp *app = player->program.app;
    const char *beneath = player_scene(player);
    wr_scene_push(app, scene, NULL);
    stay(player, scene->name, ticks);
    wr_scene_pop(app);
    stay(player, beneath, ticks);
}

enum { LAPS = 50, CHANGES_A_LAP = 20, STAY = 60 * MINUTE / (LAPS * CHANGES_A_LAP) };

/* From the title through every menu and a game of each kind, and back. */
static void run_lap(Player *player, int lap) {
    static const WrScene *const menus[] = {&maze_setup_scene, &dungeon_setup_scene, &floor_scene,
                                           &replays_scene, &settings_scene};
    WrApp *app = player->program.app;
    for (int i = 0; i < WR_COUNT(menus); i++) visit(player, menus[i], STAY);
    for (GameKind kind = 0; kind < GAME_KINDS; kind++) {
        Setup setup = setup_default(kind);
        setup.seed = (uint64_t)lap;
        setup.maze = (WgMazeDesc){.algorithm = lap % WG_ALGORITHM_COUNT, .width = 100};
        setup.depth = 1 + lap % LAST_DEPTH;
        play_start_now(app, &setup);
        stay(player, play_mode(kind)->scene->name, STAY);
        visit(player, &pause_scene, STAY);
        if (kind == GAME_DUNGEON) visit(player, play_mode(kind)->map_scene, STAY);
        play_leave_to_title(app);
        stay(player, "title", STAY);
    }
}

/* Without the scenes, which hold more or less according to what they show. */
static size_t bytes_held(Player *player) {
    static const WrScene blank = {.name = "blank"};
    wr_scene_reset(player->program.app, &blank, NULL);
    stay(player, "blank", 1);
    struct mallinfo2 heap = mallinfo2();
    wr_scene_reset(player->program.app, &title_scene, NULL);
    stay(player, "title", 1);
    return heap.uordblks + heap.hblkhd;
}

/* A sheet's mirrored and flashing copies are made when first drawn, and a kind of floor's art when
 * it is first met, which takes some laps. */
TEST(memory_stays_flat_for_an_hour_with_a_thousand_scene_changes) {
    enum { SETTLING_LAPS = 25, LEEWAY = 64 * 1024 };
    Player *player = player_launch("--autoplay --seed 1");
    size_t settled = 0;
    for (int lap = 0; lap < LAPS; lap++) {
        if (lap == SETTLING_LAPS) settled = bytes_held(player);
        run_lap(player, lap);
    }
    assert_true(wr_app_ticks(player->program.app) >= 60 * MINUTE);
    assert_in_range(bytes_held(player), 1, settled + LEEWAY);
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tick_of_a_maze_allocates_nothing),
        cmocka_unit_test(a_tick_of_a_dungeon_allocates_nothing),
        cmocka_unit_test(memory_stays_flat_for_an_hour_with_a_thousand_scene_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
