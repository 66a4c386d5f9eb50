/* The settings screen. Each change takes effect, and is saved, at once. */
#include "scenes/menus/settings.h"

#include "scenes/menus/bindings.h"
#include "scenes/shared/shell.h"
#include "settings/keys.h"
#include "view/ui.h"

#include <stdio.h>

enum { MENU_LEFT = 70, MENU_WIDTH = 280, MENU_TOP = 52, HELP_LEFT = 370, HELP_WIDTH = 208 };
enum { HELP_HEIGHT = 100, PADDING = 10 };

typedef struct {
    const char *label;
    const char *key; /* of the settings file; NULL for a row that leads somewhere */
    int step;        /* of a percentage */
    const char *help;
} Entry;

enum { ROW_KEYBOARD, ROW_GAMEPAD, ROW_RESET = PLAIN_KEYS + 2, ROW_BACK, ROW_COUNT };

static const Entry entries[ROW_COUNT] = {
    {"Keyboard…", NULL, 0, "Choose the key for each action."},
    {"Gamepad…", NULL, 0, "Choose the button or stick for each action."},
    {"Swap hands", "swap_hands", 0,
     "Moving and firing trade keys, and the two sticks trade places."},
    {"Dead zone", "dead_zone", 5,
     "How far a stick must lean before it counts. Raise it if you drift."},
    {"Full screen", "fullscreen", 0, "Alt+Enter does this too, at any time."},
    {"Window scale", "window_scale", 0, "How many times 640 × 360 the window is."},
    {"Renderer", "renderer", 0,
     "Try another if the picture is slow or wrong. Takes effect at the next launch."},
    {"Volume", "master_volume", 10, "All sound."},
    {"Effects", "effects_volume", 10, "Shots, steps, doors and menus."},
    {"Music", "music_volume", 10, "The tunes behind it all."},
    {"Screen shake", "shake", 0, "The picture jolts at blows and blasts."},
    {"Flashes", "flashes", 0, "Bright flashes at blows and blasts."},
    {"Rumble", "rumble", 0, "The gamepad shakes at blows and blasts."},
    {"Game speed", "game_speed", 10,
     "Slows mazes and runs, for more time to react. The game's clock slows with them."},
    {"Reset everything", NULL, 0, "Every setting and binding goes back to its default."},
    {"Back", NULL, 0, "Changes are saved as you make them."},
};

typedef struct {
    WrMenu menu;
    bool asking; /* whether to reset */
} SettingsScreen;

void settings_change(WrApp *app, const Settings *changed) {
    Shell *shell = shell_of(app);
    preferences_change(&shell->preferences, app, shell->store, changed);
}

void settings_menu_init(WrApp *app, WrMenu *menu, int rows) {
    int height = wr_min(UI_ROW, (UI_BOTTOM - 8 - MENU_TOP) / rows);
    ui_menu_init(app, menu, (WrRect){MENU_LEFT, MENU_TOP, MENU_WIDTH, rows * height});
    menu->style.row_height = height;
}

/* The controls as they now stand, on the device in use. */
static void draw_controls(WrApp *app, WrRect panel) {
    static const Prompt prompts[] = {
        {ACTION_MOVE_UP, "Move", 4}, {ACTION_FIRE_UP, "Fire", 4},      {ACTION_BOMB, "Bomb"},
        {ACTION_MAP, "Map"},         {ACTION_HINT, "Hint, in a maze"}, {ACTION_PAUSE, "Pause"}};
    WrTextStyle style = ui_text(GOLD, WR_ALIGN_LEFT);
    ui_panel(app, panel);
    wr_draw_text(app, "Your controls", panel.x + PADDING, panel.y + PADDING, &style);
    int top = panel.y + PADDING + UI_ROW + 4,
        row = (panel.y + panel.h - 4 - top) / WR_COUNT(prompts);
    wr_draw_clip(app, &(WrRect){panel.x, panel.y, panel.w - PADDING, panel.h});
    for (int i = 0; i < WR_COUNT(prompts); i++)
        ui_prompt(app, prompts[i], panel.x + PADDING, top + i * row, WR_ALIGN_LEFT);
    wr_draw_clip(app, NULL);
}

void settings_draw_panels(WrApp *app, const WrMenu *menu, const char *title, const char *text,
                          uint32_t rgb) {
    ui_menu_panel(app, menu);
    draw_controls(app, (WrRect){HELP_LEFT, MENU_TOP + HELP_HEIGHT, HELP_WIDTH,
                                menu->area.h + 8 - HELP_HEIGHT});

    ui_panel(app, (WrRect){HELP_LEFT, MENU_TOP - 8, HELP_WIDTH, HELP_HEIGHT});
    WrTextStyle style = ui_text(GOLD, WR_ALIGN_LEFT);
    style.wrap = HELP_WIDTH - 2 * PADDING;
    wr_draw_text(app, title, HELP_LEFT + PADDING, MENU_TOP + 2, &style);
    style.color = wr_rgb(rgb);
    wr_draw_text(app, text, HELP_LEFT + PADDING, MENU_TOP + 2 + UI_ROW, &style);
}

static KeyText value_text(const Key *key, const Settings *settings) {
    static const char *const renderers[] = {"Auto", "GPU", "Software"};
    int value = key_get(key, settings);
    KeyText text = {"Auto"};
    if (key->type == TYPE_PERCENT)
        snprintf(text.text, sizeof text.text, "%d%%", value);
    else if (key->type == TYPE_SCALE && value > 0)
        snprintf(text.text, sizeof text.text, "%d×", value);
    else if (key->type != TYPE_SCALE)
        snprintf(text.text, sizeof text.text, "%s",
                 key->type == TYPE_RENDERER ? renderers[value]
                 : value                    ? "On"
                                            : "Off");
    return text;
}

static void fill(SettingsScreen *screen, const Settings *settings) {
    wr_menu_clear(&screen->menu);
    for (int row = 0; row < ROW_COUNT; row++) {
        KeyText value = {""};
        if (entries[row].key) {
            Key key = key_at(key_find("", entries[row].key));
            value = value_text(&key, settings);
        }
        bool asking = row == ROW_RESET && screen->asking;
        wr_menu_add(&screen->menu, (WrMenuItem){.id = row,
                                                .label = entries[row].label,
                                                .value = asking ? "Sure? Choose again" : value.text,
                                                .adjustable = entries[row].key != NULL});
    }
}

/* Percentages stop at their ends, so that a held key cannot go from silence to full volume. */
static void adjust(WrApp *app, const Entry *entry, int step) {
    Settings settings = shell_of(app)->preferences.settings;
    Key key = key_at(key_find("", entry->key));
    int value = key_get(&key, &settings);
    key_set(&key, &settings,
            entry->step ? wr_clamp(value + step * entry->step, key.low, key.high)
                        : ui_cycle(value, step, key.high + 1));
    if (key_get(&key, &settings) == value) return;
    settings_change(app, &settings);
    if (settings.rumble && key.offset == offsetof(Settings, rumble))
        wr_input_rumble(app, 0.5F, 200);
}

static void settings_enter(WrApp *app, void *state, const void *args) {
    (void)args;
    SettingsScreen *screen = state;
    settings_menu_init(app, &screen->menu, ROW_COUNT);
    fill(screen, &shell_of(app)->preferences.settings);
}

static void settings_tick(WrApp *app, void *state) {
    SettingsScreen *screen = state;
    WrMenuEvent event = wr_menu_tick(app, &screen->menu);
    if (event.id != ROW_RESET) screen->asking = false;

    if (wr_input_pressed(app, WR_BACK) || (event.chosen && event.id == ROW_BACK)) {
        wr_scene_pop(app);
    } else if (event.step) {
        adjust(app, &entries[event.id], event.step);
    } else if (event.chosen && event.id == ROW_RESET) {
        Settings defaults = settings_default();
        if (screen->asking) settings_change(app, &defaults);
        screen->asking = !screen->asking;
    } else if (event.chosen) {
        WrDevice device = event.id == ROW_KEYBOARD ? WR_KEYBOARD : WR_GAMEPAD;
        wr_scene_push(app, &bindings_scene, &device);
    }
    fill(screen, &shell_of(app)->preferences.settings);
}

static void settings_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    const SettingsScreen *screen = state;
    const Entry *entry = &entries[screen->menu.cursor];
    ui_screen(app, "Settings");
    settings_draw_panels(app, &screen->menu, entry->label, entry->help, BONE);
    const Prompt prompts[] = {
        {WR_UP, "Move", 2},
        entry->key ? (Prompt){WR_LEFT, "Change", 2} : (Prompt){WR_CONFIRM, "Choose"},
        {WR_BACK, "Back"},
    };
    ui_prompts(app, prompts, WR_COUNT(prompts));
}

const WrScene settings_scene = {
    .name = "settings",
    .state_size = sizeof(SettingsScreen),
    .enter = settings_enter,
    .tick = settings_tick,
    .draw = settings_draw,
};
