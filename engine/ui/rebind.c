/* The rebinding screen: a list of actions. Choosing one waits for the next key or button. */
#include "graphics/canvas.h"
#include "storage/settings.h"
#include "ui/style.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>
#include <warren/rebind.h>

enum {
    ROW_DEVICE = WR_MAX_ACTIONS, /* the ids below this are rows of the table of actions */
    ROW_RESET,
    ROW_BACK,

    /* Any button of a pad may be the one wanted, so waiting is how a pad cancels. */
    PATIENCE = 5 * WR_TICKS_PER_SECOND,

    LIST_WIDTH = 280,
    MARGIN = 8,
};

typedef struct {
    WrRebindDesc desc;
    WrMenu menu;
    WrRebindNews news; /* of the last change, until the cursor moves */
    char note[WR_NOTE_SIZE];
} Screen;

static WrBindings *bindings_of(const Screen *screen) {
    return &screen->desc.settings->bindings;
}

static int row_chosen(const Screen *screen) {
    return screen->menu.rows[screen->menu.cursor].id;
}

static void add_action(WrApp *app, Screen *screen, int row) {
    WrDevice device = screen->desc.device;
    WrInputs inputs = wr_bindings_get(bindings_of(screen), row, device);
    char value[WR_MENU_TEXT] = "-";
    for (int i = 0; i < wr_inputs_count(inputs); i++) {
        size_t used = i ? strlen(value) : 0;
        snprintf(value + used, sizeof value - used, "%s%s", i ? ", " : "",
                 wr_input_label(app, device, wr_control_name(inputs.controls[i])));
    }
    wr_menu_add(&screen->menu, (WrMenuItem){row, bindings_of(screen)->actions[row].title, value});
}

static void fill(WrApp *app, Screen *screen) {
    static const char *const names[] = {"Keyboard", "Gamepad", "Second player's keys"};
    const char *device = names[screen->desc.device];
    wr_menu_clear(&screen->menu);
    if (!screen->desc.one_device)
        wr_menu_add(&screen->menu, (WrMenuItem){ROW_DEVICE, "Device", device, .adjustable = true});
    for (int row = 0; row < bindings_of(screen)->count; row++)
        if (wr_bindings_offer(bindings_of(screen), row, screen->desc.device))
            add_action(app, screen, row);
    wr_menu_add(&screen->menu, (WrMenuItem){ROW_RESET, "Reset to the defaults"});
    wr_menu_add(&screen->menu, (WrMenuItem){ROW_BACK, "Back"});
}

static void keep_change(WrApp *app, Screen *screen) {
    wr_settings_save(screen->desc.settings);
    wr_settings_bind(screen->desc.settings, app);
    fill(app, screen);
}

static WrRebindView view_of(const Screen *screen) {
    static const char *const words[][2] = {
        {"Device", "Each has bindings of its own."},
        {"Reset", "Every binding in this list goes back to its default."},
        {"Back", "Changes are saved as you make them."},
    };
    int row = row_chosen(screen);
    WrRebindView view = {&screen->menu, screen->desc.device, .news = screen->news};
    if (row >= ROW_DEVICE) {
        view.title = words[row - ROW_DEVICE][0];
        view.text = words[row - ROW_DEVICE][1];
    } else if (screen->news != WR_REBIND_HELP) {
        view.title = screen->news == WR_REBIND_REFUSED ? "Not changed" : "Changed";
        view.text = screen->note;
    } else {
        const WrActionInfo *info = &bindings_of(screen)->actions[row];
        view.title = info->title;
        view.text = info->help ? info->help : "";
    }
    return view;
}

static void draw_plain_wait(WrApp *app, const WrRebindView *view, WrMenuStyle style) {
    WrPoint canvas = {wr_app_canvas(app)->width, wr_app_canvas(app)->height};
    int line = style.row_height;
    WrRect box = {0, canvas.y / 2 - 2 * line, canvas.x, line};
    wr_draw_rect(app, (WrRect){0, box.y - MARGIN, box.w, 4 * line + 2 * MARGIN}, wr_rgb(0x262a3c));
    wr_draw_label(app, view->device == WR_GAMEPAD ? "Press a button for" : "Press a key for", box,
                  style.text, WR_ALIGN_CENTER);
    box.y += 3 * line;
    wr_draw_label(app, view->text, box, style.text, WR_ALIGN_CENTER);
    box.y -= 2 * line;
    style.text.color = style.selected;
    wr_draw_label(app, view->title, box, style.text, WR_ALIGN_CENTER);
    int width = (int)((float)canvas.x / 3 * view->waiting);
    wr_draw_rect(app, (WrRect){(canvas.x - width) / 2, box.y + line * 3 / 2, width, 2},
                 style.selected);
}

static void draw_plain(WrApp *app, const WrRebindView *view) {
    WrMenuStyle style = wr_menu_style_complete(app, view->menu->style);
    if (view->waiting > 0) {
        draw_plain_wait(app, view, style);
        return;
    }
    WrRect list = view->menu->area;
    wr_draw_clear(app, wr_rgb(0x141620));
    wr_menu_draw(app, view->menu);
    WrTextStyle text = style.text;
    text.align = WR_ALIGN_CENTER;
    text.wrap = list.w;
    if (view->news != WR_REBIND_HELP) text.color = style.selected;
    wr_draw_text(app, view->text, list.x + list.w / 2, list.y + list.h + MARGIN, &text);
    style.text.color = style.selected;
    WrRect heading = {list.x, list.y - MARGIN - style.row_height, list.w, style.row_height};
    wr_draw_label(app, "Controls", heading, style.text, WR_ALIGN_CENTER);
}

/* A scene of its own, so that the input that ends it is ignored below until it is released. */
typedef struct {
    Screen *screen;
    int ticks_left;
} Waiting;

static void wait_enter(WrApp *app, void *state, const void *args) {
    (void)app;
    *(Waiting *)state = *(const Waiting *)args;
}

/* Escape cancels, but for the action whose default it is: that one may have it back. */
static bool wants_escape(const Screen *screen) {
    const char *keys = bindings_of(screen)->actions[row_chosen(screen)].keys;
    WrControl defaults[WR_MAX_BINDINGS] = {0};
    if (screen->desc.device == WR_KEYBOARD) wr_controls_parse(WR_KEYBOARD, keys, defaults, NULL);
    bool found = false;
    for (int i = 0; i < WR_MAX_BINDINGS; i++) found |= defaults[i] == SDL_SCANCODE_ESCAPE;
    return found;
}

static void wait_tick(WrApp *app, void *state) {
    Waiting *waiting = state;
    Screen *screen = waiting->screen;
    WrDevice device = screen->desc.device;
    const char *name = wr_input_any(app, device == WR_GAMEPAD ? WR_GAMEPAD : WR_KEYBOARD);
    WrControl pressed[WR_MAX_BINDINGS] = {0};
    if (name) wr_controls_parse(device, name, pressed, NULL);
    bool cancelled = pressed[0] ? pressed[0] == SDL_SCANCODE_ESCAPE && !wants_escape(screen)
                                : wr_input_pressed(app, WR_BACK) || wr_input_mouse(app).pressed;
    if (cancelled || --waiting->ticks_left == 0) {
        wr_scene_pop(app);
    } else if (pressed[0]) {
        bool bound = wr_bindings_rebind(bindings_of(screen), row_chosen(screen), device, pressed[0],
                                        screen->note);
        if (screen->note[0]) screen->news = bound ? WR_REBIND_CHANGED : WR_REBIND_REFUSED;
        keep_change(app, screen);
        wr_scene_pop(app);
    }
}

static void wait_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    const Waiting *waiting = state;
    WrRebindView view = view_of(waiting->screen);
    bool by_escape = wr_input_device(app) == WR_KEYBOARD && !wants_escape(waiting->screen);
    view.text = by_escape ? "Press Esc, or wait, to cancel" : "Wait to cancel";
    view.waiting = (float)waiting->ticks_left / PATIENCE;
    waiting->screen->desc.draw(app, &view);
}

static const WrScene wait_scene = {
    .name = "rebind",
    .state_size = sizeof(Waiting),
    .args_size = sizeof(Waiting),
    .overlay = true,
    .enter = wait_enter,
    .tick = wait_tick,
    .draw = wait_draw,
};

/* Leaves a row above for the heading, and two below for the help. */
static WrRect usual_area(WrApp *app, const Screen *screen) {
    WrPoint canvas = {wr_app_canvas(app)->width, wr_app_canvas(app)->height};
    int row = wr_menu_style_complete(app, screen->desc.style).row_height;
    int rows = wr_clamp((canvas.y - 4 * MARGIN) / row - 3, 1, bindings_of(screen)->count + 3);
    int width = wr_min(wr_max(LIST_WIDTH, 20 * row), canvas.x - 2 * MARGIN);
    return (WrRect){(canvas.x - width) / 2, (canvas.y - (rows + 1) * row) / 2, width, rows * row};
}

static void screen_enter(WrApp *app, void *state, const void *args) {
    Screen *screen = state;
    WrRebindDesc *desc = &screen->desc;
    *desc = *(const WrRebindDesc *)args;
    if (!desc->one_device) desc->device = wr_input_device(app);
    if (!desc->draw) desc->draw = draw_plain;
    screen->menu.area = desc->area.w ? desc->area : usual_area(app, screen);
    screen->menu.style = desc->style;
    fill(app, screen);
}

static void next_device(Screen *screen, int step) {
    int count = WR_GAMEPAD + 1;
    for (int row = 0; row < bindings_of(screen)->count; row++)
        if (wr_bindings_offer(bindings_of(screen), row, WR_KEYS_2)) count = WR_KEYS_2 + 1;
    screen->desc.device = ((int)screen->desc.device + step + count) % count;
}

static void screen_tick(WrApp *app, void *state) {
    Screen *screen = state;
    int cursor = screen->menu.cursor;
    WrMenuEvent event = wr_menu_tick(app, &screen->menu);
    if (event.chosen || screen->menu.cursor != cursor) screen->news = WR_REBIND_HELP;

    if (wr_input_pressed(app, WR_BACK) || (event.chosen && event.id == ROW_BACK)) {
        wr_scene_pop(app);
    } else if (event.step) {
        next_device(screen, event.step);
    } else if (event.chosen && event.id == ROW_RESET) {
        wr_bindings_reset(bindings_of(screen), screen->desc.device);
        keep_change(app, screen);
    } else if (event.chosen) {
        wr_scene_push(app, &wait_scene, &(Waiting){screen, PATIENCE});
    }
    fill(app, screen); /* the labels follow the pad in use */
}

static void screen_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    const Screen *screen = state;
    WrRebindView view = view_of(screen);
    screen->desc.draw(app, &view);
}

void wr_rebind_push(WrApp *app, const WrRebindDesc *desc) {
    static const WrScene scene = {
        .name = "bindings",
        .state_size = sizeof(Screen),
        .args_size = sizeof(WrRebindDesc),
        .enter = screen_enter,
        .tick = screen_tick,
        .draw = screen_draw,
    };
    assert(desc->device <= WR_KEYS_2);
    assert(desc->settings && desc->settings->bindings.count + 3 <= WR_MENU_ROWS);
    wr_scene_push(app, &scene, desc);
}
