/* Maps that must be refused, and the words of each refusal. */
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
    {"hello", "map: the file is neither XML nor JSON"},
    {MAP "<layer>\n</map>", "map:3: not valid XML: mismatched tag"},
    {JSON_MAP "\n\"layers\": [}", "map:3: not valid JSON"},
    {"<tileset/>", "map:1: expected a Tiled map, but found \"tileset\""},
    {"{\"name\": \"a package\"}", "map:1: not a Tiled map: it has no orientation"},
    {"<map orientation='isometric'/>", "map:1: isometric maps are not supported"},
    {"{\"orientation\": \"hexagonal\"}", "map:1: hexagonal maps are not supported"},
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
    wr_map_free(bundle_load(bundle, size, &error));
    if (strncmp(error.message, start, strlen(start)) != 0)
        fail_msg("expected \"%s\", but got \"%s\"", start, error.message);
    assert_null(bundle_load(bundle, size, NULL));
}

TEST(errors_name_the_file_the_line_and_the_cause) {
    for (int i = 0; i < WR_COUNT(cases); i++)
        assert_refused(cases[i].bundle, strlen(cases[i].bundle), cases[i].message);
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
        cmocka_unit_test(limits_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
