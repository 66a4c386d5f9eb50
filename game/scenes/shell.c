/* What holds in every scene: settings, notices, screenshots and the launch's tick limit. */
#include "scenes/scenes.h"

#include "view/sounds.h"
#include "view/ui.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>

enum { FADE_TICKS = 6, FADE_ALPHA = 180 };

void shell_notify(WrApp *app, const char *format, ...) {
    WrError notice;
    va_list args;
    va_start(args, format);
    vsnprintf(notice.message, sizeof notice.message, format, args);
    va_end(args);
    notices_add(&shell_of(app)->notices, notice.message);
}

void shell_warn(Shell *shell, const char *message) {
    fprintf(stderr, "warren: %s\n", message);
    notices_add(&shell->notices, message);
}

void shell_take_notices(Shell *shell) {
    for (WrError notice; store_next_notice(shell->store, &notice);)
        shell_warn(shell, notice.message);
}

void shell_end_game(Shell *shell) {
    if (shell->session && shell->launch.record)
        session_write_replay(shell->session, shell->launch.record, &shell->failure);
    session_close(shell->session);
    shell->session = NULL;
}

void shell_apply_settings(WrApp *app) {
    Shell *shell = shell_of(app);
    const Settings *settings = &shell->settings;
    settings_bind(settings, app);
    if (settings->fullscreen != wr_app_fullscreen(app))
        wr_app_set_fullscreen(app, settings->fullscreen);
    if (settings->window_scale != shell->window_scale)
        wr_app_set_scale(app, shell->window_scale = settings->window_scale);
    wr_audio_set_volume(app, WR_VOLUME_MASTER, (float)settings->master_volume / 100);
    wr_audio_set_volume(app, WR_VOLUME_EFFECTS, (float)settings->effects_volume / 100);
    wr_audio_set_volume(app, WR_VOLUME_MUSIC, (float)settings->music_volume / 100);
    shell->view_options = (ViewOptions){
        .shake = settings->shake,
        .flashes = settings->flashes,
        .rumble = settings->rumble && !shell->launch.autoplay,
        .hud = true,
        .teach = true,
    };
}

bool shell_start(WrApp *app) {
    /* A missing or damaged asset is better found now than in the middle of a run. */
    static const char *const sheets[] = {"sprites/ui.json", "sprites/maze.json",
                                         "sprites/dungeon.json"};
    for (int i = 0; i < WR_COUNT(sheets); i++)
        if (!wr_sheet(app, sheets[i])) return false;
    if (!sounds_load(app)) return false;

    Shell *shell = shell_of(app);
    shell->window_scale = shell->settings.window_scale;
    settings_load_mappings(shell->store, app);
    shell_apply_settings(app);
    if (shell->launch.ticks == 0) wr_app_quit(app);
    return true;
}

static void take_screenshot(WrApp *app) {
    const char *folder = store_folder(shell_of(app)->store);
    char date[32], path[4096];
    time_t now = time(NULL);
    strftime(date, sizeof date, "%Y-%m-%d-%H%M%S", localtime(&now));
    /* The tick tells apart two that are taken in the same second. */
    snprintf(path, sizeof path, "%s/screenshot-%s-%02d.png", folder ? folder : ".", date,
             (int)(wr_app_ticks(app) % 100));

    WrError error;
    if (wr_app_screenshot(app, path, &error))
        shell_notify(app, "Saved %s", path);
    else
        shell_notify(app, "%s", error.message);
}

/* Alt+Enter changes the window behind the settings' back. */
static void follow_fullscreen(WrApp *app, Shell *shell) {
    if (shell->launch.headless || shell->settings.fullscreen == wr_app_fullscreen(app)) return;
    Settings before = shell->settings;
    shell->settings.fullscreen = !before.fullscreen;
    settings_save(shell->store, &before, &shell->settings);
}

/* One screen that follows another fades in. It ticks meanwhile, so no input is lost. */
static int fade_ticks_left(const WrApp *app) {
    const Shell *shell = shell_of(app);
    const WrScene *top = wr_scene_top(app);
    if (top == shell->top) return shell->fade_ticks;
    return top && shell->top && !top->overlay && !shell->top->overlay ? FADE_TICKS : 0;
}

static void tick(WrApp *app) {
    Shell *shell = shell_of(app);
    shell->fade_ticks = wr_max(fade_ticks_left(app) - 1, 0);
    shell->top = wr_scene_top(app);
    notices_tick(&shell->notices);
    shell_take_notices(shell);
    follow_fullscreen(app, shell);
    if (wr_input_pressed(app, ACTION_SCREENSHOT)) take_screenshot(app);

    bool in_menus = !shell->session && !shell->playback.replay;
    /* The first picture does not wait for the music to load. */
    if (in_menus && !shell->launch.headless && wr_app_ticks(app) > 0) sounds_menu_music(app);
    if (in_menus && shell->launch.ticks > 0 && ++shell->menu_ticks >= shell->launch.ticks)
        wr_app_quit(app);
}

static void overlay(WrApp *app) {
    uint8_t alpha = (uint8_t)(FADE_ALPHA * fade_ticks_left(app) / FADE_TICKS);
    if (alpha) wr_draw_rect(app, (WrRect){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT}, wr_rgba(INK, alpha));
    notices_draw(app, &shell_of(app)->notices);
}

WrAppDesc shell_app_desc(Shell *shell) {
    return (WrAppDesc){
        .title = "Warren",
        .user = shell,
        .width = CANVAS_WIDTH,
        .height = CANVAS_HEIGHT,
        .scale = shell->settings.window_scale,
        .fullscreen = shell->settings.fullscreen,
        .renderer = (WrRenderer)shell->settings.renderer,
        .headless = shell->launch.headless,
        .icon = "icon.png",
        .font = UI_FONT,
        .font_size = UI_FONT_SIZE,
        .tick = tick,
        .overlay = overlay,
    };
}
