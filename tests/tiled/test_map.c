/* What the loader makes of good maps. The bundles "xml" and "json" say the same in the two
 * syntaxes, and each refers to files in the other, so one set of checks serves both. */
#include "tiled/bundle.h"
#include "tiled/groups.h"

#include <warren/file.h>

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define assert_number(actual, expected) assert_true((actual) == (expected))

static char *read_bundle(const char *name, size_t *size) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", getenv("WARREN_BUNDLES"), name);
    char *text = wr_file_read(path, SIZE_MAX, size, NULL);
    assert_non_null(text);
    return text;
}

WrMap *load_text(const char *text) {
    WrError error;
    WrMap *map = bundle_load(text, strlen(text), (WrMapDesc){.strict = true}, &error);
    if (!map) {
        fail_msg("%s", error.message);
        abort();
    }
    return map;
}

WrMap *bundle_named(const char *name) {
    char *text = read_bundle(name, NULL);
    WrMap *map = load_text(text);
    free(text);
    return map;
}

static void assert_color(WrColor actual, WrColor expected) {
    assert_memory_equal(&actual, &expected, sizeof actual);
}

static void assert_rect(WrRect actual, WrRect expected) {
    assert_memory_equal(&actual, &expected, sizeof actual);
}

static void check_header(const WrMap *map) {
    assert_string_equal(map->type, "level");
    assert_rect(map->bounds, (WrRect){0, 0, 3, 2});
    assert_int_equal(map->tile_width, 16);
    assert_int_equal(map->tile_height, 8);
    assert_int_equal(map->render_order, WR_LEFT_UP);
    assert_color(map->background, wr_rgba(0x102030, 0x80));
    assert_number(map->parallax_origin.y, -2.5);
    assert_int_equal(map->file_count, 3);
    assert_int_equal(map->image_count, 3); /* two tiles share one */
}

static void check_properties(const WrMap *map) {
    WrProperties all = map->properties;
    assert_string_equal(wr_property_text(all, "poem", ""), "roses\n<violets> ü");
    assert_int_equal(wr_property_int(all, "lives", 0), -3);
    assert_number(wr_property_float(all, "gravity", 0), 9.81);
    assert_true(wr_property_bool(all, "dark", false));
    assert_color(wr_property_color(all, "fog", wr_rgb(0)), wr_rgba(0xff8000, 0x40));
    assert_color(wr_property_color(all, "unset", wr_rgb(1)), (WrColor){0});
    assert_string_equal(wr_property_text(all, "music", ""), "Björn.wav");
    assert_string_equal(wr_map_object_by_id(map, wr_property_int(all, "boss", 0))->name, "chest");

    const WrProperty *wind = wr_property(all, "wind");
    assert_int_equal(wind->kind, WR_PROPERTY_CLASS);
    assert_string_equal(wind->type, "Wind");
    assert_number(wr_property_float(wind->members, "force", 0), 0.5);
    const WrProperty *every = wr_property(wr_property(wind->members, "gust")->members, "every");
    assert_int_equal(every->kind, WR_PROPERTY_INT);
    assert_number(every->number, 4);

    assert_null(wr_property(all, "missing"));
    assert_int_equal(wr_property_int(all, "poem", 12), 12);
    assert_string_equal(wr_property_text(all, "lives", "other"), "other");
}

static void check_tilesets(const WrMap *map) {
    const WrTileset *sheet = wr_map_tileset(map, 6 | WR_FLIP_X), *props = wr_map_tileset(map, 7);
    assert_null(wr_map_tileset(map, 0));
    assert_string_equal(sheet->image->path, "art/ground.png");
    assert_color(sheet->image->key, wr_rgb(0xff00ff));
    assert_int_equal(sheet->columns, 3);
    assert_int_equal(sheet->tile_count, 6);
    assert_int_equal(sheet->offset.y, -4);
    assert_true(sheet->anchor.x == 0.5 && sheet->anchor.y == 0);

    const WrTile *wall = wr_map_tile(map, 2 | WR_TURN_LEFT);
    assert_string_equal(wall->type, "solid");
    assert_int_equal(wall->frame_count, 2);
    assert_true(wall->frames[1].tile == 5 && wall->frames[1].milliseconds == 250);
    assert_true(wall->shape_count == 1 && wall->shapes[0].shape == WR_SHAPE_ELLIPSE);
    assert_string_equal(wr_map_tile(map, 1)->type, "");
    assert_int_equal(wr_map_tile(map, 0)->id, -1);

    assert_null(props->image);
    assert_true(props->grid_size && props->keep_aspect);
    assert_string_equal(wr_map_tile(map, 7 + 2)->image->path, "art/props.png");
    assert_rect(wr_map_tile(map, 7 + 9)->rect, (WrRect){32, 4, 32, 20});
}

static void check_cells(const WrMap *map) {
    static const char *const names[] = {"list", "base64", "zlib", "gzip", "zstd", "again"};
    static const WrGid gids[] = {1, 2, 0, 3 | WR_FLIP_X, 4 | WR_FLIP_Y, 5 | WR_FLIP_DIAGONAL};
    for (int i = 0; i < WR_COUNT(names); i++) {
        const WrLayer *layer = wr_map_layer(map, names[i]);
        assert_ptr_equal(layer, &map->layers[i]);
        for (int j = 0; j < WR_COUNT(gids); j++)
            assert_int_equal(wr_layer_gid(layer, j % 3, j / 3), gids[j]);
        assert_int_equal(wr_layer_gid(layer, 3, 0) | wr_layer_gid(layer, 0, -1), 0);
    }
    assert_int_equal(wr_layer_gid(wr_map_layer(map, "missing"), 0, 0), 0);

    WrGrid grid;
    assert_true(wr_map_grid(map, "solid", &grid, NULL)); /* by type, and by property */
    assert_memory_equal(grid.tiles, "\0\1\0\0\1\0", 6);
    free(grid.tiles);
    assert_true(wr_map_grid(map, "list", &grid, NULL)); /* by layer */
    assert_memory_equal(grid.tiles, "\1\1\0\1\1\1", 6);
    free(grid.tiles);
}

static void check_groups(const WrMap *map) {
    const WrLayer *sky = wr_map_layer(map, "sky");
    assert_int_equal(sky->kind, WR_LAYER_IMAGE);
    assert_string_equal(sky->type, "backdrop");
    assert_string_equal(map->layers[map->layers[sky->parent].parent].name, "outer");
    assert_true(sky->offset.x == 111.5 && sky->offset.y == 1);
    assert_true(sky->parallax.x == 0.25 && sky->parallax.y == 2);
    assert_number(sky->opacity, 0.25);
    assert_color(sky->tint, wr_rgb(0x808000));
    assert_true(!sky->visible && sky->repeat_x && !sky->repeat_y);
    assert_null(wr_map_layer(map, "bare")->image);
    assert_int_equal(wr_map_layer(map, "bare")->parent, -1);
}

static void check_objects(const WrMap *map) {
    assert_true(wr_map_layer(map, "things")->index_order);
    const WrObject *zone = wr_map_object(map, "zone"), *fence = wr_map_object(map, "fence");
    assert_string_equal(zone->type, "trap");
    assert_true(zone->x == 1.25 && zone->height == 4 && zone->rotation == -22.5 && !zone->visible);
    assert_string_equal(wr_map_object(map, "spot")->type, "spawn");
    assert_int_equal(wr_map_object(map, "spot")->shape, WR_SHAPE_POINT);
    assert_true(fence->shape == WR_SHAPE_POLYGON && fence->point_count == 3);
    assert_true(fence->points[1].x == 4.5 && fence->points[2].y == 30);
    assert_int_equal(wr_map_object(map, "route")->shape, WR_SHAPE_POLYLINE);
    assert_string_equal(wr_map_object(map, "sign")->text, "Keep out");

    const WrObject *wall = wr_map_object(map, "wall");
    assert_string_equal(wall->type, "solid");
    assert_true(wall->width == 16 && wall->height == 8 && wall->anchor.x == 0.5);

    const WrObject *chest = wr_map_object(map, "chest");
    assert_int_equal(chest->gid, (7 + 9) | WR_FLIP_X);
    assert_string_equal(chest->type, "loot");
    assert_true(chest->width == 64 && chest->height == 20 && chest->anchor.y == 1);
    assert_int_equal(wr_property_int(chest->properties, "coins", 0), 50);  /* its own */
    assert_true(wr_property_bool(chest->properties, "locked", false));     /* the template's */
    assert_number(wr_property_float(chest->properties, "weight", 0), 2.5); /* the tile's */
}

static void check_everything(const char *name) {
    WrMap *map = bundle_named(name);
    check_header(map);
    check_properties(map);
    check_tilesets(map);
    check_cells(map);
    check_groups(map);
    check_objects(map);
    wr_map_free(map);
}

TEST(xml_with_json_references) {
    check_everything("xml");
}

TEST(json_with_xml_references) {
    check_everything("json");
}

TEST(a_decimal_comma_changes_nothing) {
    if (!setlocale(LC_NUMERIC, "comma")) skip();
    check_everything("xml");
    check_everything("json");
    assert_string_equal(localeconv()->decimal_point, ",");
    setlocale(LC_NUMERIC, "C");
}

static void check_infinite(const char *name) {
    WrMap *map = bundle_named(name);
    const WrLayer *ground = wr_map_layer(map, "ground");
    assert_rect(map->bounds, (WrRect){-16, -16, 100032, 200032});
    static const WrGid gids[] = {1, 2, 5, 6, 3, 4, 7, 8};
    for (int i = 0; i < WR_COUNT(gids); i++)
        assert_int_equal(wr_layer_gid(ground, i % 4 - 2, i / 4 - 2), gids[i]);
    assert_int_equal(wr_layer_gid(ground, 100001, 200001), 9);
    assert_int_equal(wr_layer_gid(ground, 2, -2) | wr_layer_gid(ground, 500, 500), 0);
    assert_int_equal(wr_map_layer(map, "empty")->bounds.w, 0);

    WrGrid grid;
    assert_false(wr_map_grid(map, "ground", &grid, NULL));
    wr_map_free(map);
}

TEST(infinite_maps_are_as_large_as_their_chunks) {
    check_infinite("infinite-xml");
    check_infinite("infinite-json");
}

TEST(json_from_before_1_2) {
    WrMap *map = bundle_named("old-json");
    assert_color(wr_property_color(map->properties, "fog", wr_rgb(0)), wr_rgb(0x102030));
    assert_int_equal(wr_property(map->properties, "gravity")->kind, WR_PROPERTY_FLOAT);
    assert_int_equal(wr_property(wr_map_object(map, "door")->properties, "to")->kind,
                     WR_PROPERTY_FILE);
    assert_int_equal(map->tilesets[0].described_count, 3);
    assert_int_equal(wr_property_int(wr_map_tile(map, 1)->properties, "damage", 0), 2);
    const WrTile *lava = wr_map_tile(map, wr_layer_gid(&map->layers[0], 1, 0));
    assert_string_equal(lava->type, "lava");
    assert_int_equal(lava->frame_count, 2);
    assert_int_equal(wr_property(lava->properties, "damage")->kind, WR_PROPERTY_FLOAT);
    wr_map_free(map);
}

TEST(a_template_brings_its_own_tileset) {
    WrMap *map = bundle_named("templates");
    const WrObject *crate = wr_map_object(map, "crate"), *other = wr_map_object(map, "other");
    assert_int_equal(map->file_count, 4); /* each is read once */
    assert_string_equal(wr_map_tileset(map, crate->gid)->name, "unlisted");
    assert_string_equal(crate->type, "wood");
    assert_true(crate->x == 1 && crate->width == 24 && crate->height == 9);
    assert_string_equal(wr_map_tileset(map, other->gid)->name, "own");
    assert_string_equal(other->type, "");
    wr_map_free(map);
}

TEST(a_map_that_is_cut_short_is_refused) {
    static const char *const names[] = {"infinite-xml", "infinite-json", "old-json"};
    for (int i = 0; i < WR_COUNT(names); i++) {
        size_t size = 0;
        char *text = read_bundle(names[i], &size);
        for (size_t length = 0; length < size - 1; length++) {
            WrError error = {""};
            assert_null(bundle_load(text, length, (WrMapDesc){0}, &error));
            assert_memory_equal(error.message, "map:", 4);
        }
        free(text);
    }
}

static void a_tiles_shape_may_come_from_a_template(void **state) {
    (void)state;
    WrMap *map = load_text("<map orientation='orthogonal' width='1' height='1' tilewidth='8'"
                           " tileheight='8'><tileset firstgid='1' source='set.tsx'/>"
                           "<objectgroup><object name='it' template='both.tx'/></objectgroup></map>"
                           "\n--- set.tsx\n<tileset tilewidth='8' tileheight='8'>"
                           "<image source='a.png'/><tile id='0'><objectgroup>"
                           "<object template='both.tx' x='3'/></objectgroup></tile></tileset>"
                           "\n--- both.tx\n<template><tileset firstgid='1' source='set.tsx'/>"
                           "<object gid='1' width='5' height='6'/></template>");
    const WrObject *shape = wr_map_tile(map, 1)->shapes;
    assert_number(shape->x, 3);
    assert_number(shape->width, 5);
    assert_int_equal(shape->gid, 0);
    assert_int_equal(wr_map_object(map, "it")->gid, 1);
    assert_int_equal(map->tileset_count, 1);
    wr_map_free(map);
}

static void a_colour_in_a_json_class_is_a_colour(void **state) {
    (void)state;
    WrMap *map = load_text("{\"orientation\":\"orthogonal\",\"width\":1,\"height\":1,"
                           "\"tilewidth\":8,\"tileheight\":8,\"properties\":[{\"name\":\"lamp\","
                           "\"type\":\"class\",\"value\":{\"glow\":\"#80102030\",\"a\":\"#1\"}}]}");
    WrProperties lamp = wr_property(map->properties, "lamp")->members;
    assert_color(wr_property_color(lamp, "glow", wr_rgb(0)), wr_rgba(0x102030, 0x80));
    assert_color(wr_property_color(lamp, "a", wr_rgb(7)), wr_rgb(7));
    wr_map_free(map);
}

static void a_map_too_wide_for_positions_gives_no_grid(void **state) {
    (void)state;
    WrMap *map = load_text("<map orientation='orthogonal' width='40000' height='1' tilewidth='8'"
                           " tileheight='8'/>");
    WrGrid grid;
    assert_false(wr_map_grid(map, "solid", &grid, NULL));
    assert_null(wr_pathfinder_new(map->bounds.w, map->bounds.h));
    wr_map_free(map);
}

static void a_failed_load_can_be_asked_like_an_empty_map(void **state) {
    (void)state;
    WrMap *map = wr_map_load("no such map", NULL, NULL);
    WrGrid grid;
    assert_null(wr_map_layer(map, "ground"));
    assert_null(wr_map_object(map, "start"));
    assert_null(wr_map_object_by_id(map, 1));
    assert_int_equal(wr_map_tile(map, 1)->id, -1);
    assert_false(wr_map_grid(map, "solid", &grid, NULL));
}

#define HEAD "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"

static void check_new_in_1_12(const char *text) {
    WrMap *map = load_text(text);
    const WrObject *pill = wr_map_object(map, "pill");
    assert_true(pill->shape == WR_SHAPE_CAPSULE && pill->opacity == 0.25);
    assert_true(wr_map_object(map, "plain")->opacity == 1);
    assert_int_equal(map->layers[0].mode, WR_MODE_COLOR_BURN);

    const WrProperty *loot = wr_property(pill->properties, "loot"), *item = loot->members.items;
    assert_true(loot->kind == WR_PROPERTY_LIST && loot->members.count == 4);
    assert_string_equal(item[0].text, "key");
    assert_true(item[1].kind == WR_PROPERTY_INT && item[1].number == 3);
    assert_true(item[2].kind == WR_PROPERTY_LIST && item[2].members.items[0].number == 1);
    assert_string_equal(item[3].type, "bag");
    assert_string_equal(wr_property(item[3].members, "in")->members.items[0].text, "gem");
    assert_int_equal(map->warning_count, 0);
    wr_map_free(map);
}

TEST(lists_capsules_opacity_and_modes) {
    check_new_in_1_12(
        HEAD "<objectgroup mode='color-burn'><object name='plain'/>"
             "<object name='pill' opacity='0.25'><capsule/><properties>"
             "<property name='loot' type='list'><item value='key'/><item type='int' value='3'/>"
             "<item type='list'><item type='bool' value='true'/></item>"
             "<item type='class' propertytype='bag'><properties><property name='in' type='list'>"
             "<item value='gem'/></property></properties></item></property></properties></object>"
             "</objectgroup></map>");
    char json[] =
        "{'orientation':'orthogonal','width':1,'height':1,'tilewidth':8,'tileheight':8,"
        "'layers':[{'type':'objectgroup','mode':'color-burn','objects':[{'name':'plain'},"
        "{'name':'pill','opacity':0.25,'capsule':true,'properties':[{'name':'loot','type':'list',"
        "'value':[{'type':'string','value':'key'},{'type':'int','value':3},"
        "{'type':'list','value':[{'type':'bool','value':true}]},{'type':'class',"
        "'propertytype':'bag','value':{'in':[{'type':'string','value':'gem'}]}}]}]}]}]}";
    for (char *quote = json; (quote = strchr(quote, '\''));) *quote = '"';
    check_new_in_1_12(json);
}

TEST(an_empty_grid_needs_a_name_that_the_tiles_know) {
    WrMap *map =
        load_text(HEAD "<tileset firstgid='1'><tile id='0' type='lava'/></tileset>"
                       "<layer name='water'><data encoding='csv'>0</data></layer>"
                       "<objectgroup name='walls'><object type='lava'/></objectgroup></map>");
    static const char *const cases[][2] = {
        {"watre", "map: no tile layer, and no tile's class or property, is \"watre\""},
        {"walls", "only objects are \"walls\""},
        {"lava", "use wr_map_solids"},
    };
    WrGrid grid;
    WrError error;
    for (int i = 0; i < WR_COUNT(cases); i++) {
        assert_false(wr_map_grid(map, cases[i][0], &grid, &error));
        assert_contains(error.message, cases[i][1]);
    }
    assert_true(wr_map_grid(map, "water", &grid, NULL) && grid.tiles[0] == 0);
    free(grid.tiles);
    wr_map_free(map);
}

static int run_map_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(xml_with_json_references),
        cmocka_unit_test(json_with_xml_references),
        cmocka_unit_test(a_decimal_comma_changes_nothing),
        cmocka_unit_test(infinite_maps_are_as_large_as_their_chunks),
        cmocka_unit_test(lists_capsules_opacity_and_modes),
        cmocka_unit_test(an_empty_grid_needs_a_name_that_the_tiles_know),
        cmocka_unit_test(json_from_before_1_2),
        cmocka_unit_test(a_template_brings_its_own_tileset),
        cmocka_unit_test(a_tiles_shape_may_come_from_a_template),
        cmocka_unit_test(a_colour_in_a_json_class_is_a_colour),
        cmocka_unit_test(a_map_too_wide_for_positions_gives_no_grid),
        cmocka_unit_test(a_failed_load_can_be_asked_like_an_empty_map),
        cmocka_unit_test(a_map_that_is_cut_short_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

int main(void) {
    return run_map_tests() + run_bad_map_tests() + run_solid_tests() + run_orientation_tests() +
               run_world_tests() + run_tilemap_tests() + run_tilemap_file_tests() >
           0;
}
