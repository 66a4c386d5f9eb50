/* Drawing from the top of the picture down, with a Tiled map's trees among the sprites. */
#include "graphics/scene.h"

#include <stdio.h>

RIG_TEST(what_stands_lower_is_in_front_and_equals_keep_their_order) {
    enum { COUNT = 5000 }; /* more than there is room for at first */
    WrApp *app = scene_open(rig);
    WrRng rng = wr_rng_stream(3, 0, 0);
    uint32_t expected[SIDE] = {0};
    int lowest[SIDE] = {0};
    wr_sort_begin(app);
    for (uint32_t i = 1; i <= COUNT; i++) {
        int x = wr_rng_range(&rng, 0, SIDE - 1), bottom = wr_rng_range(&rng, 1, 20);
        wr_draw_rect(app, (WrRect){x, 0, 1, bottom}, wr_rgb(i));
        if (bottom >= lowest[x]) expected[x] = i;
        lowest[x] = wr_max(lowest[x], bottom);
    }
    assert_int_equal(scene_ink(app).w, 0);
    wr_sort_end(app);
    for (int x = 0; x < SIDE; x++) assert_int_equal(scene_at(app, x, 0), expected[x]);
}

/* Whether a sprite hides a post whose foot is at y = 40. */
static bool hides_post(WrApp *app, const WrSprite *sprite, float y, const float *pinned) {
    scene_wipe(app);
    wr_sort_begin(app);
    wr_draw_rect(app, (WrRect){0, 0, 1, 40}, wr_rgb(RED));
    if (pinned) wr_sort_at(app, *pinned);
    wr_draw_sprite(app, sprite, 0, y, NULL);
    wr_sort_end(app);
    return scene_count(app, RED) < 40;
}

RIG_TEST(a_sprite_stands_on_its_origin_or_else_its_lower_edge) {
    WrApp *app = scene_open(rig);
    WrImage *image = pattern_image(app, true);
    WrSprite by_corner = {image, {0, 0, 16, 16}}, by_feet = {image, {0, 0, 16, 16}, {0, 10}};
    assert_false(hides_post(app, &by_corner, 23, NULL));
    assert_true(hides_post(app, &by_corner, 25, NULL));
    assert_false(hides_post(app, &by_feet, 39, NULL));
    assert_true(hides_post(app, &by_feet, 41, NULL));
    assert_true(hides_post(app, &by_feet, 20, &(float){41}));
    wr_image_free(image);
}

RIG_TEST(sorted_text_stays_over_its_shadow_and_a_freed_image_is_left_out) {
    WrApp *app = scene_open(rig);
    WrTextStyle style = {.shadow = wr_rgb(BLUE), .scale = 2};
    wr_draw_text(app, "Wg,", 0, 0, &style);
    int white = scene_count(app, WHITE);
    scene_wipe(app);
    WrImage *image = pattern_image(app, true);
    wr_sort_begin(app);
    wr_draw_text(app, "Wg,", 0, 0, &style);
    wr_draw_image(app, image, 0, 10, NULL);
    wr_image_free(image);
    wr_sort_end(app);
    assert_int_equal(scene_count(app, WHITE), white);
}

enum { GRASS = 0x002000, TREE = GREEN, ROOF = BLUE };

/* Grass, a tree of 16 by 32 that stands at (16, 48), and a roof over the cell (1, 1). */
static WrTilemap *load_grove(Rig *rig, const char *object_layer, const char *tree) {
    scene_write_picture(rig, "grass.png", (WrPoint){16, 16}, GRASS);
    scene_write_picture(rig, "tree.png", (WrPoint){16, 32}, TREE);
    scene_write_picture(rig, "roof.png", (WrPoint){16, 16}, ROOF);
    char text[2048];
    snprintf(
        text, sizeof text,
        "<map orientation='orthogonal' width='2' height='4' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' tilewidth='16' tileheight='32'>"
        "<tile id='0'><image source='grass.png'/></tile>"
        "<tile id='1'><image source='tree.png'/></tile>"
        "<tile id='2'><image source='roof.png'/></tile></tileset>"
        "<objectgroup><object id='2' x='0' y='0' width='9' height='9'/></objectgroup>"
        "<layer width='2' height='4'><data encoding='csv'>1,1,1,1,1,1,1,1</data></layer>"
        "<objectgroup %s><object id='1' gid='2' x='16' y='48' %s/></objectgroup>"
        "<layer width='2' height='4'><data encoding='csv'>0,0,0,3,0,0,0,0</data></layer></map>",
        object_layer, tree);
    return wr_tilemap_load(rig->app, rig_write(rig, "grove.tmx", text), NULL);
}

static void draw_grove(WrApp *app, WrTilemap *map, int hero_foot) {
    scene_wipe(app);
    wr_draw_camera(app, &(WrCamera){.x = -3, .y = 8, .scale = 2});
    wr_sort_begin(app);
    wr_draw_rect(app, (WrRect){12, hero_foot - 30, 8, 30}, wr_rgb(RED));
    wr_draw_tilemap(app, map, NULL);
    wr_sort_end(app);
}

static uint32_t in_grove(WrApp *app, int x, int y) {
    return scene_at(app, (x + 3) * 2, (y - 8) * 2);
}

RIG_TEST(a_hero_walks_behind_a_tree_over_the_grass_and_under_the_roof) {
    WrApp *app = scene_open(rig);
    WrTilemap *map = load_grove(rig, "", "");
    for (int foot = 47; foot <= 49; foot += 2) {
        draw_grove(app, map, foot);
        assert_int_equal(in_grove(app, 18, 40), foot < 48 ? TREE : RED);
        assert_int_equal(in_grove(app, 13, 40), RED);
        assert_int_equal(in_grove(app, 18, 25), ROOF);
        assert_int_equal(in_grove(app, 2, 40), GRASS);
    }
    wr_tilemap_free(map);

    map = load_grove(rig, "draworder='index'", "");
    draw_grove(app, map, 47);
    assert_int_equal(in_grove(app, 18, 40), RED);
    wr_tilemap_free(map);
}

RIG_TEST(a_sorted_map_alone_looks_as_it_does_unsorted) {
    static const char *const trees[] = {"", "width='9' height='20'", "rotation='90'",
                                        "visible='0'"};
    WrApp *app = scene_open(rig);
    for (int i = 0; i < WR_COUNT(trees); i++) {
        WrTilemap *map = load_grove(rig, "offsetx='-5' offsety='2'", trees[i]);
        draw_grove(app, map, -99);
        uint32_t sorted[SIDE * SIDE];
        wr_canvas_read(&app->canvas, sorted);
        wr_draw_clear(app, wr_rgb(0));
        wr_draw_tilemap(app, map, NULL);
        assert_memory_equal(sorted, app->canvas.pixels, sizeof sorted);
        wr_tilemap_free(map);
    }
}

int run_sorting_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(what_stands_lower_is_in_front_and_equals_keep_their_order),
        RIG_CASE(a_sprite_stands_on_its_origin_or_else_its_lower_edge),
        RIG_CASE(sorted_text_stays_over_its_shadow_and_a_freed_image_is_left_out),
        RIG_CASE(a_hero_walks_behind_a_tree_over_the_grass_and_under_the_roof),
        RIG_CASE(a_sorted_map_alone_looks_as_it_does_unsorted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
