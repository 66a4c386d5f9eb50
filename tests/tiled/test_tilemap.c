/* The tilemap renderer, on a headless app. The canvas is compared with a simple model that works
 * out each pixel on its own. How Tiled's features look is left to test_pictures.py. */
#include "tiled/groups.h"
#include "tilemap/parts.h"

#include <warren/warren.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 300, HEIGHT = 280, TILE = 12, TILES = 4, BACKGROUND = 0xff00ff };
enum { HOLED = 4 }; /* the one tile with clear pixels */

typedef struct {
    WrApp *app;
    WrImage *image;
    WrTilemap *tilemap;
    WrCamera camera;
    uint32_t sky; /* the canvas is cleared to this; for 0, it gets a rectangle of BACKGROUND */
    uint32_t canvas[HEIGHT][WIDTH];
} Bench;

#define BENCH_TEST(name) FIXTURE_TEST(name, Bench *bench)
#define BENCH_CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

/* No two pixels of the tileset are alike. Clear ones are 0. */
static uint32_t tile_pixel(uint32_t number, int x, int y) {
    if (number == HOLED && (x + 2 * y) % 3 == 0) return 0;
    return number << 20 | (uint32_t)x << 12 | (uint32_t)y << 4;
}

static void draw_scene(WrApp *app, void *state, float blend) {
    (void)state, (void)blend;
    Bench *bench = wr_app_user(app);
    wr_draw_clear(app, wr_rgb(bench->sky));
    if (!bench->sky) wr_draw_rect(app, (WrRect){0, 0, WIDTH, HEIGHT}, wr_rgb(BACKGROUND));
    wr_draw_tilemap(app, bench->tilemap, &bench->camera);
}

static int set_up(void **state) {
    static const WrScene scene = {.draw = draw_scene};
    Bench *bench = *state = calloc(1, sizeof *bench);
    if (!bench) return -1;
    WrAppDesc desc = {.first_scene = &scene, .user = bench, .width = WIDTH, .height = HEIGHT};
    desc.headless = true;
    bench->app = wr_app_open(&desc, NULL);
    if (!bench->app) return -1;

    /* The tiles are the image's second row. */
    WrColor pixels[2 * TILE][TILES * TILE] = {0};
    for (int y = 0; y < TILE; y++) {
        for (int x = 0; x < TILES * TILE; x++) {
            uint32_t rgb = tile_pixel((uint32_t)(1 + x / TILE), x % TILE, y);
            pixels[TILE + y][x] = wr_rgba(rgb, rgb ? 255 : 0);
        }
    }
    bench->image = wr_image_new(bench->app, TILES * TILE, 2 * TILE);
    wr_image_update(bench->image, &pixels[0][0]);
    return 0;
}

static int tear_down(void **state) {
    Bench *bench = *state;
    wr_tilemap_free(bench->tilemap);
    wr_image_free(bench->image);
    wr_app_close(bench->app, NULL);
    free(bench);
    return 0;
}

/* Two layers, the lower filled with tile 1. */
static void new_map(Bench *bench, int side) {
    wr_tilemap_free(bench->tilemap);
    WrTilemapDesc desc = {.width = side, .height = side, .layers = 2, .tile_width = TILE};
    desc.image = bench->image;
    desc.region = (WrRect){0, TILE, TILES * TILE, TILE};
    bench->tilemap = wr_tilemap_new(bench->app, &desc);
    assert_non_null(bench->tilemap);
    for (int i = 0; i < side * side; i++) wr_tilemap_set(bench->tilemap, 0, i % side, i / side, 1);
}

/* Draws a frame, and returns how many chunks that painted. */
static int draw(Bench *bench) {
    uint64_t before = bench->tilemap->paint_count;
    assert_true(wr_app_frame(bench->app));
    WrCanvas *canvas = wr_app_canvas(bench->app);
    wr_canvas_begin(canvas);
    draw_scene(bench->app, NULL, 1);
    assert_true(wr_canvas_read(canvas, bench->canvas[0]));
    return (int)(bench->tilemap->paint_count - before);
}

static uint32_t seen(const Bench *bench, int x, int y) {
    return bench->canvas[y][x] & 0xffffff;
}

static uint32_t model_cell(WrGid gid, int x, int y) {
    if (wr_gid_number(gid) == 0 || wr_gid_number(gid) > TILES) return 0;
    if (gid & WR_FLIP_X) x = TILE - 1 - x;
    if (gid & WR_FLIP_Y) y = TILE - 1 - y;
    return gid & WR_FLIP_DIAGONAL ? tile_pixel(wr_gid_number(gid), y, x)
                                  : tile_pixel(wr_gid_number(gid), x, y);
}

/* For whole scales. */
static uint32_t model(const Bench *bench, int x, int y) {
    const WrCamera *camera = &bench->camera;
    if (!wr_rect_contains(camera->viewport, (WrPoint){x, y})) return BACKGROUND;
    x += (int)lround(camera->x * camera->scale) - camera->viewport.x;
    y += (int)lround(camera->y * camera->scale) - camera->viewport.y;
    if (x < 0 || y < 0) return BACKGROUND;
    x /= (int)camera->scale;
    y /= (int)camera->scale;
    for (int layer = camera->layer_count == 1 ? 0 : 1; layer >= camera->first_layer; layer--) {
        WrGid gid = wr_tilemap_get(bench->tilemap, layer, x / TILE, y / TILE);
        uint32_t pixel = model_cell(gid, x % TILE, y % TILE);
        if (pixel) return pixel;
    }
    return BACKGROUND;
}

static void assert_as_modelled(const Bench *bench) {
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            if (seen(bench, x, y) != model(bench, x, y))
                fail_msg("(%d, %d) is %06x, not %06x", x, y, seen(bench, x, y), model(bench, x, y));
}

static void change_at_random(Bench *bench, WrRng *rng, int side) {
    WrGid gid = wr_rng_below(rng, TILES + 2); /* one too many, which draws nothing */
    gid |= wr_rng_below(rng, 8) * WR_FLIP_DIAGONAL;
    int layer = wr_rng_range(rng, 0, 1);
    int x = wr_rng_range(rng, -1, side);
    wr_tilemap_set(bench->tilemap, layer, x, wr_rng_range(rng, -1, side), gid);
}

BENCH_TEST(any_camera_and_any_changes_match_the_model) {
    enum { SIDE = 50 };
    new_map(bench, SIDE);
    WrRng rng = wr_rng_stream(1, 0, 0);
    for (int round = 0; round < 80; round++) {
        for (int i = 0; i < round % 4 * 20; i++) change_at_random(bench, &rng, SIDE);
        WrCamera *camera = &bench->camera;
        camera->x = wr_rng_range(&rng, -400, 2000) / 4.0;
        camera->y = wr_rng_range(&rng, -400, 2000) / 4.0;
        camera->scale = wr_rng_range(&rng, 1, 3);
        camera->viewport = round % 2 ? (WrRect){0, 0, WIDTH, HEIGHT} : (WrRect){-7, 21, 270, 200};
        bench->sky = round % 3 ? BACKGROUND : 0;
        camera->first_layer = round % 5 == 0;
        camera->layer_count = round % 5 == 1;
        draw(bench);
        assert_as_modelled(bench);
    }
}

BENCH_TEST(no_scale_or_position_leaves_a_seam) {
    new_map(bench, 300);
    for (int step = 0; step < 40; step++) {
        bench->camera = (WrCamera){.x = step * 17.37, .y = step * 5.5, .scale = 0.3 + step * 0.077};
        draw(bench);
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            if (seen(bench, i % WIDTH, i / WIDTH) >> 20 != 1) fail_msg("a seam at step %d", step);
    }
}

BENCH_TEST(a_change_paints_only_its_chunk) {
    new_map(bench, 100);
    assert_int_equal(draw(bench), 4);
    assert_int_equal(draw(bench), 0);
    wr_tilemap_set(bench->tilemap, 0, 3, 3, 1);
    wr_tilemap_set(bench->tilemap, 0, 90, 90, 2);
    assert_int_equal(draw(bench), 0);
    wr_tilemap_set(bench->tilemap, 1, 3, 3, HOLED);
    wr_tilemap_set(bench->tilemap, 1, 20, 20, 2);
    assert_int_equal(draw(bench), 1);
    wr_tilemap_set(bench->tilemap, 0, 21, 0, 2); /* it lies across two */
    assert_int_equal(draw(bench), 2);
}

BENCH_TEST(an_animation_paints_its_chunk_when_its_frame_changes) {
    new_map(bench, 100);
    wr_tilemap_set(bench->tilemap, 0, 0, 0, 2);
    draw(bench);
    wr_tilemap_animate(bench->tilemap, 2, 2, 100);
    static const struct {
        uint64_t milliseconds;
        int painted;
        uint32_t tile;
    } steps[] = {{0, 4, 2},   {99, 0, 2},  {100, 1, 3},
                 {200, 1, 2}, {150, 1, 3}, {1000000000000199, 1, 3}};
    for (int i = 0; i < WR_COUNT(steps); i++) {
        bench->camera.milliseconds = steps[i].milliseconds;
        assert_int_equal(draw(bench), steps[i].painted);
        assert_int_equal(seen(bench, 0, 0), tile_pixel(steps[i].tile, 0, 0));
    }
}

BENCH_TEST(opaque_chunks_are_not_blended_even_at_the_edge) {
    new_map(bench, 23);
    wr_tilemap_set(bench->tilemap, 1, 1, 1, HOLED);
    wr_tilemap_set(bench->tilemap, 0, 22, 22, HOLED);
    assert_int_equal(draw(bench), 4);
    for (int i = 0; i < 4; i++) assert_int_equal(bench->tilemap->chunks[i].image->opaque, i != 3);
}

BENCH_TEST(on_a_bare_canvas_of_a_steady_colour_no_chunk_is_blended) {
    new_map(bench, 23);
    wr_tilemap_set(bench->tilemap, 0, 0, 0, HOLED);
    bench->sky = 0x123456;
    assert_int_equal(draw(bench), 4);
    for (int i = 0; i < 4; i++) assert_true(bench->tilemap->chunks[i].image->opaque);
    assert_int_equal(seen(bench, 0, 0), bench->sky);

    int painted = 0;
    for (int dawn = 0; dawn < 100; dawn++) {
        bench->sky++;
        painted += draw(bench);
        assert_int_equal(seen(bench, 0, 0), bench->sky);
    }
    assert_int_equal(painted, 1);
}

BENCH_TEST(crossing_a_large_map_takes_little_memory) {
    new_map(bench, 1001);
    for (int step = 0; step < 110; step++) {
        bench->camera = (WrCamera){.x = step * 100, .y = step * 100};
        assert_in_range(draw(bench), 0, 5);
    }
    assert_int_equal(bench->tilemap->chunk_count, WR_FEWEST_CHUNKS);
}

BENCH_TEST(the_cache_grows_to_hold_one_frame_and_no_further) {
    new_map(bench, 2);
    bench->camera.viewport = (WrRect){0, 0, 10 * WR_CHUNK_SIDE, 10 * WR_CHUNK_SIDE};
    assert_int_equal(draw(bench), 100);
    assert_int_equal(draw(bench), 0);
    bench->camera.viewport.w *= 10;
    bench->camera.scale = 1;
    draw(bench);
    assert_int_equal(bench->tilemap->chunk_count, WR_MOST_CHUNKS);
    assert_as_modelled(bench);
}

BENCH_TEST(following_stops_at_the_edges) {
    new_map(bench, 50);
    WrCamera camera = {.scale = 2};
    wr_tilemap_follow(bench->tilemap, &camera, 300, 10);
    assert_true(camera.x == 300 - WIDTH / 4.0 && camera.y == 0);
    wr_tilemap_follow(bench->tilemap, &camera, 599, 0);
    assert_true(camera.x == 600 - WIDTH / 2.0);
    new_map(bench, 10);
    wr_tilemap_follow(bench->tilemap, &camera, 0, 0);
    assert_true(camera.x == -15 && camera.y == -10);
}

BENCH_TEST(parallax_counts_from_the_middle_of_the_view) {
    new_map(bench, 40);
    wr_tilemap_set(bench->tilemap, 1, 10, 10, 2);
    ((WrLayer *)&bench->tilemap->map->layers[1])->parallax = (WrPair){0.5, 1};
    bench->tilemap->map->parallax_origin.x = 50;
    bench->camera.x = 40; /* the middle is 140 past the origin, so the layer lags by 70 */
    draw(bench);
    assert_int_equal(seen(bench, 10 * TILE - 40 + 70, 10 * TILE), tile_pixel(2, 0, 0));
    assert_int_equal(seen(bench, 8, 0), tile_pixel(1, 0, 0));
    bench->camera.no_parallax = true;
    draw(bench);
    assert_int_equal(seen(bench, 10 * TILE - 40, 10 * TILE), tile_pixel(2, 0, 0));
}

BENCH_TEST(an_animation_stops_on_a_frame_without_a_duration) {
    new_map(bench, 2);
    wr_tilemap_animate(bench->tilemap, 1, 3, 100);
    ((WrTileFrame *)wr_map_tile(bench->tilemap->map, 1)->frames)[1].milliseconds = 0;
    static const uint64_t times[] = {99, 100, 250, 100000};
    for (int i = 0; i < WR_COUNT(times); i++) {
        bench->camera.milliseconds = times[i];
        assert_int_equal(draw(bench), i == 0 ? 4 : i == 1);
        assert_int_equal(seen(bench, 0, 0), tile_pixel(i == 0 ? 1 : 2, 0, 0));
    }
}

BENCH_TEST(a_layer_multiplies_what_was_drawn_apart_from_it) {
    new_map(bench, 2);
    wr_tilemap_set(bench->tilemap, 1, 0, 0, 3);
    WrLayer *shade = (WrLayer *)&bench->tilemap->map->layers[1];
    shade->mode = WR_MODE_MULTIPLY;
    bench->camera.first_layer = 1;
    draw(bench);
    assert_int_equal(seen(bench, 5, 5), tile_pixel(3, 5, 5) & BACKGROUND);
    assert_int_equal(seen(bench, TILE + 5, 5), BACKGROUND);

    bench->camera.first_layer = 0;
    shade->mode = WR_MODE_ADD;
    shade->parallax.x = 1.0001;
    draw(bench);
    assert_int_equal(seen(bench, 5, 5), tile_pixel(3, 5, 5) + tile_pixel(1, 5, 5));
}

BENCH_TEST(a_change_shows_in_any_orientation) {
    static uint32_t changed[HEIGHT][WIDTH];
    WrRng rng = wr_rng_stream(3, 0, 0);
    for (WrOrientation kind = WR_ISOMETRIC; kind <= WR_OBLIQUE; kind++) {
        new_map(bench, 50);
        WrMap *map = bench->tilemap->map;
        map->orientation = kind;
        map->cell_size = (WrPoint){TILE, TILE};
        map->hex_side = kind == WR_HEXAGONAL ? 6 : 0;
        map->skew.x = kind == WR_OBLIQUE ? -5 : 0;
        wr_tilemap_forget(bench->tilemap);
        wr_tilemap_measure(bench->tilemap, 1);
        WrPair middle = wr_map_cell_center(map, (WrPoint){25, 25});
        wr_tilemap_follow(bench->tilemap, &bench->camera, middle.x, middle.y);
        for (int i = 0; i < 300; i++) {
            if (i % 10 == 0) draw(bench);
            change_at_random(bench, &rng, 50);
        }
        draw(bench);
        memcpy(changed, bench->canvas, sizeof changed);
        wr_tilemap_forget(bench->tilemap);
        draw(bench);
        assert_memory_equal(changed, bench->canvas, sizeof changed);
    }
}

BENCH_TEST(a_missing_map_ends_the_app_unless_the_error_is_taken) {
    WrError error;
    assert_null(wr_tilemap_load(bench->app, "missing.tmx", &error));
    assert_contains(error.message, "missing.tmx");
    assert_true(wr_app_frame(bench->app));
    assert_null(wr_tilemap_load(bench->app, "missing.tmx", NULL));
    wr_tilemap_set(NULL, 0, 0, 0, 1);
    wr_draw_tilemap(bench->app, NULL, NULL);
    assert_false(wr_app_frame(bench->app));
}

int run_tilemap_tests(void) {
    const struct CMUnitTest tests[] = {
        BENCH_CASE(any_camera_and_any_changes_match_the_model),
        BENCH_CASE(no_scale_or_position_leaves_a_seam),
        BENCH_CASE(a_change_paints_only_its_chunk),
        BENCH_CASE(an_animation_paints_its_chunk_when_its_frame_changes),
        BENCH_CASE(opaque_chunks_are_not_blended_even_at_the_edge),
        BENCH_CASE(on_a_bare_canvas_of_a_steady_colour_no_chunk_is_blended),
        BENCH_CASE(crossing_a_large_map_takes_little_memory),
        BENCH_CASE(the_cache_grows_to_hold_one_frame_and_no_further),
        BENCH_CASE(following_stops_at_the_edges),
        BENCH_CASE(parallax_counts_from_the_middle_of_the_view),
        BENCH_CASE(an_animation_stops_on_a_frame_without_a_duration),
        BENCH_CASE(a_layer_multiplies_what_was_drawn_apart_from_it),
        BENCH_CASE(a_change_shows_in_any_orientation),
        BENCH_CASE(a_missing_map_ends_the_app_unless_the_error_is_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
