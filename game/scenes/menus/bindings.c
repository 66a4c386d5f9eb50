#include "scenes/menus/bindings.h"

#include "scenes/menus/settings.h"
#include "scenes/shared/shell.h"
#include "settings/bindings.h"
#include "view/ui.h"

#include <stdio.h>
#include <string.h>

enum {
    ROW_RESET = GAME_ACTIONS,
    ROW_BACK,

    /* Any button of a pad may be the one wanted, so waiting is how a pad cancels. */
    PATIENCE = 5 * WR_TICKS_PER_SECOND,
};

typedef struct {
    WrDevice device;
    WrMenu menu;
    WrError note; /* on the last change, until the cursor moves */
    bool refused;
} Bindings;

static Action action_at(const Bindings *screen) {
    return WR_FIRST_ACTION + screen->menu.cursor;
}

static void fill(WrApp *app, Bindings *screen) {
    wr_menu_clear(&screen->menu);
    for (Action action = ACTION_MOVE_UP; action < ACTION_END; action++) {
        Inputs inputs = bindings_get(&shell_of(app)->preferences.settings, action, screen->device);
        char value[WR_MENU_TEXT] = "-";
        for (int i = 0; i < inputs.count; i++) {
            size_t used = i ? strlen(value) : 0;
            snprintf(value + used, sizeof value - used, "%s%s", i ? ", " : "",
                     wr_input_label(app, screen->device, inputs.names[i]));
        }
        wr_menu_add(&screen->menu, (WrMenuItem){.id = (int)action - WR_FIRST_ACTION,
                                                .label = action_info(action)->title,
                                                .value = value});
    }
    wr_menu_add(&screen->menu, (WrMenuItem){.id = ROW_RESET, .label = "Reset to the defaults"});
    wr_menu_add(&screen->menu, (WrMenuItem){.id = ROW_BACK, .label = "Back"});
}

/* A scene of its own, so that the input that ends it is ignored below until it is released. */
typedef struct {
    Bindings *screen;
    int ticks_left;
} Listening;

static void listen_enter(WrApp *app, void *state, const void *args) {
    (void)app;
    *(Listening *)state = *(const Listening *)args;
}

static bool cancels(const WrApp *app, const Bindings *screen, const char *name) {
    if (!name) return wr_input_pressed(app, WR_BACK) || wr_input_mouse(app).pressed;
    return strcmp(name, "Escape") == 0 && action_at(screen) != ACTION_PAUSE;
}

static void listen_tick(WrApp *app, void *state) {
    Listening *listening = state;
    Bindings *screen = listening->screen;
    const char *name = wr_input_any(app, screen->device);
    if (cancels(app, screen, name) || --listening->ticks_left == 0) {
        wr_scene_pop(app);
    } else if (name) {
        Settings settings = shell_of(app)->preferences.settings;
        screen->refused =
            !bindings_rebind(&settings, action_at(screen), screen->device, name, &screen->note);
        settings_change(app, &settings);
        fill(app, screen);
        wr_scene_pop(app);
    }
}

static void listen_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    const Listening *listening = state;
    const Bindings *screen = listening->screen;
    bool by_escape = screen->device == WR_GAMEPAD || action_at(screen) != ACTION_PAUSE;
    bool on_keyboard = wr_input_device(app) == WR_KEYBOARD;
    WrTextStyle style = ui_text(BONE, WR_ALIGN_CENTER);
    ui_overlay(app, "", GOLD);
    ui_panel(app, (WrRect){190, 124, 260, 104});
    wr_draw_text(app,
                 screen->device == WR_KEYBOARD ? "Press a key for"
                                               : "Press a button or push a stick for",
                 CANVAS_WIDTH / 2, 136, &style);
    ui_heading(app, action_info(action_at(screen))->title, CANVAS_WIDTH / 2, 152, GOLD);
    ui_bar(app, (WrRect){230, 188, 180, 6}, listening->ticks_left, PATIENCE, AMBER);
    style.color = wr_rgb(MIST);
    wr_draw_text(app, by_escape && on_keyboard ? "Press Esc, or wait, to cancel" : "Wait to cancel",
                 CANVAS_WIDTH / 2, 202, &style);
}

static const WrScene listen_scene = {
    .name = "rebind",
    .state_size = sizeof(Listening),
    .args_size = sizeof(Listening),
    .overlay = true,
    .enter = listen_enter,
    .tick = listen_tick,
    .draw = listen_draw,
};

static void bindings_enter(WrApp *app, void *state, const void *args) {
    Bindings *screen = state;
    screen->device = *(const WrDevice *)args;
    settings_menu_init(app, &screen->menu, ROW_BACK + 1);
    fill(app, screen);
}

static void bindings_tick(WrApp *app, void *state) {
    Bindings *screen = state;
    int cursor = screen->menu.cursor;
    WrMenuEvent event = wr_menu_tick(app, &screen->menu);
    if (event.chosen || screen->menu.cursor != cursor) screen->note.message[0] = '\0';

    if (wr_input_pressed(app, WR_BACK) || (event.chosen && event.id == ROW_BACK)) {
        wr_scene_pop(app);
    } else if (event.chosen && event.id == ROW_RESET) {
        Settings settings = shell_of(app)->preferences.settings;
        bindings_reset(&settings, screen->device);
        settings_change(app, &settings);
    } else if (event.chosen) {
        wr_scene_push(app, &listen_scene, &(Listening){screen, PATIENCE});
    }
    fill(app, screen); /* the labels follow the pad in use */
}

static void bindings_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    const Bindings *screen = state;
    ui_screen(app, screen->device == WR_KEYBOARD ? "Keyboard" : "Gamepad");
    const WrMenu *menu = &screen->menu;
    if (menu->cursor == ROW_BACK)
        settings_draw_panels(app, menu, "Back", "Changes are saved as you make them.", BONE);
    else if (menu->cursor == ROW_RESET)
        settings_draw_panels(app, menu, "Reset",
                             "Every binding in this list goes back to its default.", BONE);
    else if (screen->note.message[0])
        settings_draw_panels(app, menu, screen->refused ? "Not changed" : "Changed",
                             screen->note.message, screen->refused ? CORAL : LIME);
    else
        settings_draw_panels(app, menu, action_info(action_at(screen))->title,
                             action_info(action_at(screen))->help, BONE);
    ui_menu_prompts(app, "Back");
}

const WrScene bindings_scene = {
    .name = "bindings",
    .state_size = sizeof(Bindings),
    .args_size = sizeof(WrDevice),
    .enter = bindings_enter,
    .tick = bindings_tick,
    .draw = bindings_draw,
};
