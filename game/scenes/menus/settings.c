/* The settings screen. Each change takes effect, and is saved, at once. */
#include "scenes/menus/settings.h"

#include "scenes/shared/shell.h"
#include "view/ui.h"

#include <warren/rebind.h>

enum { MENU_LEFT = 70, MENU_WIDTH = 280, MENU_TOP = 52, HELP_LEFT = 370, HELP_WIDTH = 208 };
enum { HELP_HEIGHT = 100, PADDING = 10, LEAST_ROW = 14 };

typedef enum { ADJUST, KEYBOARD, GAMEPAD, RESET, BACK } Deed;

typedef struct {
    const char *label;
    Deed deed;
    size_t offset; /* within Settings, of the value to adjust */
    const char *help;
} Entry;

#define VALUE(field) ADJUST, offsetof(Settings, field)

static const Entry entries[] = {
    {"Keyboard…", KEYBOARD, 0, "Choose the key for each action."},
    {"Gamepad…", GAMEPAD, 0, "Choose the button or stick for each action."},
    {"Swap hands", VALUE(swap_hands),
     "Moving and firing trade keys, and the two sticks trade places."},
    {"Dead zone", VALUE(dead_zone),
     "How far a stick must lean before it counts. Raise it if you drift."},
    {"Full screen", VALUE(fullscreen), "Alt+Enter does this too, at any time."},
    {"Window scale", VALUE(window_scale), "How many times 640 × 360 the window is."},
    {"Renderer", VALUE(renderer),
     "Try another if the picture is slow or wrong. Takes effect at the next launch."},
    {"Volume", VALUE(master_volume), "All sound."},
    {"Effects", VALUE(effects_volume), "Shots, steps, doors and menus."},
    {"Music", VALUE(music_volume), "The tunes behind it all."},
    {"Screen shake", VALUE(shake), "The picture jolts at blows and blasts."},
    {"Flashes", VALUE(flashes), "Bright flashes at blows and blasts."},
    {"Rumble", VALUE(rumble), "The gamepad shakes at blows and blasts."},
    {"Game speed", VALUE(game_speed),
     "Slows mazes and runs, for more time to react. A slowed game earns unlocks, but no record."},
    {"Reset everything", RESET, 0, "Every setting and binding goes back to its default."},
    {"Back", BACK, 0, "Changes are saved as you make them."},
};

typedef struct {
    WrMenu menu;
    bool asking; /* whether to reset */
} SettingsScreen;

/* As many rows as fit, closer together if need be. */
static void menu_init(WrApp *app, WrMenu *menu, int rows) {
    int room = UI_BOTTOM - 8 - MENU_TOP, height = wr_clamp(room / rows, LEAST_ROW, UI_ROW);
    rows = wr_min(rows, room / height);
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

/* The menu, and beside it a word on the row under the cursor, and the controls. */
static void draw_panels(WrApp *app, const WrMenu *menu, const char *title, const char *text,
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

static void draw_waiting(WrApp *app, const WrRebindView *view) {
    enum { STEPS = 300 };
    WrTextStyle style = ui_text(BONE, WR_ALIGN_CENTER);
    ui_overlay(app, "", GOLD);
    ui_panel(app, (WrRect){190, 124, 260, 104});
    wr_draw_text(
        app, view->device == WR_KEYBOARD ? "Press a key for" : "Press a button or push a stick for",
        CANVAS_WIDTH / 2, 136, &style);
    ui_heading(app, view->title, CANVAS_WIDTH / 2, 152, GOLD);
    ui_bar(app, (WrRect){230, 188, 180, 6}, (int)(view->waiting * STEPS), STEPS, AMBER);
    style.color = wr_rgb(MIST);
    wr_draw_text(app, view->text, CANVAS_WIDTH / 2, 202, &style);
}

static void draw_bindings(WrApp *app, const WrRebindView *view) {
    static const uint32_t colors[] = {
        [WR_REBIND_HELP] = BONE, [WR_REBIND_CHANGED] = LIME, [WR_REBIND_REFUSED] = CORAL};
    if (view->waiting > 0) {
        draw_waiting(app, view);
        return;
    }
    ui_screen(app, view->device == WR_KEYBOARD ? "Keyboard" : "Gamepad");
    draw_panels(app, view->menu, view->title, view->text, colors[view->news]);
    ui_menu_prompts(app, "Back");
}

static void show_bindings(WrApp *app, WrDevice device) {
    WrMenu look;
    menu_init(app, &look, GAME_ACTIONS + 2);
    wr_rebind_push(app, &(WrRebindDesc){
                            .settings = shell_of(app)->preferences.settings.file,
                            .one_device = true,
                            .device = device,
                            .area = look.area,
                            .style = look.style,
                            .draw = draw_bindings,
                        });
}

static const void *value_of(const Entry *entry, const Settings *settings) {
    return (const char *)settings + entry->offset;
}

static void fill(SettingsScreen *screen, const Settings *settings) {
    wr_menu_clear(&screen->menu);
    for (int row = 0; row < WR_COUNT(entries); row++) {
        const Entry *entry = &entries[row];
        WrMenuItem item = {row, entry->label, .adjustable = entry->deed == ADJUST};
        if (item.adjustable)
            item.value = wr_settings_label(settings->file, value_of(entry, settings));
        if (entry->deed == RESET && screen->asking) item.value = "Sure? Choose again";
        wr_menu_add(&screen->menu, item);
    }
}

static void adjust(WrApp *app, const Entry *entry, int step) {
    Preferences *preferences = &shell_of(app)->preferences;
    const Settings *settings = &preferences->settings;
    const void *value = value_of(entry, settings);
    if (!wr_settings_step(settings->file, value, step)) return;
    preferences_changed(preferences, app);
    if (value == &settings->rumble && settings->rumble) wr_input_rumble(app, 0.5F, 200);
}

static void settings_enter(WrApp *app, void *state, const void *args) {
    (void)args;
    SettingsScreen *screen = state;
    menu_init(app, &screen->menu, WR_COUNT(entries));
    fill(screen, &shell_of(app)->preferences.settings);
}

static void settings_tick(WrApp *app, void *state) {
    SettingsScreen *screen = state;
    Preferences *preferences = &shell_of(app)->preferences;
    WrMenuEvent event = wr_menu_tick(app, &screen->menu);
    const Entry *entry = &entries[event.id];
    if (entry->deed != RESET) screen->asking = false;

    if (wr_input_pressed(app, WR_BACK) || (event.chosen && entry->deed == BACK)) {
        wr_scene_pop(app);
    } else if (event.step) {
        adjust(app, entry, event.step);
    } else if (event.chosen && entry->deed == RESET) {
        if (screen->asking) wr_settings_reset(preferences->settings.file);
        if (screen->asking) preferences_changed(preferences, app);
        screen->asking = !screen->asking;
    } else if (event.chosen) {
        show_bindings(app, entry->deed == KEYBOARD ? WR_KEYBOARD : WR_GAMEPAD);
    }
    fill(screen, &preferences->settings);
}

static void settings_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    const SettingsScreen *screen = state;
    const Entry *entry = &entries[screen->menu.cursor];
    ui_screen(app, "Settings");
    draw_panels(app, &screen->menu, entry->label, entry->help, BONE);
    const Prompt prompts[] = {
        {WR_UP, "Move", 2},
        entry->deed == ADJUST ? (Prompt){WR_LEFT, "Change", 2} : (Prompt){WR_CONFIRM, "Choose"},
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
