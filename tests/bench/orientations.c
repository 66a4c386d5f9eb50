/* An isometric map beside an orthogonal one, each from a Tiled file and drawn in software. Their
 * tiles cover the same area, and their three layers are as full as drawing.c's.
 *
 * A sample is the mean of some frames. The answer is how many pixels the last one left uncovered.
 */
#include "bench.h"

#include "app/app.h"
#include "scratch.h"

#include <warren/tilemap.h>

#include <stdio.h>

enum { WIDTH = 1280, HEIGHT = 720, SIDE = 512, TILE = 16, KINDS = 16, LAYERS = 3 };
enum { FRAMES = 256, SCROLL_FRAMES = 700, TOP = 2700 };

/* A row of whole tiles, and two of discs. Diamonds of this shape leave no gaps. */
static void draw_atlas(WrApp *app, int width) {
    for (int i = 0; i < LAYERS * KINDS; i++) {
        int row = i / KINDS;
        WrColor color = wr_rgb(0x102030 + (uint32_t)i * 0x040301);
        double x = i % KINDS * width, y = row * TILE, middle = x + width / 2.0;
        WrPair diamond[] = {
            {middle, y}, {x + width, y + TILE / 2.0}, {middle, y + TILE}, {x, y + TILE / 2.0}};
        if (row > 0)
            wr_draw_circle(app, (float)middle, (float)(y + TILE / 2.0), TILE / 2.0F, color);
        else if (width == TILE)
            wr_draw_rect(app, (WrRect){(int)x, 0, TILE, TILE}, color);
        else
            wr_draw_polygon(app, diamond, WR_COUNT(diamond), color);
    }
}

static void write_atlas(WrApp *app, const char *path, int width) {
    WrImage *atlas = wr_image_new(app, KINDS * width, LAYERS * TILE);
    wr_draw_into(app, atlas);
    draw_atlas(app, width);
    wr_draw_into(app, NULL);
    WrError error;
    if (!wr_image_save(atlas, path, &error)) fail(error.message);
    wr_image_free(atlas);
}

static void write_map(const char *path, const char *orientation, int width) {
    static const int percent_full[LAYERS] = {100, 20, 10};
    FILE *file = fopen(path, "w");
    if (!file) fail("cannot write the map");
    fprintf(file,
            "<map orientation='%s' width='%d' height='%d' tilewidth='%d' tileheight='%d'>"
            "<tileset firstgid='1' tilewidth='%d' tileheight='%d'><image "
            "source='atlas.png'/></tileset>",
            orientation, SIDE, SIDE, width, TILE, width, TILE);
    uint32_t random = 1;
    for (int layer = 0; layer < LAYERS; layer++) {
        fprintf(file, "<layer width='%d' height='%d'><data encoding='csv'>", SIDE, SIDE);
        for (int i = 0; i < SIDE * SIDE; i++) {
            bool full = lehmer(&random, 100) < percent_full[layer];
            fprintf(file, "%s%d", i ? "," : "",
                    full ? 1 + layer * KINDS + lehmer(&random, KINDS) : 0);
        }
        fputs("</data></layer>", file);
    }
    fputs("</map>", file);
    if (fclose(file) != 0) fail("cannot write the map");
}

static WrTilemap *load_map(WrApp *app, const Job *job) {
    int width = job_is(job, "isometric") ? 2 * TILE : TILE;
    char folder[256], path[300];
    if (!scratch_make(folder, sizeof folder, "warren-bench")) fail("cannot make a folder");
    snprintf(path, sizeof path, "%s/atlas.png", folder);
    write_atlas(app, path, width);
    snprintf(path, sizeof path, "%s/map.tmx", folder);
    write_map(path, job->side, width);
    WrError error;
    WrTilemap *tilemap = wr_tilemap_load(app, path, &error);
    scratch_remove(folder);
    if (!tilemap) fail(error.message);
    return tilemap;
}

void bench_tiles_tiled(const Job *job) {
    static const WrScene idle = {.name = "idle"};
    WrError error;
    WrApp *app = wr_app_open(
        &(WrAppDesc){.first_scene = &idle, .width = WIDTH, .height = HEIGHT, .headless = true},
        &error);
    if (!app) fail(error.message);
    WrTilemap *tilemap = load_map(app, job);
    WrCamera camera = {0};
    int left = (wr_tilemap_extent(tilemap).w - WIDTH) / 2 - 2 * SCROLL_FRAMES;
    for (int frame = 0; sample_wanted();) {
        double start = now_ms();
        for (int i = 0; i < FRAMES; i++) {
            app->context.ticks = (uint64_t)++frame;
            int travelled = SCROLL_FRAMES - abs(frame % (2 * SCROLL_FRAMES) - SCROLL_FRAMES);
            camera = (WrCamera){.x = left + 4 * travelled, .y = TOP + 3 * travelled};
            wr_draw_tilemap(app, tilemap, &camera);
        }
        sample_done((now_ms() - start) / FRAMES, 0);
    }
    wr_draw_clear(app, wr_rgb(0));
    wr_draw_tilemap(app, tilemap, &camera);
    int uncovered = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) uncovered += app->canvas.pixels[i] == WR_OPAQUE;
    printf("%d pixels uncovered", uncovered);
    wr_tilemap_free(tilemap);
    wr_app_close(app, NULL);
}
