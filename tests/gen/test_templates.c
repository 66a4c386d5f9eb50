/* Measuring designed rooms, and choosing among them. */
#include "unit.h"

#include <warren-gen/templates.h>

enum { ROCK = 1, GRASS = 2 };

/* A room of cells that are 5 by 5 tiles, from a sketch without line ends. */
static bool make(WgTemplate *result, int width, const char *sketch, WrError *error) {
    uint8_t tiles[100];
    int count = (int)strlen(sketch);
    for (int i = 0; i < count; i++) tiles[i] = sketch[i] == '#' ? ROCK : GRASS;
    WrGrid grid = {width, count / width, tiles};
    return wg_template_make(result, WG_ROOM_SHOP, &grid, ROCK, (WrPoint){5, 5}, error);
}

TEST(a_door_is_allowed_where_its_doorstep_is_clear) {
    WgTemplate room;
    const char *wide = "##########"
                       "#.#......#"
                       "#........#"
                       "#......#.#"
                       "##########";
    assert_true(make(&room, 10, wide, NULL));
    assert_true(room.kind == WG_ROOM_SHOP && room.size.x == 2 && room.size.y == 1);
    assert_int_equal(room.doors, 1 << 1 | 1 << 2 | 1 << 4 | 1 << 5);
}

TEST(a_bad_room_is_refused_with_its_tile) {
    static const struct {
        int width;
        const char *sketch, *words;
    } cases[] = {
        /* The ring is unpainted, but is no way round. */
        {5, "..... ..#.. ..#.. ..#.. .....",
         "tile (0, 2): this door cannot be reached from the door at (4, 2)"},
        {5, "##### #.#.# ##.## #.#.# #####", "allows no door"},
        {6, "...... ...... ...... ...... ......", "6x5 tiles"},
    };
    for (int i = 0; i < WR_COUNT(cases); i++) {
        char sketch[100] = "";
        for (const char *at = cases[i].sketch; *at; at++)
            if (*at != ' ') strncat(sketch, at, 1);
        WgTemplate room;
        WrError error;
        assert_false(make(&room, cases[i].width, sketch, &error));
        assert_contains(error.message, cases[i].words);
    }
}

static int listed_merit(void *merits, int index) {
    return ((const int *)merits)[index];
}

TEST(the_choice_is_fair_among_the_best_that_fit) {
    WgFloor *floor = wg_floor_new(&(WgFloorDesc){.seed = 7}, NULL);
    int boss = wg_floor_find(floor, WG_ROOM_BOSS);
    uint32_t door = 1;
    for (int i = floor->rooms[boss].first_place; floor->places[i].door == WG_NONE; i++) door <<= 1;
    const WgTemplate templates[] = {
        {WG_ROOM_SHOP, {1, 1}, 15},         {WG_ROOM_BOSS, {2, 1}, 63},
        {WG_ROOM_BOSS, {1, 1}, 15 & ~door}, {WG_ROOM_BOSS, {1, 1}, door},
        {WG_ROOM_BOSS, {1, 1}, 15},         {WG_ROOM_BOSS, {1, 1}, 15},
    };
    WgTemplateSet set = {templates, WR_COUNT(templates)};
    WrRng rng = wr_rng_stream(1, 0, 0);
    int chosen[WR_COUNT(templates)] = {0};
    for (int i = 0; i < 3000; i++) chosen[wg_template_choose(&set, floor, boss, &rng)]++;
    assert_int_equal(chosen[0] + chosen[1] + chosen[2], 0);
    for (int i = 3; i < 6; i++) assert_in_range(chosen[i], 900, 1100);

    int merits[] = {9, 9, 9, 1, 2, 0};
    set.merit = listed_merit;
    set.user = merits;
    for (int i = 0; i < 20; i++) assert_int_equal(wg_template_choose(&set, floor, boss, &rng), 4);
    merits[3] = merits[4] = 0;
    assert_int_equal(wg_template_choose(&set, floor, boss, &rng), WG_NONE);
    wg_floor_free(floor);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_door_is_allowed_where_its_doorstep_is_clear),
        cmocka_unit_test(a_bad_room_is_refused_with_its_tile),
        cmocka_unit_test(the_choice_is_fair_among_the_best_that_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
