/* Worlds and their patterns. Patterns against a real folder are in test_programs.py. */
#include "tiled/bundle.h"
#include "tiled/groups.h"
#include "tiled/world/pattern.h"

#include <stdio.h>
#include <string.h>

/* The text has ' for ". */
static WrWorld *load_world(const char *text, WrError *error) {
    char json[1024];
    snprintf(json, sizeof json, "%s", text);
    for (char *quote = json; (quote = strchr(quote, '\''));) *quote = '"';
    return bundle_load_world(json, strlen(json), error);
}

TEST(a_list_says_which_map_holds_a_point) {
    WrWorld *world = load_world(
        "{'maps': [{'fileName': 'x/../a', 'x': -50, 'y': 0, 'width': 100, 'height': 30},\n"
        "{'fileName': 'gone', 'x': 0, 'y': 0}, {'fileName': 'b', 'x': 40, 'y': 20}]}"
        "\n--- b\n<map orientation='isometric' width='2' height='3' tilewidth='8' tileheight='4'/>",
        NULL);
    assert_true(world->map_count == 2 && world->warning_count == 1);
    assert_contains(world->warnings[0], "map:2: cannot load the map: gone");
    assert_true(world->maps[1].rect.w == 20 && world->maps[1].rect.h == 10);
    assert_string_equal(wr_world_map_at(world, (WrPair){-50, 29.5})->path, "a");
    assert_string_equal(wr_world_map_at(world, (WrPair){45, 25})->path, "b");
    assert_null(wr_world_map_at(world, (WrPair){50, 0}));
    assert_null(wr_world_map_at(world, (WrPair){-50.5, 0}));
    wr_world_free(world);
    assert_null(wr_world_map_at(NULL, (WrPair){0, 0}));
}

TEST(a_bad_world_says_what_is_wrong) {
    static const char *const cases[][2] = {
        {"{'type': 'map'}", "map:1: expected a Tiled world (.world), but found \"map\""},
        {"{'levels': []}", "it has no maps or patterns"},
        {"{'maps': [{'x': 1}]}", "map:1: fileName is missing"},
        {"{'maps': [{'fileName': 'a', 'x': 1e12}]}", "outside the limits"},
        {"{'patterns': [{'regexp': 'a(.)'}]}", "\"a(.)\" must capture two numbers"},
        {"{'patterns': [{'regexp': '(.)(.'}]}", "without its partner"},
        {"{'patterns': [{'regexp': '(.)(.)[a'}]}", "without its partner"},
        {"{'patterns': [{'regexp': '(?=a)(.)(.)'}]}", "uses \"(?=\", which is not supported"},
        {"{'patterns': [{'regexp': '(.)\\\\b(.)'}]}", "which is not supported"},
        {"{'patterns': [{'regexp': '(.)**(.)'}]}", "which is not supported"},
    };
    for (int i = 0; i < WR_COUNT(cases); i++) {
        WrError error;
        assert_null(load_world(cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(patterns_capture_as_perls_do) {
    static const char *const cases[][3] = {
        {"ow-p0*(\\d+)-n0*(\\d+)-o0000\\.tmx", "ow-p0010-n0000-o0000.tmx", "10 0"},
        {"map_(-?\\d+)_(-?[0-9]+)\\.tm[xj]$", "old_map_-3_12.tmj", "-3 12"},
        {"map_(-?\\d+)_(-?[0-9]+)\\.tm[xj]$", "map_-3_12.tmx~", NULL},
        {"^(\\d{2})(\\d{1,2})", "12345", "12 34"},
        {"^(\\d{2})(\\d{1,2})", "a12345", NULL},
        {".*(\\d+),(\\d+)", "a12,34", "2 34"},
        {".*?(\\d+),(\\d+?)", "a12,34", "12 3"},
        {"(?:cave|hill)s?\\W([^_\\s]+)_((?:1|22)+)\\.(?:tmx|json)", "hills 7_1221.json", "7 1221"},
        {"x([-\\d]+)(?:a*)*y(\\d{2,})", "x-1y234", "-1 234"},
        {"a(1)(2)|b", "ab", " "},
        {"((\\d)+)", "123", "123 3"},
    };
    for (int i = 0; i < WR_COUNT(cases); i++) {
        WrCapture got[WR_PATTERN_CAPTURES];
        int steps = 10000;
        assert_true(wr_pattern_check(cases[i][0], NULL));
        assert_int_equal(wr_pattern_find(cases[i][0], cases[i][1], got, &steps),
                         cases[i][2] != NULL);
        if (!cases[i][2]) continue;
        char text[64] = " ";
        if (got[0].start)
            snprintf(text, sizeof text, "%.*s %.*s", (int)(got[0].end - got[0].start), got[0].start,
                     (int)(got[1].end - got[1].start), got[1].start);
        assert_string_equal(text, cases[i][2]);
    }
}

TEST(a_pattern_that_would_take_for_ever_gives_up) {
    WrCapture got[WR_PATTERN_CAPTURES];
    int steps = 10000;
    assert_false(
        wr_pattern_find("(a+)+(b)", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", got, &steps));
    assert_true(steps < 0);
}

int run_world_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_says_which_map_holds_a_point),
        cmocka_unit_test(a_bad_world_says_what_is_wrong),
        cmocka_unit_test(patterns_capture_as_perls_do),
        cmocka_unit_test(a_pattern_that_would_take_for_ever_gives_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
