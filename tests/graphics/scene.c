#include "graphics/scene.h"

WrApp *scene_open(Rig *rig) {
    WrApp *app = rig_open(rig, (WrAppDesc){.headless = true, .width = SIDE, .height = SIDE});
    scene_wipe(app);
    return app;
}

void scene_wipe(WrApp *app) {
    wr_canvas_begin(&app->canvas);
}

uint32_t scene_at(WrApp *app, int x, int y) {
    assert_true(
        wr_rect_contains((WrRect){0, 0, app->canvas.width, app->canvas.height}, (WrPoint){x, y}));
    return app->canvas.pixels[y * app->canvas.width + x] & WHITE;
}

int scene_count(WrApp *app, uint32_t rgb) {
    int count = 0;
    for (int i = 0; i < app->canvas.width * app->canvas.height; i++)
        count += (app->canvas.pixels[i] & WHITE) == rgb;
    return count;
}

WrRect scene_ink(WrApp *app) {
    SDL_Rect ink = {0};
    for (int y = 0; y < app->canvas.height; y++)
        for (int x = 0; x < app->canvas.width; x++)
            if (scene_at(app, x, y)) SDL_UnionRect(&ink, &(SDL_Rect){x, y, 1, 1}, &ink);
    return (WrRect){ink.x, ink.y, ink.w, ink.h};
}

void scene_write_picture(Rig *rig, const char *name, WrPoint size, uint32_t rgb) {
    WrImage *image = wr_image_new(rig->app, size.x, size.y);
    wr_draw_into(rig->app, image);
    wr_draw_clear(rig->app, wr_rgb(rgb));
    wr_draw_into(rig->app, NULL);
    assert_true(wr_image_save(image, rig_path(rig, name), NULL));
    wr_image_free(image);
}

void scene_assert_rect(WrRect got, WrRect expected, int line) {
    if (memcmp(&got, &expected, sizeof got) != 0)
        fail_msg("line %d: got %d, %d, %d, %d", line, got.x, got.y, got.w, got.h);
}
