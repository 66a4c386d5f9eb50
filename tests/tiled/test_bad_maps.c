/* Maps that must be refused or warned about, and the words for each. */
#include "tiled/bundle.h"
#include "tiled/groups.h"

#include <warren/stream.h>

#include <string.h>

/* Each of these takes one line. */
#define MAP "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>\n"
#define TILES                                                                                      \
    "<tileset firstgid='1' tilewidth='8' tileheight='8'>"                                          \
    "<image source='t.png' width='16' height='16'/></tileset>\n"
#define JSON_MAP                                                                                   \
    "{\"orientation\": \"orthogonal\", \"width\": 2, \"height\": 1, \"tilewidth\": 8, "            \
    "\"tileheight\": 8,\n"
#define DATA(attributes, text) MAP TILES "<layer><data " attributes ">" text "</data></layer></map>"
#define OBJECT(text) MAP TILES "<objectgroup>" text "</objectgroup></map>"
#define HUGE_LAYER "<layer width='4096' height='4096'><data encoding='csv'>?</data></layer>\n"

static const struct {
    const char *bundle, *message;
} cases[] = {
    {" \n", "map: the file is empty"},
    {"hello",
     "map: expected a Tiled map (.tmx, .tmj or .json), but the file is neither XML nor JSON"},
    {MAP "<layer>\n</map>", "map:3: not valid XML: mismatched tag"},
    {JSON_MAP "\n\"layers\": [}", "map:3: not valid JSON"},
    {"<tileset/>", "map:1: expected a Tiled map (.tmx, .tmj or .json), but found \"tileset\""},
    {"{\"__header__\": {\"app\": \"LDtk\"}, \"levels\": []}",
     "map:1: expected a Tiled map (.tmx, .tmj or .json), but it has no orientation"},
    {"<map orientation='round'/>", "map:1: orientation \"round\" is not one that Tiled writes"},
    {"<map orientation='oblique' tilewidth='8' tileheight='2' skewx='4' skewy='4'/>",
     "map:1: the skew flattens"},
    {"<map orientation='orthogonal'/>", "map:1: tilewidth is missing"},
    {"<map orientation='orthogonal' tilewidth='0'/>", "map:1: tilewidth 0 is outside the limits"},
    {"<map orientation='orthogonal' tilewidth='1.5'/>", "map:1: tilewidth \"1.5\" is not a whole"},
    {"<!DOCTYPE map [<!ENTITY a 'aa'>]><map/>", "map:1: a DOCTYPE with declarations"},

    {MAP "<tileset firstgid='1' source='a\\b.tsx'/></map>",
     "map:2: cannot load the tileset: a/b.tsx: no such file"},
    {MAP "<tileset firstgid='1' source='map'/></map>", "map:1: expected a Tiled tileset"},
    {MAP "<tileset firstgid='1' source='t'/></map>\n--- t\n<tileset tilewidth='8'>\n<tile id='x'/>"
         "</tileset>",
     "t:2: id \"x\" is not a number"},
    {MAP "<tileset firstgid='1'><tile id='0'>\n<animation><frame tileid='4'/></animation></tile>"
         "</tileset></map>",
     "map:3: the frame's tile id 4 is out of range"},

    {DATA("encoding='csv'", "1"), "map:3: layer data is too short: 1 of 2 tiles"},
    {DATA("encoding='csv'", "1,1,1"), "map:3: layer data is too long: more than 2 tiles"},
    {DATA("encoding='csv'", "1,-1"), "map:3: layer data is not valid as a list"},
    {DATA("encoding='csv'", "1,4294967296"), "map:3: layer data is not valid as a list"},
    {DATA("encoding='csv'", "4,5"), "map:3: the tile id 5 at (1, 0) is out of range"},
    {DATA("encoding='hex'", ""), "map:3: encoding \"hex\" is not one that Tiled writes"},
    {DATA("encoding='base64'", "AQAAAA=="), "map:3: layer data is too short: 1 of 2 tiles"},
    {DATA("encoding='base64'", "AQ?A"), "map:3: the data is not valid base64"},
    {DATA("encoding='base64' compression='gzip'", "AQAA"), "map:3: layer data is not valid gzip"},
    {DATA("encoding='base64' compression='zstd'", "AQAA"), "map:3: layer data is not valid zstd"},
    {DATA("encoding='base64' compression='zlib'", "eJxjYBgFo2AUDHcAAAPoAAE="), /* 1000 zeroes */
     "map:3: layer data is too long"},
    {DATA("", "<chunk width='2' height='1'>1,1</chunk><chunk x='1' width='1' height='1'>1</chunk>"),
     "map:3: chunks overlap at (1, 0)"},
    {JSON_MAP "\"layers\": [{\"data\": [0,\n0]},\n{\"data\": [0]}]}",
     "map:4: layer data is too short"},
    {JSON_MAP "\"layers\": [{\"data\": [0, null]}]}", "map:2: layer data holds something other"},

    {OBJECT("<object gid='2147483653'/>"), "map:3: the tile id 5 is out of range"},
    {OBJECT("<object x='1,5'/>"), "map:3: x \"1,5\" is not a number"},
    {OBJECT("<object x='nan'/>"), "map:3: x \"nan\" is not a number"},
    {OBJECT("<object><polygon points='0,0 1'/></object>"), "map:3: \"1\" is not a point"},
    {OBJECT("<object template='gone'/>"), "map:3: cannot load the template: gone: no such file"},
    {OBJECT("<object template='a'/>") "\n--- a\n<template/>", "a:1: the template holds no object"},
    {OBJECT("<object template='a'/>") "\n--- a\n<template><object gid='1'/></template>",
     "a:1: the tile id 1 is out of range"},
    {OBJECT("<object template='a'/>") "\n--- a\n<template><object template='x/b'/></template>"
                                      "\n--- x/b\n{\"object\": {\"template\": \"../a\"}}",
     "x/b:1: templates refer to each other in a circle: a"},
    {MAP "<group tintcolor='red'/></map>", "map:2: tintcolor \"red\" is not a colour"},

    {MAP "<layer width='70000'/></map>", "map:2: width 70000 is outside the limits of 0 to 65536"},
    /* The limit is met before any of the layers is decoded. */
    {MAP HUGE_LAYER HUGE_LAYER HUGE_LAYER HUGE_LAYER HUGE_LAYER "</map>",
     "map:6: more than the limit of 67108864 cells"},
};

static void assert_refused(const void *bundle, size_t size, const char *start) {
    WrError error = {"it loaded"};
    wr_map_free(bundle_load(bundle, size, (WrMapDesc){.strict = true}, &error));
    if (strncmp(error.message, start, strlen(start)) != 0)
        fail_msg("expected \"%s\", but got \"%s\"", start, error.message);
    assert_null(bundle_load(bundle, size, (WrMapDesc){.strict = true}, NULL));
}

TEST(errors_name_the_file_the_line_and_the_cause) {
    for (int i = 0; i < WR_COUNT(cases); i++)
        assert_refused(cases[i].bundle, strlen(cases[i].bundle), cases[i].message);
}

#define GONE "<tileset firstgid='5' source='gone'/>\n"
#define CELLS(text) "<layer><data encoding='csv'>" text "</data></layer>"

/* The message is its first warning, or its error. */
static WrMap *load_flawed(const char *text, bool loads, const char *message) {
    WrError error = {""};
    WrMap *map = bundle_load(text, strlen(text), (WrMapDesc){0}, &error);
    assert_int_equal(map != NULL, loads);
    if (map) assert_true(map->warning_count > 0);
    assert_contains(map ? map->warnings[0] : error.message, message);
    return map;
}

TEST(a_stale_tile_is_left_out_with_a_warning) {
    WrMap *map =
        load_flawed(MAP TILES CELLS("4,5") "</map>", true,
                    "map:3: the tile id 5 at (1, 0) is out of range; the cell is left empty");
    assert_true(wr_layer_gid(map->layers, 0, 0) == 4 && wr_layer_gid(map->layers, 1, 0) == 0);
    wr_map_free(map);

    map = load_flawed(OBJECT("<object name='it' gid='9'/>"), true, "map:3: the tile id 9 is out");
    assert_true(wr_map_object(map, "it")->gid == 0);
    wr_map_free(map);
    wr_map_free(load_flawed(
        OBJECT("<object template='a'/>") "\n--- a\n<template><object gid='1'/></template>", true,
        "a:1: the tile id 1 is out"));

    map = load_flawed(
        MAP TILES
        "<layer width='11'><data encoding='csv'>9,9,9,9,9,9,9,9,9,9,9</data></layer></map>",
        true, "(0, 0)");
    assert_int_equal(map->warning_count, 9);
    assert_contains(map->warnings[8], "3 more cells");
    wr_map_free(map);
}

TEST(a_missing_or_broken_tileset_is_an_error_only_if_it_is_used) {
    const char *missing = "map:3: cannot load the tileset: gone: no such file";
    wr_map_free(load_flawed(MAP TILES GONE CELLS("1,4") "</map>", true, missing));
    load_flawed(MAP TILES GONE CELLS("1,5") "</map>", false, missing);
    load_flawed(MAP TILES GONE "<objectgroup><object gid='77'/></objectgroup></map>", false,
                missing);
    wr_map_free(load_flawed(MAP TILES GONE CELLS("1,4") "</map>\n--- gone\n<tileset", true,
                            "gone:1: not valid XML"));
    load_flawed(MAP TILES GONE CELLS("5,4") "</map>\n--- gone\n<tileset", false,
                "gone:1: not valid XML");
    load_flawed(OBJECT("<object template='gone'/>"), false, "cannot load the template");
}

TEST(what_is_not_drawn_is_a_warning_even_when_strict) {
    static const char *const odd[][2] = {
        {OBJECT("<object><text>Hi</text></object><object><text/></object>"),
         "map:3: text objects are not drawn"},
        {MAP "<imagelayer mode='hue'/></map>", "map:2: the unknown blend mode \"hue\""},
        {MAP "<group mode='add'/></map>", "is not drawn for a group"},
        {MAP "<imagelayer parallaxx='2'/><imagelayer mode='screen'/></map>", "of another parallax"},
        {MAP "<properties><property type='vector'/></properties></map>",
         "\"vector\" is read as text"},
        {"<map tiledversion='1.13.0' orientation='orthogonal' infinite='1' tilewidth='8' "
         "tileheight='8'/>",
         "since 1.12"},
    };
    for (int i = 0; i < WR_COUNT(odd); i++) {
        WrMap *map = load_text(odd[i][0]);
        assert_int_equal(map->warning_count, 1);
        assert_contains(map->warnings[0], odd[i][1]);
        wr_map_free(map);
    }
}

TEST(a_callers_limit_is_met_before_cells_are_decoded) {
    static const char text[] = MAP HUGE_LAYER "</map>";
    WrError error;
    assert_null(bundle_load(text, strlen(text), (WrMapDesc){.memory_limit = 1000}, &error));
    assert_string_equal(error.message,
                        "map:2: more than the limit of 1000 bytes of cells and pixels");
    assert_null(bundle_load(text, strlen(text), (WrMapDesc){.memory_limit = 100}, &error));
    assert_string_equal(error.message, "map: larger than 100 bytes");
}

/* A map that is `head`, then `part` many times, then `tail`. */
static void assert_too_many(const char *head, const char *part, int count, const char *tail,
                            const char *message) {
    WrStream text = wr_stream_writer(0);
    wr_stream_bytes(&text, (char *)head, strlen(head));
    for (int i = 0; i < count; i++) wr_stream_bytes(&text, (char *)part, strlen(part));
    wr_stream_bytes(&text, (char *)tail, strlen(tail));
    assert_refused(text.data, text.size, message);
    wr_stream_free(&text);
}

TEST(limits_hold) {
    assert_too_many(MAP, "<group>", 100000, "", "map:2: nested deeper than the limit of 128");
    assert_too_many(JSON_MAP, "\"a\": {", 100000, "", "map:2: nested deeper than the limit of 128");
    assert_too_many(MAP, "<group/>", 20000, "</map>", "map:2: more than the limit of 16384 layers");
    assert_too_many(MAP, "<a/>", 1 << 20, "", "map:2: more than the limit of 1048576 elements");
    assert_too_many("{\"a\": [", "[],[],", 1 << 20, "[]]}",
                    "map:1: more than the limit of 4194304 values");
    assert_too_many(MAP, "<tileset firstgid='1' source='t'/>", 5000,
                    "</map>\n--- t\n<tileset tilewidth='1'/>",
                    "map:2: more than the limit of 4096 files");
}

int run_bad_map_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(errors_name_the_file_the_line_and_the_cause),
        cmocka_unit_test(a_stale_tile_is_left_out_with_a_warning),
        cmocka_unit_test(a_missing_or_broken_tileset_is_an_error_only_if_it_is_used),
        cmocka_unit_test(what_is_not_drawn_is_a_warning_even_when_strict),
        cmocka_unit_test(a_callers_limit_is_met_before_cells_are_decoded),
        cmocka_unit_test(limits_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
