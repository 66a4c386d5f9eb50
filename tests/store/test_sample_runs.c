/* Runs that release 1 saved in the thick of things, and a profile with unlocks. Each save came from
 * `warren --headless --autoplay --scene dungeon --seed SEED --ticks TICK`, and the profile from
 * seeds 8, 1 and 2 and a maze played to their ends. The figures here are what that release held. */
#include "store/desk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <warren/file.h>

typedef struct {
    const char *file, *seed;
    int tick, depth, room;
    WrPoint player; /* in FRAME_UNITs */
    int health, max_health, coins, keys, bombs, kills;
    int enemy_shots, boss_health, boss_max_health;
    const char *items;
} SavedRun;

/* clang-format off */
static const SavedRun saved_runs[] = {
    {"fight.save",   "8", 8151,  2, 2, {496, 159}, 7, 8, 8,  1, 0, 32,  4, 0, 0,
     "forked-twig acorn lodestone "},
    {"boss.save",    "3", 4995,  1, 6, {522, 407}, 6, 6, 5,  2, 0, 27,  0, 3870, 10670,
     "millstone frost-bell "},
    {"floor-5.save", "3", 42991, 5, 5, {481, 94}, 8, 8, 12, 4, 5, 302, 3, 0, 0,
     "millstone frost-bell honeycomb tin-helmet ember eel-tail swift-boots forked-twig key-ring "
     "whetstone lodestone bomb-bag hand-mirror lamp-oil "},
};
/* clang-format on */

static void install(Desk *desk, const char *sample, const char *name) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/1.0-runs/%s", getenv("WARREN_SAMPLES"), sample);
    size_t size = 0;
    void *bytes = wr_file_read(path.text, MEGABYTE, &size, NULL);
    assert_non_null(bytes);
    desk_clear(desk);
    desk_write(desk, name, bytes, size);
    free(bytes);
    desk_reopen(desk, NULL);
}

static void check_frame(const Frame *frame, const SavedRun *saved) {
    assert_int_equal(frame->tick, saved->tick);
    assert_int_equal(frame->sprites[0].x, saved->player.x);
    assert_int_equal(frame->sprites[0].y, saved->player.y);
    const int expected[][2] = {
        {VALUE_DEPTH, saved->depth},
        {VALUE_ROOM, saved->room},
        {VALUE_HEALTH, saved->health},
        {VALUE_MAX_HEALTH, saved->max_health},
        {VALUE_COINS, saved->coins},
        {VALUE_KEYS, saved->keys},
        {VALUE_BOMBS, saved->bombs},
        {VALUE_KILLS, saved->kills},
        {VALUE_BOSS_HEALTH, saved->boss_health},
        {VALUE_BOSS_MAX_HEALTH, saved->boss_max_health},
    };
    for (int i = 0; i < WR_COUNT(expected); i++)
        assert_int_equal(frame->values[expected[i][0]], expected[i][1]);

    char items[512] = "";
    for (int i = 0, length = 0; i < frame->item_count; i++)
        length += snprintf(items + length, sizeof items - (size_t)length, "%s ", frame->items[i]);
    assert_string_equal(items, saved->items);

    int enemy_shots = 0;
    for (int i = 0; i < frame->sprite_count; i++)
        enemy_shots += strcmp(frame->sprites[i].name, "enemy-shot") == 0;
    assert_int_equal(enemy_shots, saved->enemy_shots);
    assert_non_null(memchr(frame->tiles, TILE_DOOR_SHUT, (size_t)frame->width * frame->height));
}

DESK_TEST(a_run_saved_in_a_fight_goes_on_from_there) {
    enum { A_WHILE = 20 * 60 };
    for (const SavedRun *saved = saved_runs; saved < saved_runs + WR_COUNT(saved_runs); saved++) {
        install(desk, saved->file, "dungeon.save");
        Session *session = desk_continue(desk, GAME_DUNGEON);
        Game *game = session_game(session);
        assert_string_equal(game_setup(game)->seed_text, saved->seed);
        check_frame(game_frame(game), saved);

        autoplay(session, A_WHILE);
        assert_true(game_frame(game)->values[VALUE_KILLS] > saved->kills);
        int ticks = game_outcome(game) == OUTCOME_PLAYING ? game_ticks(game) : -1;
        session_close(session);
        assert_int_equal(desk_saved_tick(desk, GAME_DUNGEON), ticks);
        assert_string_equal(desk_notices(desk), "");
    }
}

DESK_TEST(a_profile_keeps_every_total_and_unlock) {
    static const int totals[] = {
        [STAT_RUNS] = 3,      [STAT_WINS] = 2,    [STAT_DEEPEST] = 5,    [STAT_KILLS] = 1043,
        [STAT_BOSSES] = 13,   [STAT_ROOMS] = 164, [STAT_SECRETS] = 13,   [STAT_ITEMS] = 45,
        [STAT_COINS] = 261,   [STAT_ROCKS] = 10,  [STAT_PURCHASES] = 17, [STAT_MAZES] = 1,
        [STAT_SECONDS] = 2569};
    static const char *const earned[] = {"storm-jar",  "wishbone",     "bramble",
                                         "ghost-veil", "lucky-clover", "snail-shell",
                                         "coin-purse", "twin-wick",    "old-map"};
    install(desk, "unlocks.profile", "player.profile");
    assert_memory_equal(store_totals(desk->store)->counts, totals, sizeof totals);
    Unlocks unlocks = store_unlocks(desk->store, desk->content);
    for (int i = 0; i < WR_COUNT(earned); i++)
        assert_true(unlocks_allow(&unlocks, desk->content, earned[i]));
    assert_false(unlocks_allow(&unlocks, desk->content, "flick"));
    Setup classic = setup_default(GAME_MAZE);
    assert_int_equal(store_best_ticks(desk->store, &classic), 264);
    assert_string_equal(desk_notices(desk), "");
}

int run_sample_run_tests(void) {
    const struct CMUnitTest tests[] = {
        DESK_CASE(a_run_saved_in_a_fight_goes_on_from_there),
        DESK_CASE(a_profile_keeps_every_total_and_unlock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
