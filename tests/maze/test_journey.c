/* The shipped levels and their twists, played through ordinary commands; and the files of a mod. */
#include "mazes.h"

#include "scenes/maze/levels.h"
#include "scratch.h"
#include "shipped.h"
#include "sim/maze/par.h"
#include "sim/maze/score.h"

#include <warren/file.h>
#include <warren/rng.h>

#include <stdio.h>

enum { MINUTE = 60 * WR_TICKS_PER_SECOND, LEVELS = 24, LONGEST_TRAIL = 4000 };
enum { ALL_STARS = MAZE_ESCAPED | STAR_UNAIDED | STAR_STEPS | STAR_TIME };

static Setup level_at(int index) {
    Setup setup;
    WrError error;
    if (!level_setup(shipped_entries(), index, &setup, &error)) fail_msg("%s", error.message);
    return setup;
}

static Setup level_named(const char *name) {
    return level_at(journey_find(&shipped_entries()->journey, name));
}

static const Sprite *sprite_named(Game *game, const char *name, int number) {
    const Frame *frame = game_frame(game);
    for (int i = 0; i < frame->sprite_count; i++)
        if (strcmp(frame->sprites[i].name, name) == 0 && frame->sprites[i].number == number)
            return &frame->sprites[i];
    return NULL;
}

TEST(the_autoplayer_earns_every_star_and_par_is_one_to_four_minutes) {
    assert_int_equal(shipped_entries()->journey.count, LEVELS);
    for (int i = 0; i < LEVELS; i++) {
        Setup setup = level_at(i);
        Game *game = game_of(&setup);
        autoplay(game, 4 * MINUTE);
        if (maze_stars(game_frame(game), false) != ALL_STARS)
            fail_msg("%s: stars %d", setup.level.name, maze_stars(game_frame(game), false));
        assert_in_range(value_of(game, VALUE_PAR_TICKS), MINUTE, 4 * MINUTE);
        game_free(game);
    }
}

/* One bit for each twist. */
static int twists_of(const Setup *setup) {
    const Twists *has = &setup->level.twists;
    return (has->keys > 0) | (has->lamps > 0) << 1 | (has->flasks > 0) << 2 |
           (has->drops > 0) << 3 | (has->stoat > 0) << 4 | (setup->maze.weave > 0) << 5;
}

TEST(each_twist_comes_alone_first_and_each_chapter_has_its_look) {
    int taught = 0, grids = 0, looks = 0;
    for (int i = 0; i < LEVELS; i++) {
        Setup setup = level_at(i);
        int twists = twists_of(&setup);
        if (twists & ~taught && twists & (twists - 1))
            fail_msg("%s mixes in a new twist", setup.level.name);
        assert_int_equal(setup.fog, setup.level.twists.flasks > 0);
        assert_int_equal(setup.level.scenery, level_at(i / 6 * 6).level.scenery);
        taught |= twists;
        grids |= 1 << setup.maze.grid;
        looks |= 1 << setup.level.scenery;
    }
    assert_int_equal(taught, 0x3f);
    assert_int_equal(grids, 0xf);
    assert_int_equal(looks, 0x1e);
}

/* Walks where a scout did, and returns the stars, or 0 if that took it through what it had not
 * seen. */
static int follow_scout(const Setup *setup, const Maze *maze, int number) {
    static int32_t trail[LONGEST_TRAIL];
    int steps = wr_min(scout_walk(maze, number, trail, LONGEST_TRAIL), LONGEST_TRAIL);
    Game *game = game_of(setup);
    for (int i = 0, cell = maze->paths.entrance; i < steps; cell = trail[i++]) {
        const Link *link = paths_link(&maze->paths, cell, trail[i]);
        assert_true(tile_of(game_frame(game), paths_tile(&maze->paths, trail[i])) & MAZE_SEEN);
        for (int stride = 0; stride < link->strides; stride++)
            game_step(game, solo(link_command(link, false)));
    }
    int stars = maze_stars(game_frame(game), false);
    game_free(game);
    return stars;
}

/* Other scouts than those that set par. They take no heed of the stoat, so it is left out. */
TEST(most_who_cannot_see_through_fog_earn_every_star) {
    enum { STRANGERS = 10 };
    for (int i = 0; i < LEVELS; i++) {
        Setup setup = level_at(i);
        if (!setup.fog) continue;
        setup.level.twists.stoat = 0;
        Maze *maze = maze_rules.create(&setup, NULL, NULL);
        int starred = 0;
        for (int number = SCOUTS; number < SCOUTS + STRANGERS; number++)
            starred += follow_scout(&setup, maze, number) == ALL_STARS;
        if (2 * starred < STRANGERS) fail_msg("%s: %d of %d", setup.level.name, starred, STRANGERS);
        maze_rules.destroy(maze);
    }
}

TEST(no_blundering_makes_a_level_unwinnable_and_a_save_goes_on_the_same) {
    for (int i = 0; i < LEVELS; i++) {
        Setup setup = level_at(i);
        setup.players = 1 + i % 2;
        Game *game = game_of(&setup);
        WrRng rng = wr_rng_stream((uint64_t)i, 0, 0);
        for (int round = 0; round < seeds_to_try(4); round++) {
            autoplay(game, 150);
            stumble(game, &rng, 300);
        }
        assert_resumes(game, &rng);
        autoplay(game, 10 * MINUTE);
        if (game_outcome(game) != OUTCOME_WON) fail_msg("%s was not won", setup.level.name);
        game_free(game);
    }
}

/* How many cells can be reached from one with so many keys. */
static int reach(const Maze *maze, int from, int keys, int wanted, bool *found) {
    search_start(maze->search, from);
    for (int cell; (cell = search_next(maze->search)) != NO_CELL;)
        EACH_LINK(link, &maze->paths, cell) {
            if (link_allows(link, (1U << keys) - 1)) search_add(maze->search, cell, link->to);
        }
    *found = maze->search->steps[wanted] != NO_CELL;
    return maze->search->count;
}

static void check_order(const Maze *maze) {
    const Paths *paths = &maze->paths;
    int keys = maze->things.twists.keys;
    for (int held = 0; held <= keys; held++) {
        bool found;
        int next = held < keys ? maze->things.list[held].cell : paths->exit;
        if (held > 0) {
            reach(maze, paths->entrance, held - 1, next, &found);
            assert_false(found);
        }
        int all = reach(maze, paths->entrance, held, next, &found);
        assert_true(found);
        for (int i = 0; i < maze->things.passage_count; i++) {
            const Link *link = maze->things.passages[i].link;
            if (link->drop && maze->things.zones[link->to] <= held)
                assert_int_equal(reach(maze, link->to, held, next, &found), all);
        }
    }
}

TEST(on_any_seed_keys_come_in_order_and_no_drop_is_a_trap) {
    int made = 0, tries = seeds_to_try(120);
    for (int seed = 0; seed < tries; seed++) {
        Setup setup = maze_setup((WgMazeDesc){seed % 2 ? WG_WILSON : WG_BACKTRACKER,
                                              seed % 4 == WG_POLAR ? 8 : 18, .seed = seed,
                                              .braid = 40, .grid = seed % 4});
        setup.level = (Level){1, .twists = {.keys = 1 + seed % 3, .lamps = 2, .drops = 4}};
        Maze *maze = maze_rules.create(&setup, NULL, NULL);
        if (maze) check_order(maze);
        made += maze != NULL;
        maze_rules.destroy(maze);
    }
    assert_true(made > tries * 9 / 10);
}

TEST(the_exit_stays_shut_until_the_last_lamp_is_lit) {
    Setup setup = level_named("lamplighter");
    Game *game = game_of(&setup);
    for (int lit = 0; game_outcome(game) == OUTCOME_PLAYING; autoplay(game, 1)) {
        lit += count_events(game, EVENT_LAMP_LIT);
        assert_int_equal(sprite_named(game, "exit", 0)->effects, lit < setup.level.twists.lamps);
    }
    game_free(game);

    /* Whoever goes straight there is turned away. */
    Setup bare = setup;
    bare.level.twists.lamps = 0;
    Game *guide = game_of(&bare);
    game = game_of(&setup);
    for (; game_outcome(guide) == OUTCOME_PLAYING; autoplay(guide, 1))
        game_step(game, game_autoplay(guide));
    assert_int_equal(count_events(game, EVENT_REFUSED), 1);
    assert_int_equal(game_outcome(game), OUTCOME_PLAYING);
    game_free(game);
    game_free(guide);
}

TEST(light_shrinks_as_the_oil_burns_and_a_flask_fills_the_lantern) {
    Setup setup = level_named("lights-out");
    Maze *maze = maze_rules.create(&setup, NULL, NULL);
    Pack pack = {.oil = FULL_OIL};
    assert_int_equal(pack_light(&pack, &maze->things), BRIGHTEST_STEPS);
    for (int i = 0; i < FULL_OIL; i++) pack_enter(&pack, &maze->things, maze->paths.entrance);
    assert_int_equal(pack_light(&pack, &maze->things), 1);
    pack_enter(&pack, &maze->things, maze->things.list[0].cell);
    assert_int_equal(pack.oil, FULL_OIL);
    assert_int_equal(pack_enter(&pack, &maze->things, maze->things.list[0].cell), NO_THING);
    maze_rules.destroy(maze);
}

TEST(the_stoat_carries_one_who_waits_back_to_the_entrance) {
    Setup setup = level_named("stoat");
    Game *game = game_of(&setup);
    WrPoint entrance = sprite_tile(game_frame(game), 0);
    autoplay(game, 100);
    for (int i = 0; i < MINUTE && value_of(game, VALUE_CAUGHT) == 0; i++)
        game_step(game, (Commands){0});
    assert_int_equal(count_events(game, EVENT_PLAYER_HURT), 1);
    assert_int_equal(sprite_tile(game_frame(game), 0).x, entrance.x);
    assert_int_equal(sprite_tile(game_frame(game), 0).y, entrance.y);
    autoplay(game, 4 * MINUTE);
    assert_int_equal(maze_stars(game_frame(game), false) & (MAZE_ESCAPED | STAR_UNAIDED),
                     MAZE_ESCAPED);
    game_free(game);
}

static void complain(void *user, const char *message) {
    wr_fail(user, "%s", message);
}

/* The content with a mod of one level, which has these fields beside the usual ones. */
static Content *with_level(const char *name, const char *fields, WrError *complaint) {
    char mod[512], path[1024], text[512];
    assert_true(scratch_make(mod, sizeof mod, "warren-level"));
    snprintf(path, sizeof path, "%s/levels", mod);
    assert_true(wr_folder_make(path, NULL));
    snprintf(path, sizeof path, "%s/levels/mine.json", mod);
    snprintf(text, sizeof text,
             "{\"name\": \"%s\", \"title\": \"Mine\", \"chapter\": \"Extra\", \"advice\": \"Go.\", "
             "\"seed\": \"moss\", \"algorithm\": \"prim\", %s}",
             name, fields);
    assert_true(wr_file_write(path, text, strlen(text), NULL));
    *complaint = (WrError){""};
    Content *content = content_load(&(ContentDesc){shipped_assets(), (const char *[]){mod}, 1,
                                                   .report = complain, .user = complaint},
                                    NULL);
    scratch_remove(mod);
    return content;
}

TEST(a_mod_adds_a_level_or_replaces_one) {
    WrError error;
    Content *content = with_level(
        "mine", "\"width\": 20, \"grid\": \"hex\", \"mask\": \"heart\", \"keys\": 1", &error);
    assert_int_equal(content->journey.count, LEVELS + 1);
    assert_true(content->journey.levels[LEVELS].added);
    assert_int_equal(content->journey.levels[LEVELS].maze.seed, wr_seed_from_text("moss"));
    assert_true(level_check(content, LEVELS, &error));
    content_free(content);

    content = with_level("two-gates", "\"width\": 9", &error);
    assert_int_equal(content->journey.count, LEVELS);
    assert_string_equal(content->journey.levels[1].level.title, "Mine");
    content_free(content);
}

TEST(a_bad_level_is_refused_with_its_file_and_the_cause) {
    static const char *const cases[][3] = {
        {"mine", "\"width\": 900", "from 2 to 64"},
        {"../up", "\"width\": 9", "small letters"},
        {"mine", "\"width\": 9, \"kyes\": 2", "kyes"},
        {"mine", "\"width\": 9, \"stoat\": 50", "needs loops"},
        {"mine", "\"width\": 9, \"flasks\": 2", "without \"fog\""},
        {"mine", "\"width\": 9, \"grid\": \"round\"", "polar"},
        {"mine", "\"width\": 9, \"mask\": \"absent\"", "masks/absent.txt"},
        {"mine", "\"width\": 2, \"keys\": 4", "too short for 4 keys"},
        {"mine", "\"width\": 3, \"lamps\": 12", "no room for 12 lamps"},
        {"mine", "\"width\": 4, \"braid\": 10, \"drops\": 60", "not 60"},
    };
    for (int i = 0; i < WR_COUNT(cases); i++) {
        WrError error;
        Content *content = with_level(cases[i][0], cases[i][1], &error);
        if (content->journey.count > LEVELS) assert_false(level_check(content, LEVELS, &error));
        assert_contains(error.message, "mine.json");
        assert_contains(error.message, cases[i][2]);
        content_free(content);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_autoplayer_earns_every_star_and_par_is_one_to_four_minutes),
        cmocka_unit_test(each_twist_comes_alone_first_and_each_chapter_has_its_look),
        cmocka_unit_test(most_who_cannot_see_through_fog_earn_every_star),
        cmocka_unit_test(no_blundering_makes_a_level_unwinnable_and_a_save_goes_on_the_same),
        cmocka_unit_test(on_any_seed_keys_come_in_order_and_no_drop_is_a_trap),
        cmocka_unit_test(the_exit_stays_shut_until_the_last_lamp_is_lit),
        cmocka_unit_test(light_shrinks_as_the_oil_burns_and_a_flask_fills_the_lantern),
        cmocka_unit_test(the_stoat_carries_one_who_waits_back_to_the_entrance),
        cmocka_unit_test(a_mod_adds_a_level_or_replaces_one),
        cmocka_unit_test(a_bad_level_is_refused_with_its_file_and_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
