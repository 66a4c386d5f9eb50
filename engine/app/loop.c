/* One frame: take the events, run the ticks that are due, draw, and wait for the deadline. */
#include "app/app.h"
#include "graphics/batch.h"
#include "platform/page.h"
#include "platform/platform.h"

enum {
    UNSEEN_FRAME_RATE = 12,   /* few enough to cost nothing, and enough to keep the ticks on time */
    LOWEST_FAST_DISPLAY = 65, /* displays that report 59 to 61 Hz are all paced at 60 */
    HEADLESS_POLL_FRAMES = 256,
};

/* Returns whether the key was the engine's own, and so no action's. */
static bool engine_key(WrApp *app, const SDL_KeyboardEvent *event) {
    SDL_Scancode key = event->keysym.scancode;
    bool enter = key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER;
    if (enter && (event->keysym.mod & KMOD_ALT)) {
        if (!event->repeat) wr_app_set_fullscreen(app, !wr_app_fullscreen(app));
        return true;
    }
    if (key == SDL_SCANCODE_F3 && !event->repeat) app->stats.shown = !app->stats.shown;
    return key == SDL_SCANCODE_F3;
}

void wr_app_event(WrApp *app, const SDL_Event *event) {
    WrError error;
    switch (event->type) {
    case SDL_QUIT: wr_app_quit(app); break;
    case SDL_WINDOWEVENT: wr_window_event(&app->window, &event->window); break;
    case SDL_DROPFILE:
        if (app->desc.drop) app->desc.drop(app, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT: SDL_free(event->drop.file); break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        if (!wr_canvas_recover(&app->canvas, &error)) wr_app_fail(app, "%s", error.message);
        break;
    case SDL_KEYDOWN:
        if (engine_key(app, &event->key)) return;
        break;
    default: break;
    }
    wr_keyboard_event(&app->input, event, app->window.viewport);
    wr_pads_event(&app->input, event);
    wr_audio_event(app->audio, event);
}

static void poll_events(WrApp *app) {
    for (SDL_Event event; SDL_PollEvent(&event);) wr_app_event(app, &event);
    if (wr_platform_hung_up()) wr_app_quit(app);
}

void wr_app_change_scenes(WrApp *app) {
    wr_stack_apply(&app->stack, app);
    if (app->stack.out_of_memory) wr_app_fail(app, "out of memory");
    if (app->stack.count == 0) wr_app_quit(app);
}

static void tick(WrApp *app) {
    bool has_input = !app->desc.headless, fading_out = app->stack.darkening;
    if (has_input) wr_input_begin_tick(&app->input);
    if (app->desc.tick) app->desc.tick(app);
    wr_stack_tick(&app->stack, app);
    app->context.ticks++;

    /* The key that asks for a change must not act in the next scene too. One that goes down during
     * the fade is meant for that scene, and so is the news that it is time to pause. */
    if (has_input) {
        bool unheard = wr_input_interrupted(app) && !app->stack.ticked;
        bool changing = app->stack.queued > 0 && !fading_out;
        if (changing && !app->stack.keep_input) wr_input_ignore_held(&app->input);
        wr_input_end_tick(&app->input);
        app->input.news.interrupted = unheard;
    }
    if (!app->context.failed) wr_app_change_scenes(app);
}

void wr_app_draw(WrApp *app, float blend) {
    assert(blend >= 0 && blend <= 1);
    wr_canvas_begin(&app->canvas);
    for (int i = wr_stack_first_shown(&app->stack); i < app->stack.count; i++) {
        wr_touch_clear(&app->touch);
        wr_stack_draw(&app->stack, i, app, blend);
        wr_canvas_settle(&app->canvas);
    }
    WrRect everything = {0, 0, app->canvas.width, app->canvas.height};
    wr_draw_rect(app, everything, wr_rgba(0, wr_stack_shade(&app->stack)));
    if (app->desc.overlay) app->desc.overlay(app);
    wr_canvas_settle(&app->canvas);
    wr_stats_draw(app);
    wr_batch_flush(&app->canvas);
}

/* Sound and gamepads can take long to start, so the picture goes first. */
static void start_devices(WrApp *app) {
    wr_pads_start(&app->input);
    if (!app->desc.mute) wr_audio_open_device(app->audio);

    int speed = app->clock.speed;
    app->clock = wr_clock_start(app->time.now(app->time.user));
    app->clock.speed = speed;
}

/* Waits even with vsync, which a driver may promise and not keep. */
static void wait_for_deadline(WrApp *app) {
    int rate = app->window.refresh_rate;
    if (rate < LOWEST_FAST_DISPLAY) rate = WR_TICKS_PER_SECOND;
    if (app->window.unseen) rate = UNSEEN_FRAME_RATE;
    uint32_t wait = wr_clock_pace(&app->clock, app->time.now(app->time.user), rate);
    if (wait > 0) app->time.sleep(app->time.user, wait);
}

/* In full screen there is nowhere to move the pointer out of the way. */
static void hide_idle_pointer(const WrApp *app) {
    bool hide = app->window.fullscreen && app->input.mouse_idle_ticks == WR_MOUSE_IDLE_TICKS;
    SDL_ShowCursor(hide ? SDL_DISABLE : SDL_ENABLE);
}

static void windowed_frame(void *user) {
    WrApp *app = user;
    uint64_t began = SDL_GetPerformanceCounter();
    bool first = app->frames == 0;
    poll_events(app);
    bool hidden = wr_app_hear_page(app);
    int ticks = first ? 1 : wr_clock_advance(&app->clock, app->time.now(app->time.user));
    if (hidden) ticks = 1; /* in which to pause and save */
    for (int i = 0; i < ticks && !app->context.ended; i++) tick(app);
    if (app->context.ended) return;

    hide_idle_pointer(app);
    if (!app->window.unseen) {
        wr_app_draw(app, first ? 0 : wr_clock_blend(&app->clock));
        wr_window_show(&app->window, &app->canvas);
        wr_stats_count(&app->stats, began);
        wr_window_present(&app->window);
    }
    if (first) start_devices(app);
    wr_audio_frame(app->audio);
    wr_touch_show(app);
    if (!wr_on_page()) wait_for_deadline(app);
}

static void headless_frame(WrApp *app) {
    if (app->frames % HEADLESS_POLL_FRAMES == 0) poll_events(app);
    if (!app->context.ended) tick(app);
}

bool wr_app_frame(WrApp *app) {
    if (app->context.ended) return false;
    if (app->desc.headless) {
        headless_frame(app);
    } else if (!wr_platform_guard_display(windowed_frame, app)) {
        app->display_lost = true;
        wr_app_fail(app, "the connection to the display was lost");
    }
    app->frames++;
    bool busy = app->desc.headless && app->frames % HEADLESS_POLL_FRAMES != 0;
    if (!busy && !app->context.ended) wr_page_wait();
    return !app->context.ended;
}
