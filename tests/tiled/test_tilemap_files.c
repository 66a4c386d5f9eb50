/* Tilemaps and their files: a tileset for a map made in code, stamping, and limits on images. */
#include "scratch.h"
#include "tiled/groups.h"

#include <warren/warren.h>

#include <string.h>

typedef struct {
    WrApp *app;
    char folder[128], path[192];
} Desk;

#define DESK_TEST(name) FIXTURE_TEST(name, Desk *desk)
#define DESK_CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

#define MAP "<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'>"
#define LAYER(attributes, cells)                                                                   \
    "<layer " attributes "><data encoding='csv'>" cells "</data></layer>"

static const char *in_folder(Desk *desk, const char *name) {
    snprintf(desk->path, sizeof desk->path, "%s/%s", desk->folder, name);
    return desk->path;
}

static const char *put(Desk *desk, const char *name, const char *text) {
    assert_true(wr_file_write(in_folder(desk, name), text, strlen(text), NULL));
    return desk->path;
}

/* The folder has tiles.png, of four tiles, and tiles.tsx. */
static int set_up(void **state) {
    static const WrScene scene = {0};
    Desk *desk = *state = calloc(1, sizeof *desk);
    if (!desk || !scratch_make(desk->folder, sizeof desk->folder, "warren-maps")) return -1;
    WrAppDesc desc = {.first_scene = &scene, .headless = true, .width = 16, .height = 24};
    desc.assets = desk->folder;
    desk->app = wr_app_open(&desc, NULL);
    put(desk, "tiles.tsx",
        "<tileset name='cave' tilewidth='8' tileheight='12'><image source='tiles.png'/>"
        "<tile id='2' type='solid'/></tileset>");
    return wr_app_screenshot(desk->app, in_folder(desk, "tiles.png"), NULL) ? 0 : -1;
}

static int tear_down(void **state) {
    Desk *desk = *state;
    wr_app_close(desk->app, NULL);
    scratch_remove(desk->folder);
    free(desk);
    return 0;
}

DESK_TEST(a_map_made_in_code_gets_all_that_a_tileset_says) {
    WrTilemapDesc desc = {.width = 3, .height = 1, .tileset = "tiles.tsx"};
    WrTilemap *tilemap = wr_tilemap_new(desk->app, &desc);
    wr_tilemap_set(tilemap, 0, 1, 0, 3);
    WrRect extent = wr_tilemap_extent(tilemap);
    assert_true(extent.w == 24 && extent.h == 12);
    WrGrid grid;
    assert_true(wr_map_grid(wr_tilemap_map(tilemap), "solid", &grid, NULL));
    assert_memory_equal(grid.tiles, "\0\1\0", 3);
    free(grid.tiles);
    wr_tilemap_free(tilemap);

    remove(in_folder(desk, "tiles.png"));
    assert_null(wr_tilemap_new(desk->app, &desc));
    WrError error;
    assert_false(wr_app_close(desk->app, &error));
    desk->app = NULL;
    assert_contains(error.message, "tiles.tsx:1: cannot read");
}

static bool stamp(Desk *desk, WrTilemap *tilemap, const char *text, WrPoint at, WrError *error) {
    WrMap *room = wr_map_load(put(desk, "room.tmx", text), NULL, NULL);
    assert_non_null(room);
    bool stamped = wr_tilemap_stamp(tilemap, room, at, error);
    wr_map_free(room);
    return stamped;
}

DESK_TEST(a_stamp_renumbers_its_tiles_and_leaves_what_it_does_not_cover) {
    static const char room[] =
        MAP "<tileset firstgid='11' source='tiles.tsx'/>" LAYER("", "11,0,2147483660,14")
            LAYER("visible='0'", "11,11,11,11") LAYER("", "0,13,0,0") "</map>";
    const WrTilemapDesc descs[] = {
        {.width = 3, .height = 3, .layers = 2, .tileset = "tiles.tsx"},
        {.width = 3,
         .height = 3,
         .layers = 2,
         .tile_width = 8,
         .image = wr_image(desk->app, "tiles.png")},
    };
    for (int i = 0; i < WR_COUNT(descs); i++) {
        WrTilemap *tilemap = wr_tilemap_new(desk->app, &descs[i]);
        wr_tilemap_set(tilemap, 0, 2, 1, 3);
        assert_true(stamp(desk, tilemap, room, (WrPoint){1, 1}, NULL));
        assert_true(stamp(desk, tilemap, room, (WrPoint){-1, -1}, NULL));
        static const WrGid lower[] = {4, 0, 0, 0, 1, 3, 0, 2 | WR_FLIP_X, 4};
        for (int cell = 0; cell < WR_COUNT(lower); cell++) {
            assert_int_equal(wr_tilemap_get(tilemap, 0, cell % 3, cell / 3), lower[cell]);
            assert_int_equal(wr_tilemap_get(tilemap, 1, cell % 3, cell / 3), cell == 5 ? 3 : 0);
        }
        wr_tilemap_free(tilemap);
    }
}

DESK_TEST(a_stamp_goes_by_names_and_changes_nothing_if_a_part_has_no_place) {
    put(desk, "level.tmx",
        MAP "<tileset firstgid='1'/><tileset firstgid='21' source='tiles.tsx'/>" LAYER(
            "name='ground'", "0,0,0,0") LAYER("name='roof'", "0,0,0,0") "</map>");
    WrTilemap *level = wr_tilemap_load(desk->app, "level.tmx", NULL);
    WrError error;
    assert_false(stamp(desk, level,
                       MAP "<tileset firstgid='1' source='tiles.tsx'/>"
                           "<tileset firstgid='9' name='other'><tile id='0'/></tileset>" LAYER(
                               "", "1,9,0,0") "</map>",
                       (WrPoint){0, 0}, &error));
    assert_contains(error.message,
                    "room.tmx: there is no tile for the id 9, of the tileset \"other\"");
    assert_false(stamp(desk, level,
                       MAP "<tileset firstgid='1' source='tiles.tsx'/>" LAYER("", "1,0,0,0")
                           LAYER("", "0,0,0,0") LAYER("name='sky'", "1,0,0,0") "</map>",
                       (WrPoint){0, 0}, &error));
    assert_contains(error.message, "there is no layer for \"sky\"");
    assert_int_equal(wr_tilemap_get(level, 0, 0, 0), 0);

    assert_true(stamp(
        desk, level,
        MAP "<tileset firstgid='1' source='tiles.tsx'/>" LAYER("name='roof'", "2,0,0,0") "</map>",
        (WrPoint){0, 0}, NULL));
    assert_true(wr_tilemap_get(level, 0, 0, 0) == 0 && wr_tilemap_get(level, 1, 0, 0) == 22);
    wr_tilemap_free(level);
}

/* Only headers, each of 8192 by 8192 pixels: decoding one would find it damaged. */
static const struct {
    const char *name, bytes[32];
} giants[] = {
    {"a.png", "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x20\0\0\0\x20\0"},
    {"a.jpg", "\xff\xd8\xff\xe0\0\4ab\xff\xc2\0\x11\x08\x20\0\x20\0"},
    {"a.gif", "GIF89a\1\0\1\0\0\0\0!\xfe\2hi\0,\0\0\0\0\0\x20\0\x20"},
    {"a.bmp", "BM\0\0\0\0\0\0\0\0\0\0\0\0\x28\0\0\0\0\x20\0\0\0\xe0\xff\xff"},
    {"a.tga", "\0\0\x0a\0\0\0\0\0\0\0\0\0\0\x20\0\x20\x20"},
};

static const char *map_with_image(Desk *desk, const char *image) {
    char text[256];
    snprintf(text, sizeof text,
             MAP "<imagelayer><image source='%s' width='1' height='1'/></imagelayer></map>", image);
    return put(desk, "big.tmx", text);
}

DESK_TEST(a_limit_is_met_before_an_image_is_decoded) {
    const WrMapDesc limited = {.memory_limit = 1 << 20};
    WrError error;
    for (int i = 0; i < WR_COUNT(giants); i++) {
        assert_true(wr_file_write(in_folder(desk, giants[i].name), giants[i].bytes,
                                  sizeof giants[i].bytes, NULL));
        assert_null(
            wr_tilemap_open(desk->app, map_with_image(desk, giants[i].name), &limited, &error));
        assert_contains(error.message, "big.tmx:1: more than the limit of 1048576 bytes");
    }
    put(desk, "a.pbm", "P1 1 1 0\n");
    assert_null(wr_tilemap_open(desk->app, map_with_image(desk, "a.pbm"), &limited, &error));
    assert_contains(error.message, "a.pbm: a picture here must be a PNG");

    WrMapDesc exact = {.memory_limit = 16 * 24 * 4};
    WrTilemap *tilemap =
        wr_tilemap_open(desk->app, map_with_image(desk, "tiles.png"), &exact, NULL);
    assert_non_null(tilemap);
    wr_tilemap_free(tilemap);
    exact.memory_limit--;
    assert_null(wr_tilemap_open(desk->app, "big.tmx", &exact, &error));
}

DESK_TEST(pictures_from_an_overlay_are_limited_too) {
    assert_true(wr_folder_make(in_folder(desk, "mod"), NULL));
    wr_assets_overlay(desk->app, (const char *[]){desk->path}, 1);
    assert_true(wr_file_write(in_folder(desk, "mod/tiles.png"), giants[0].bytes,
                              sizeof giants[0].bytes, NULL));
    put(desk, "mod/big.tmx", MAP "<imagelayer><image source='tiles.png'/></imagelayer></map>");
    WrError error;
    wr_assets_try(desk->app, &error);
    assert_null(wr_image(desk->app, "tiles.png"));
    assert_contains(error.message, "may have 16777216 pixels in all");
    assert_null(wr_tilemap_load(desk->app, "big.tmx", &error));
    assert_contains(error.message, "more than the limit of 67108864 bytes");
}

DESK_TEST(strictness_refuses_an_unused_image_that_is_missing) {
    put(desk, "level.tmx",
        MAP "<tileset firstgid='1' source='tiles.tsx'/>" LAYER("", "0,0,0,0") "</map>");
    remove(in_folder(desk, "tiles.png"));
    WrTilemap *level = wr_tilemap_load(desk->app, "level.tmx", NULL);
    assert_int_equal(wr_tilemap_map(level)->warning_count, 1);
    wr_tilemap_set(level, 0, 0, 0, 1); /* it draws nothing */
    assert_true(wr_tilemap_screenshot(level, NULL, in_folder(desk, "shot.png"), NULL));
    wr_tilemap_free(level);
    WrError error;
    assert_null(wr_tilemap_open(desk->app, "level.tmx", &(WrMapDesc){.strict = true}, &error));
    assert_contains(error.message, "tiles.png");
}

int run_tilemap_file_tests(void) {
    const struct CMUnitTest tests[] = {
        DESK_CASE(a_map_made_in_code_gets_all_that_a_tileset_says),
        DESK_CASE(a_stamp_renumbers_its_tiles_and_leaves_what_it_does_not_cover),
        DESK_CASE(a_stamp_goes_by_names_and_changes_nothing_if_a_part_has_no_place),
        DESK_CASE(a_limit_is_met_before_an_image_is_decoded),
        DESK_CASE(pictures_from_an_overlay_are_limited_too),
        DESK_CASE(strictness_refuses_an_unused_image_that_is_missing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
