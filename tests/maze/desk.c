/* The fixture of the tests that draw, and the program that runs them. */
#include "desk.h"

#include "app/app.h"
#include "fake_clock.h"
#include "shipped.h"

#include <stdio.h>

static void start(WrApp *app) {
    preferences_start(&shell_of(app)->preferences, app);
}

Desk *desk_open(const WrScene *scene, const void *args) {
    Desk *desk = calloc(1, sizeof *desk);
    if (!desk) abort();
    Shell *shell = &desk->shell;
    shell->launch.ticks = NO_TICK_LIMIT;
    shell->content = (Content *)shipped_content();
    shell->preferences.view.content = shell->content;
    shell->store = store_open(NULL);
    if (!settings_open(&shell->preferences.settings, store_storage(shell->store))) abort();
    shell->preferences.settings.window_scale = 1;
    for (GameKind kind = 0; kind < GAME_KINDS; kind++) {
        shell->choices.setups[kind] = setup_default(kind);
        setup_set_seed(&shell->choices.setups[kind], "7");
    }
    WrAppDesc desc = shell_app_desc(shell);
    desc.assets = getenv("WARREN_ASSETS");
    desc.first_scene = scene;
    desc.first_args = args;
    desc.mute = true;
    desc.start = start;
    desk->app = wr_app_open(&desc, NULL);
    if (!desk->app) abort();
    desk->app->time = fake_clock(&desk->now);
    desk->app->window.refresh_rate = WR_TICKS_PER_SECOND;
    desk_wait(desk, 1);
    return desk;
}

void desk_close(Desk *desk) {
    assert_true(wr_app_close(desk->app, NULL));
    settings_close(&desk->shell.preferences.settings);
    store_close(desk->shell.store);
    free(desk);
}

void desk_wait(Desk *desk, int ticks) {
    for (int i = 0; i < ticks; i++) assert_true(wr_app_frame(desk->app));
}

void desk_look(Desk *desk) {
    wr_app_draw(desk->app, 1);
    assert_true(wr_canvas_read(&desk->app->canvas, desk->pixels[0]));
    for (int y = 0; y < CANVAS_HEIGHT; y++)
        for (int x = 0; x < CANVAS_WIDTH; x++) desk->pixels[y][x] &= 0xffffff;
}

void desk_click(Desk *desk, int x, int y) {
    for (int down = 1; down >= 0; down--) {
        SDL_PushEvent(
            &(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                    .button = SDL_BUTTON_LEFT,
                                    .x = x,
                                    .y = y}});
        desk_wait(desk, 1);
    }
}

static void draw_stage(WrApp *app, void *state, float blend) {
    stage_draw(*(const Stage **)state, app, blend);
}

static void take_stage(WrApp *app, void *state, const void *args) {
    (void)app;
    *(const Stage **)state = *(const Stage *const *)args;
}

void desk_show(Desk *desk, const Stage *stage) {
    static const WrScene easel = {"easel", sizeof(Stage *), sizeof(Stage *), .enter = take_stage,
                                  .draw = draw_stage};
    wr_scene_reset(desk->app, &easel, &stage);
    desk_wait(desk, 20);
    desk_look(desk);
}

int desk_count(const Desk *desk, WrRect area, uint32_t rgb) {
    int count = 0;
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++) count += desk->pixels[y][x] == rgb;
    return count;
}

int main(void) {
    int failed = run_view_tests();
    failed += run_scene_tests();
    failed += run_contrast_tests();
    return failed != 0;
}
