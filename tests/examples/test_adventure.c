/* Plays the adventure example to its end. */
#include "examples/example.h"

#include "examples/adventure/main.c" /* NOLINT(bugprone-suspicious-include) */
#undef main

enum { PATIENCE = 3 * 60 * WR_TICKS_PER_SECOND, FINE = 2, SIDE = 48 * FINE };

static Game *game(void) {
    return first_state();
}

static Thing *find(const char *name, int which) {
    for (int i = 0; i < game()->pool.count; i++)
        if (strcmp(game()->things[i].kind->name, name) == 0 && which-- == 0)
            return &game()->things[i];
    return NULL;
}

static WrVec place_of(const char *name) {
    const Thing *thing = find(name, 0);
    const WrObject *object = wr_map_object(game()->map, name);
    assert_true(thing || object);
    return thing ? thing->body.at : wr_object_center(game()->map, object);
}

static WrPoint cell_of(WrVec at) {
    return wr_tile_at(wr_vec_scale(at, FINE * WR_FIX_ONE));
}

static WrVec middle_of(WrPoint cell) {
    return wr_vec_scale(wr_tile_center(cell), WR_FIX_ONE / FINE);
}

/* For each half of a tile, how far it is from the goal for a body that avoids the shapes. */
static void chart(WrVec goal, int32_t *steps) {
    static uint8_t tiles[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        WrCollider body = {middle_of((WrPoint){i % SIDE, i / SIDE}), .radius = WR_FIX(9, 20)};
        tiles[i] =
            !wr_solids_fit(game()->solids, &body) && !wr_vec_near(body.at, goal, WR_FIX(3, 4));
    }
    WrPathfinder *finder = wr_pathfinder_new(SIDE, SIDE);
    wr_grid_distances(&(WrGrid){SIDE, SIDE, tiles}, 1, cell_of(goal), finder, steps);
    wr_pathfinder_free(finder);
}

static WrVec downhill(const int32_t *steps, WrVec from) {
    WrPoint at = cell_of(from), best = at;
    uint32_t least = UINT32_MAX;
    for (int y = wr_max(at.y - 1, 0); y <= at.y + 1; y++)
        for (int x = wr_max(at.x - 1, 0); x <= at.x + 1; x++)
            if ((uint32_t)steps[y * SIDE + x] < least) {
                least = (uint32_t)steps[y * SIDE + x];
                best = (WrPoint){x, y};
            }
    return wr_vec_sub(middle_of(best), from);
}

static const Thing *threat(void) {
    for (const Thing *thing = game()->things; thing < game()->things + game()->pool.count; thing++)
        if (thing->body.group == ENEMY &&
            wr_vec_near(thing->body.at, game()->things->body.at, WR_FIX(7, 4)))
            return thing;
    return NULL;
}

static void hold_toward(WrVec way) {
    steer(SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, way.x, WR_FIX(1, 12));
    steer(SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, way.y, WR_FIX(1, 12));
}

/* Walks and fights until someone speaks or a door is passed. Returns the enemies beaten. */
static int go_to(const char *name) {
    static int32_t steps[SIDE * SIDE];
    chart(place_of(name), steps);
    Progress before = game()->progress;
    int beaten = 0, swords = 0;
    for (int tick = 0; !game()->talk.open && !strcmp(before.place, game()->progress.place);
         tick++) {
        assert_true(tick < PATIENCE);
        const Thing *enemy = threat();
        WrVec at = game()->things->body.at;
        WrVec way = enemy ? wr_vec_sub(enemy->body.at, at) : downhill(steps, at);
        if (enemy) *(abs(way.x) < abs(way.y) ? &way.x : &way.y) = 0;
        hold_toward(way);
        set_key(SDL_SCANCODE_SPACE, enemy && tick % 8 == 0);
        int others = game()->pool.count - swords;
        rig_frames(bench, 1);
        for (swords = 0; find("sword", swords);) swords++;
        beaten += wr_max(others - (game()->pool.count - swords), 0);
        if (enemy && enemy->hurt == 12) look(before.place);
    }
    set_key(SDL_SCANCODE_SPACE, false);
    return beaten;
}

static void stop(void) {
    hold_toward((WrVec){0, 0});
    rig_frames(bench, 2 * WR_FADE_TICKS + 2);
}

static void hear(const char *words) {
    stop();
    assert_contains(game()->talk.words, words);
    rig_frames(bench, 90);
    const Thing *hero = game()->things; /* stands still, at whatever moment a frame is drawn */
    assert_true(shown_at(hero, 0).x == shown_at(hero, 1).x);
    assert_true(shown_at(hero, 0).y == shown_at(hero, 1).y);
    look("talk");
    for (int presses = 0; game()->talk.open; presses++) {
        assert_true(presses < 4);
        rig_tap(bench, SDL_SCANCODE_RETURN);
    }
}

static int go_through(const char *door) {
    int beaten = go_to(door);
    stop();
    assert_string_equal(game()->progress.place, door);
    return beaten;
}

RIG_TEST(the_ember_is_fetched_with_a_launch_in_between) {
    bench = rig;
    launch();
    go_to("elder");
    hear("fetch an ember");
    go_through("wood");
    assert_true(go_through("cave") > 0);
    go_to("ember");
    hear("You have the ember");

    launch();
    assert_string_equal(game()->progress.place, "cave");
    assert_null(find("ember", 0));
    go_through("wood");
    go_through("village");
    go_to("elder");
    hear("You found it");
    assert_int_equal(game()->progress.quest, DONE);
    rig_frames(rig, 40);
    assert_true(wr_particles_count(game()->particles) > 0);
    look("end");

    launch();
    assert_int_equal(game()->progress.quest, SEEKING);
}

RIG_TEST(a_held_key_carries_the_hero_on_through_a_door) {
    bench = rig;
    launch();
    go_to("wood");
    hold_toward((WrVec){WR_FIX_ONE, 0});
    rig_frames(rig, WR_FADE_TICKS + 20);
    assert_true(game()->things->body.at.x > place_of("from village").x + WR_FIX_ONE);
}

RIG_TEST(enemies_keep_apart_and_a_fallen_hero_starts_again) {
    bench = rig;
    launch();
    go_through("wood");
    hold_toward((WrVec){WR_FIX_ONE, 0});
    rig_frames(rig, 40);
    stop();
    for (int tick = 0; game()->things->health > 0; tick++) {
        assert_true(tick < PATIENCE);
        rig_frames(rig, 1);
        for (int i = 0; find("slime", i); i++)
            for (int j = 0; j < i; j++)
                assert_false(wr_vec_near(find("slime", i)->body.at, find("slime", j)->body.at,
                                         WR_FIX(1, 3)));
    }
    rig_frames(rig, WR_FADE_TICKS + 2);
    assert_int_equal(game()->things->health, kinds[0].health);
    assert_true(wr_vec_near(game()->things->body.at, place_of("from village"), 0));
}

RIG_TEST(a_second_player_joins_and_comes_along) {
    bench = rig;
    launch();
    rig_tap(rig, SDL_SCANCODE_UP);
    rig_tap(rig, SDL_SCANCODE_F);
    rig_frames(rig, 30);
    WrVec first = find("hero", 0)->body.at, second = find("hero", 1)->body.at;
    set_key(SDL_SCANCODE_S, true);
    rig_frames(rig, 20);
    set_key(SDL_SCANCODE_S, false);
    assert_true(find("hero", 1)->body.at.y > second.y + WR_FIX_ONE);
    assert_true(wr_vec_near(find("hero", 0)->body.at, first, WR_FIX(1, 4)));
    look("two");
    go_through("wood");
    assert_non_null(find("hero", 1));
}

RIG_TEST(the_sword_is_rebound_in_the_pause_menu_for_good) {
    bench = rig;
    launch();
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    look("pause");
    rig_tap(rig, SDL_SCANCODE_DOWN);
    rig_tap(rig, SDL_SCANCODE_RETURN);
    for (int row = 0; row < 5; row++) rig_tap(rig, SDL_SCANCODE_DOWN);
    rig_tap(rig, SDL_SCANCODE_RETURN);
    rig_tap(rig, SDL_SCANCODE_X);
    look("controls");

    launch();
    rig_tap(rig, SDL_SCANCODE_X);
    assert_non_null(find("sword", 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(the_ember_is_fetched_with_a_launch_in_between),
        RIG_CASE(a_held_key_carries_the_hero_on_through_a_door),
        RIG_CASE(enemies_keep_apart_and_a_fallen_hero_starts_again),
        RIG_CASE(a_second_player_joins_and_comes_along),
        RIG_CASE(the_sword_is_rebound_in_the_pause_menu_for_good),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
