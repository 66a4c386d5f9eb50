/* The whole game with nothing but a gamepad, and then with everything at random. */
#include "e2e/player.h"

#include "app/app.h"
#include "saves/replay_library.h"
#include "scenes/dungeon/homecoming.h"
#include "scenes/maze/ghost.h"
#include "sim/maze/score.h"

#include <warren/rng.h>

#include <stdlib.h>
#include <string.h>

static void push_sticks(Player *player, Command command) {
    /* The aim is only a direction, and may be short enough to fall within the dead zone. */
    WrVec aim = wr_vec_resize((WrVec){command.aim_x * 256, command.aim_y * 256}, INT16_MAX);
    const int axes[] = {command.move_x * 256, command.move_y * 256, aim.x, aim.y};
    for (int i = 0; i < WR_COUNT(axes); i++)
        virtual_pad_axis(&player->pad, (SDL_GameControllerAxis)i, wr_min(axes[i], INT16_MAX));
    virtual_pad_button(&player->pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                       command.buttons & BUTTON_BOMB);
}

/* The autoplayer says where to go; the commands still come through the pad. */
static void follow_advice(Player *player) {
    push_sticks(player, game_autoplay(current_game(&player->program.shell.current)).seats[0]);
    player_wait(player, 1);
}

TEST(every_scene_has_a_way_in_and_a_way_back) {
    Player *player = player_launch("");
    tap(player, "a", "journey");
    tap(player, "^>a", "maze-setup");
    tap(player, "bbva", "dungeon-setup");
    tap(player, "^^a", "unlocks");
    tap(player, "bbva", "minimap");
    tap(player, "bva", "replays");
    tap(player, "bva", "settings");
    tap(player, "bv", "title");
    virtual_pad_button(&player->pad, SDL_CONTROLLER_BUTTON_A, true);
    assert_false(player_frame(player));
    player_quit(player);
}

TEST(a_maze_is_walked_to_its_exit_and_watched_again) {
    Player *player = player_launch("--seed 3");
    tap(player, "a^a", "maze");
    for (int i = 0; i < 2000 && strcmp(player_scene(player), "maze") == 0; i++)
        follow_advice(player);
    push_sticks(player, (Command){0});
    assert_int_equal(player_sees(player)->values[VALUE_OUTCOME], OUTCOME_WON);
    assert_int_equal(player_sees(player)->sprites[0].x / FRAME_UNIT, 23);
    assert_int_equal(player_sees(player)->sprites[0].y / FRAME_UNIT, 23);

    tap(player, "a", "end"); /* too soon to count */
    player_wait(player, 30);
    tap(player, "a", "maze");
    assert_int_equal(player_sees(player)->values[VALUE_OUTCOME], OUTCOME_PLAYING);
    tap(player, "S^a", "title");
    tap(player, "^^^aa", "replay");
    player_quit(player);
}

static void walk_out(Player *player) {
    for (int i = 0; i < 9000 && strcmp(player_scene(player), "maze") == 0; i++)
        follow_advice(player);
    push_sticks(player, (Command){0});
    player_wait(player, 40);
}

TEST(a_level_waits_is_won_opens_the_next_and_leaves_a_ghost) {
    Player *player = player_launch("");
    tap(player, "a>>a", "journey"); /* the third is shut */
    tap(player, "<<a_", "maze");
    assert_int_equal(player_sees(player)->tick, 0);
    walk_out(player);
    int ticks = player_sees(player)->tick;
    Setup setup = *game_setup(current_game(&player->program.shell.current));
    tap(player, "a", "maze");
    assert_int_equal(game_setup(current_game(&player->program.shell.current))->level.number, 2);

    player_relaunch(player, "");
    Store *store = player->program.shell.store;
    assert_int_equal(stars_count(ledger_get(&store_profile(store)->stars, "first-steps")), 3);
    Replay *ghost = ghost_find(store_storage(store), &setup);
    assert_int_equal(replay_info(ghost)->ticks, ticks);
    assert_non_null(ghost_at(ghost, ticks));
    assert_null(ghost_at(ghost, ticks + 1));
    replay_close(ghost);
    setup.seed++;
    assert_null(ghost_find(store_storage(store), &setup));

    tap(player, "va>a", "maze");
    assert_int_equal(game_setup(current_game(&player->program.shell.current))->level.number, 3);
    tap(player, "Svva", "journey");
    player_quit(player);
}

TEST(a_second_pad_joins_and_races_after_a_countdown) {
    Player *player = player_launch("--seed 3");
    tap(player, "aM", "maze");
    VirtualPad second = {0};
    assert_true(virtual_pad_plug(&second));
    player_wait(player, 2);
    for (int down = 1; down >= 0; down--) {
        virtual_pad_button(&second, SDL_CONTROLLER_BUTTON_START, down);
        player_wait(player, 2);
    }
    player_wait(player, 60);
    assert_int_equal(player_sees(player)->player_count, 2);
    assert_int_equal(player_sees(player)->tick, 0);

    virtual_pad_button(&second, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    virtual_pad_button(&second, SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
    player_wait(player, 450);
    assert_string_equal(player_scene(player), "end");
    assert_int_equal(player_sees(player)->values[VALUE_WINNER], 1);
    assert_int_equal(player_sees(player)->sprites[0].x / FRAME_UNIT, 1);
    virtual_pad_unplug(&second);
    player_quit(player);
}

TEST(a_run_is_fought_paused_saved_and_continued) {
    Player *player = player_launch("--seed 7");
    tap(player, "vaa", "dungeon");
    for (int i = 0; i < 3000 && player_sees(player)->values[VALUE_KILLS] == 0; i++)
        follow_advice(player);
    push_sticks(player, (Command){0});
    assert_true(player_sees(player)->values[VALUE_KILLS] > 0);
    assert_int_not_equal(player_sees(player)->values[VALUE_ROOM], 0);

    tap(player, "M", "minimap");
    tap(player, "MS", "pause");
    uint64_t hash = game_hash(current_game(&player->program.shell.current));
    tap(player, "^a", "title");
    tap(player, "vvaa", "confirm");
    tap(player, "ab^^a", "pause");
    assert_int_equal(game_hash(current_game(&player->program.shell.current)), hash);
    tap(player, "vvava", "dungeon");
    assert_int_equal(player_sees(player)->values[VALUE_KILLS], 0);
    player_quit(player);
}

static void autoplay(Player *player, int ticks) {
    Session *session = player->program.shell.current.session;
    for (int i = 0; i < ticks; i++) session_step(session, game_autoplay(session_game(session)));
    assert_int_equal(game_outcome(session_game(session)), OUTCOME_PLAYING);
}

static int replay_count(const Player *player) {
    ReplayLibrary list = replay_library_list(store_storage(player->program.shell.store));
    free(list.entries);
    return list.count;
}

TEST(a_run_that_is_given_up_counts_and_keeps_its_replay) {
    static const char *const ways[] = {"vva", "^avvaa"}; /* from the pause menu, and the title */
    Player *player = player_launch("--scene dungeon --seed 7");
    const int *totals = store_totals(player->program.shell.store)->counts;
    int kills = 0;
    for (int i = 0; i < WR_COUNT(ways); i++) {
        autoplay(player, 1200);
        tap(player, "S", "pause");
        kills += player_sees(player)->values[VALUE_KILLS];
        tap(player, ways[i], "confirm");
        assert_int_equal(totals[STAT_RUNS], i);
        tap(player, "va", "dungeon");
        assert_int_equal(totals[STAT_RUNS], i + 1);
        assert_int_equal(totals[STAT_KILLS], kills);
        assert_int_equal(replay_count(player), i + 1);
    }
    assert_true(kills > 0);
    player_quit(player);
}

TEST(a_maze_has_a_map_and_only_a_long_one_is_worth_a_question) {
    Player *player = player_launch("--scene maze --algo backtracker --size 200 --seed 1");
    tap(player, "Sva", "maze");
    autoplay(player, 61 * WR_TICKS_PER_SECOND);
    tap(player, "M", "minimap");
    int tick = player_sees(player)->tick;
    tap(player, "_", "minimap");
    assert_int_equal(player_sees(player)->tick, tick);
    tap(player, "MSvva", "confirm");
    tap(player, "va", "maze");
    assert_int_equal(replay_count(player), 1);
    player_quit(player);
}

TEST(looking_at_a_deep_floor_does_not_start_the_next_run_there) {
    Player *player = player_launch("--scene minimap");
    tap(player, "vvvv>>S", "dungeon");
    assert_int_equal(player_sees(player)->values[VALUE_DEPTH], 3);
    player_quit(player);

    player = player_launch("--scene minimap");
    tap(player, "vvvv>>bvaa", "dungeon");
    assert_int_equal(player_sees(player)->values[VALUE_DEPTH], 1);
    player_quit(player);
}

TEST(the_pause_menu_works_when_pause_is_bound_to_its_own_button) {
    Player *player = player_launch("--scene maze");
    wr_input_bind(player->program.app, ACTION_PAUSE, WR_GAMEPAD, "a", NULL);
    tap(player, "aa", "maze");
    tap(player, "a^a", "title");
    player_quit(player);
}

TEST(closing_the_window_saves_the_game) {
    Player *player = player_launch("--scene dungeon");
    player_wait(player, 20);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    assert_false(player_frame(player));
    int tick = player_sees(player)->tick;
    virtual_pad_unplug(&player->pad);
    assert_true(program_close(&player->program, NULL));

    Store *store = store_open(player->folder);
    SaveInfo saved;
    assert_true(store_saved(store, GAME_DUNGEON, &saved));
    assert_true(tick > 0 && saved.ticks == tick);
    store_close(store);
    player_free(player);
}

TEST(a_seed_is_entered_by_pad) {
    Player *player = player_launch("");
    tap(player, "vavvva", "seed");
    tap(player, "a>aS", "dungeon-setup");
    Setup typed = player->program.shell.choices.setups[GAME_DUNGEON];
    assert_int_equal(strlen(typed.seed_text), 2);
    tap(player, "^^^a", "dungeon");
    assert_int_equal(game_setup(current_game(&player->program.shell.current))->seed,
                     wr_seed_from_text(typed.seed_text));
    player_quit(player);
}

static void send_window_event(SDL_WindowEventID kind) {
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = kind}});
}

TEST(losing_the_pad_or_the_focus_pauses_a_player_but_not_a_script) {
    Player *player = player_launch("--scene maze");
    send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    player_wait(player, 2);
    assert_string_equal(player_scene(player), "pause");
    tap(player, "a>", "maze");
    virtual_pad_unplug(&player->pad);
    player_wait(player, 2);
    assert_string_equal(player_scene(player), "pause");
    player_quit(player);

    player = player_launch("--scene maze --ticks 100");
    send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    player_wait(player, 2);
    assert_string_equal(player_scene(player), "maze");
    player_quit(player);
}

TEST(the_display_rate_does_not_change_the_game) {
    static const int rates[] = {30, 60, 144, 1000};
    uint64_t hashes[WR_COUNT(rates)];
    for (int i = 0; i < WR_COUNT(rates); i++) {
        Player *player = player_launch("--scene dungeon --seed 5 --autoplay --ticks 40");
        player->program.app->window.refresh_rate = rates[i];
        while (player_frame(player)) player->now += rates[i] < 60 ? 33 : 0;
        assert_int_equal(player_sees(player)->tick, 40);
        hashes[i] = game_hash(current_game(&player->program.shell.current));
        assert_int_equal(hashes[i], hashes[0]);
        player_quit(player);
    }
}

static void random_key(WrApp *app, WrRng *rng) {
    static const SDL_Scancode common[] = {
        SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,
        SDL_SCANCODE_RIGHT,  SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE,
        SDL_SCANCODE_ESCAPE, SDL_SCANCODE_TAB,    SDL_SCANCODE_H,      SDL_SCANCODE_R,
    };
    SDL_Event event = {.type = wr_rng_chance(rng, 40) ? SDL_KEYDOWN : SDL_KEYUP};
    event.key.keysym.scancode = wr_rng_chance(rng, 85)
                                    ? common[wr_rng_below(rng, WR_COUNT(common))]
                                    : (SDL_Scancode)wr_rng_below(rng, SDL_SCANCODE_APPLICATION);
    event.key.keysym.mod = wr_rng_chance(rng, 2) ? KMOD_LALT : KMOD_NONE;
    SDL_PushEvent(&event);
    /* sdl2-compat crashes when text is pushed, and loses a pushed wheel. */
    wr_app_event(app, &(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "é%s"}});
}

static void random_pad(Player *player, WrRng *rng) {
    int which = wr_rng_range(rng, 0, 29), value = wr_rng_range(rng, -32768, 32767);
    if (!player->pad.joystick)
        assert_true(virtual_pad_plug(&player->pad));
    else if (which == 0)
        virtual_pad_unplug(&player->pad);
    else if (which < 8)
        virtual_pad_axis(&player->pad, (SDL_GameControllerAxis)(which % 4), value * (value & 1));
    else
        virtual_pad_button(&player->pad, (SDL_GameControllerButton)(which % 15), value > 10000);
}

static void random_mouse(WrApp *app, WrRng *rng) {
    int x = wr_rng_range(rng, -50, 900), y = wr_rng_range(rng, -50, 500);
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y, .xrel = 1}});
    Uint32 type = wr_rng_chance(rng, 40) ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
    SDL_PushEvent(
        &(SDL_Event){.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
    if (wr_rng_chance(rng, 20))
        wr_app_event(app, &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = x % 3 - 1}});
}

static void random_window(Player *player, WrRng *rng) {
    static const SDL_WindowEventID events[] = {
        SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED, SDL_WINDOWEVENT_MINIMIZED,
        SDL_WINDOWEVENT_RESTORED, SDL_WINDOWEVENT_RESTORED};
    int width = wr_rng_range(rng, 1, 900), height = wr_rng_range(rng, 1, 500);
    SDL_SetWindowSize(player->program.app->window.handle, width, height);
    send_window_event(events[wr_rng_below(rng, WR_COUNT(events))]);
    if (wr_rng_chance(rng, 20)) SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
}

static void note_scene(const Player *player, char *visited, size_t size) {
    char name[40];
    SDL_snprintf(name, sizeof name, "<%s>", player_scene(player));
    if (!strstr(visited, name)) SDL_strlcat(visited, name, size);
}

TEST(random_input_harms_no_scene) {
    /* Each start is a launch and the buttons that lead on from it. */
    static const char *const starts[][3] = {
        {"", "", "title"},
        {"", "a", "journey"},
        {"", "a^>a", "maze-setup"},
        {"", "a^>ava", "watch"},
        {"", "a^>avvva", "compare"},
        {"--compare prim,wilson,eller --grid hex", "", "watch"},
        {"--scene watch --style bsp --keys 3", "", "watch"},
        {"--level 24", "", "maze"},
        {"--level 6 --players 2", "", "maze"},
        {"", "vavvva", "seed"},
        {"", "va^^a", "unlocks"},
        {"", "va^^^a", "book"},
        {"", "^^a", "settings"},
        {"", "^^aavva", "bindings"},
        {"--mod absent", "^^a^^^a", "mods"},
        {"--scene dungeon --players 2", "", "dungeon"},
        {"--scene dungeon --players 2", "_", "ending"},
        {"--scene minimap", "", "minimap"},
        {"--scene maze --size 40 --algo eller", "", "maze"},
        {"--scene maze --size 1", "", "maze"},
        {"--scene dungeon --depth 4", "", "dungeon"},
        {"--scene dungeon", "Svva", "confirm"},
        {"--scene maze --size 2 --autoplay", "____^a^^^aa", "replay"},
    };
    int rounds = WR_COUNT(starts) * (getenv("WARREN_QUICK") ? 1 : 2);
    char visited[512] = "";
    for (int round = 0; round < rounds; round++) {
        const char *const *start = starts[round % WR_COUNT(starts)];
        char options[96];
        SDL_snprintf(options, sizeof options, "--seed %d %s", round, start[0]);
        Player *player = player_launch(options);
        if (strcmp(start[2], homecoming_scene.name) == 0) /* it takes a whole run to earn */
            wr_scene_push(player->program.app, &homecoming_scene, NULL);
        tap(player, start[1], start[2]);

        WrRng rng = wr_rng_stream((uint64_t)round, 0, 0);
        for (int frame = 0; frame < 300 && player_frame(player); frame++) {
            note_scene(player, visited, sizeof visited);
            if (wr_rng_chance(&rng, 60)) random_key(player->program.app, &rng);
            if (wr_rng_chance(&rng, 20)) random_pad(player, &rng);
            if (wr_rng_chance(&rng, 10)) random_mouse(player->program.app, &rng);
            if (wr_rng_chance(&rng, 3)) random_window(player, &rng);
            player->now += (uint64_t)wr_rng_range(&rng, 0, 60);
        }
        player_quit(player);
    }
    static const char *const by_chance[] = {"<pause>", "<end>", "<dungeon-setup>", "<replays>"};
    for (int i = 0; i < WR_COUNT(by_chance); i++)
        if (!strstr(visited, by_chance[i])) fail_msg("%s is not among %s", by_chance[i], visited);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_has_a_way_in_and_a_way_back),
        cmocka_unit_test(a_maze_is_walked_to_its_exit_and_watched_again),
        cmocka_unit_test(a_level_waits_is_won_opens_the_next_and_leaves_a_ghost),
        cmocka_unit_test(a_second_pad_joins_and_races_after_a_countdown),
        cmocka_unit_test(a_run_is_fought_paused_saved_and_continued),
        cmocka_unit_test(a_run_that_is_given_up_counts_and_keeps_its_replay),
        cmocka_unit_test(a_maze_has_a_map_and_only_a_long_one_is_worth_a_question),
        cmocka_unit_test(looking_at_a_deep_floor_does_not_start_the_next_run_there),
        cmocka_unit_test(the_pause_menu_works_when_pause_is_bound_to_its_own_button),
        cmocka_unit_test(closing_the_window_saves_the_game),
        cmocka_unit_test(a_seed_is_entered_by_pad),
        cmocka_unit_test(losing_the_pad_or_the_focus_pauses_a_player_but_not_a_script),
        cmocka_unit_test(the_display_rate_does_not_change_the_game),
        cmocka_unit_test(random_input_harms_no_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
