#include "scenes/shared/shell.h"

#include "scenes/shared/loading.h"
#include "view/sounds.h"
#include "view/ui.h"

#include <warren/page.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

void shell_notify(WrApp *app, const char *format, ...) {
    char text[NOTICE_SIZE];
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    notices_add(&shell_of(app)->notices, text);
}

void shell_deliver(WrApp *app, const char *path) {
    if (!wr_page_download(path)) {
        shell_notify(app, "Saved %s", path);
        return;
    }
    const char *slash = strrchr(path, '/');
    shell_notify(app, "Downloaded %s", slash ? slash + 1 : path);
    remove(path); /* the player could never reach it in the browser's storage */
}

void shell_warn(Shell *shell, const char *message) {
    fprintf(stderr, "warren: %s\n", message);
    notices_add(&shell->notices, message);
}

void shell_take_notices(Shell *shell) {
    for (const char *notice; (notice = wr_storage_notice(store_storage(shell->store)));)
        shell_warn(shell, notice);
}

bool shell_start(WrApp *app) {
    if (!loading_art(app)) return false;
    Shell *shell = shell_of(app);
    shell->choices.window_seen = wr_app_window_shape(app);
    shell->preferences.hands_off = shell->launch.autoplay;
    settings_load_mappings(store_storage(shell->store), app);
    preferences_start(&shell->preferences, app);
    if (shell->launch.ticks == 0) wr_app_quit(app);
    return true;
}

PicturePath shell_picture_path(const WrApp *app, const char *stem) {
    const char *folder = wr_storage_folder(store_storage(shell_of(app)->store));
    PicturePath path;
    char date[32];
    time_t now = time(NULL);
    strftime(date, sizeof date, "%Y-%m-%d-%H%M%S", localtime(&now));
    /* The tick tells apart two that are taken in the same second. */
    snprintf(path.text, sizeof path.text, "%s/%s-%s-%02d.png", folder ? folder : ".", stem, date,
             (int)(wr_app_ticks(app) % 100));
    return path;
}

static void take_screenshot(WrApp *app) {
    PicturePath path = shell_picture_path(app, "screenshot");
    WrError error;
    if (wr_app_screenshot(app, path.text, &error))
        shell_deliver(app, path.text);
    else
        shell_notify(app, "%s", error.message);
}

static void remember(WrApp *app) {
    Shell *shell = shell_of(app);
    if (!store_can_save(shell->store)) return;
    choices_remember(&shell->choices, shell->store, wr_app_window_shape(app),
                     shell->preferences.settings.window_scale);
}

static void tick(WrApp *app) {
    Shell *shell = shell_of(app);
    fade_tick(&shell->fade, app);
    notices_tick(&shell->notices);
    shell_take_notices(shell);
    if (!shell->launch.headless) preferences_follow_window(&shell->preferences, app);
    if (wr_app_ticks(app) % WR_TICKS_PER_SECOND == WR_TICKS_PER_SECOND - 1) remember(app);
    if (wr_input_pressed(app, ACTION_SCREENSHOT)) take_screenshot(app);

    bool in_menus = !shell->current.session && !shell->current.playback.replay;
    /* The first picture does not wait for the music to load. */
    if (in_menus && !shell->launch.headless && wr_app_ticks(app) > 0) sounds_menu_music(app);
    if (in_menus) launch_count_tick(&shell->launch, app, &shell->menu_ticks);
}

static void overlay(WrApp *app) {
    fade_draw(&shell_of(app)->fade, app);
    notices_draw(app, &shell_of(app)->notices);
}

WrAppDesc shell_app_desc(Shell *shell) {
    const Settings *settings = &shell->preferences.settings;
    return (WrAppDesc){
        .title = "Warren",
        .user = shell,
        .width = CANVAS_WIDTH,
        .height = CANVAS_HEIGHT,
        .scale = settings->window_scale,
        .fullscreen = settings->fullscreen,
        .scaling = (WrScaling)settings->scaling,
        .renderer = (WrRenderer)settings->renderer,
        .headless = shell->launch.headless,
        .icon = "icon.png",
        .font = UI_FONT,
        .font_size = UI_FONT_SIZE,
        .tick = tick,
        .overlay = overlay,
        .stop = remember,
        .window = choices_window(&shell->choices, settings->window_scale),
    };
}
