/* The settings screen. Each change takes effect, and is saved, at once. */
#include "scenes/menus/settings.h"

#include "scenes/menus/mods.h"
#include "scenes/shared/shell.h"
#include "view/ui.h"

#include <warren/page.h>
#include <warren/rebind.h>

#include <stdio.h>
#include <string.h>

enum { MENU_LEFT = 70, MENU_WIDTH = 280, MENU_TOP = 52, HELP_LEFT = 370, HELP_WIDTH = 208 };
enum { HELP_HEIGHT = 100, PADDING = 10, PAGE_ROW = 22 };

typedef enum { END, ADJUST, OPEN, REBIND, MODS, RESET, BACK } Errand;

typedef struct Entry {
    const char *label, *help;
    Errand errand;
    size_t offset;            /* to ADJUST: of the value, within Settings */
    const struct Entry *page; /* to OPEN */
    WrDevice device;          /* to REBIND */
} Entry;

#define VALUE(field) ADJUST, offsetof(Settings, field)
#define LAST_ROWS                                                                                  \
    {"Back", "Changes are saved as you make them.", BACK}, {                                       \
        0                                                                                          \
    }

static const Entry controls[] = {
    {"Keyboard…", "Choose the key for each action.", REBIND, .device = WR_KEYBOARD},
    {"Gamepad…", "Choose the button or stick for each action.", REBIND, .device = WR_GAMEPAD},
    {"Second player's keys…", "For two at one keyboard.", REBIND, .device = WR_KEYS_2},
    {"Swap hands", "Moving and firing trade keys, and the two sticks trade places.",
     VALUE(swap_hands)},
    {"Dead zone", "How far a stick must lean before it counts. Raise it if you drift.",
     VALUE(dead_zone)},
    {"Rumble", "The gamepad shakes at blows and blasts.", VALUE(rumble)},
    LAST_ROWS,
};

static const Entry display[] = {
    {"Full screen", "Alt+Enter does this too, at any time.", VALUE(fullscreen)},
    {"Scaling", "Fit fills the window. Whole enlarges by whole numbers only, and leaves a border.",
     VALUE(scaling)},
    {"Window scale", "How many times 640 × 360 the window is.", VALUE(window_scale)},
    {"Renderer", "Try another if the picture is slow or wrong. Takes effect at the next launch.",
     VALUE(renderer)},
    LAST_ROWS,
};

static const Entry sound[] = {
    {"Volume", "All sound.", VALUE(master_volume)},
    {"Effects", "Shots, steps, doors and menus.", VALUE(effects_volume)},
    {"Music", "The tunes behind it all.", VALUE(music_volume)},
    LAST_ROWS,
};

static const Entry comfort[] = {
    {"Aim assistance", "Your shots go to the creature nearest to where you aim.",
     VALUE(aim_assist)},
    {"Automatic fire", "Fires at the nearest creature in sight, so one hand is enough to play.",
     VALUE(auto_fire)},
    {"Game speed",
     "Slows mazes and runs, for more time to react. A slowed game earns unlocks, but no record.",
     VALUE(game_speed)},
    {"High contrast", "Walls, floors and what moves on them stand further apart.",
     VALUE(high_contrast)},
    {"Screen shake", "The picture jolts at blows and blasts.", VALUE(shake)},
    {"Flashes", "Bright flashes at blows and blasts.", VALUE(flashes)},
    LAST_ROWS,
};

static const Entry first_page[] = {
    {"Controls…", "Keys and buttons, which hand moves, the dead zone and rumble.", OPEN,
     .page = controls},
    {"Display…", "Full screen, scaling, the window's size and the renderer.", OPEN,
     .page = display},
    {"Sound…", "The volume of effects and music.", OPEN, .page = sound},
    {"Accessibility…", "Aim assistance, automatic fire, speed, high contrast, shake and flashes.",
     OPEN, .page = comfort},
    {"Mods…", "Switch on what other people have made: items, creatures, rooms, art and sound.",
     MODS},
    {"Reset everything", "Every setting and binding goes back to its default.", RESET},
    LAST_ROWS,
};

typedef struct {
    const Entry *entries;
    char heading[WR_MENU_TEXT];
    WrMenu menu;
    int entry;   /* under the cursor; a page leaves a row out */
    bool asking; /* whether to reset */
} SettingsScreen;

static void menu_init(WrApp *app, WrMenu *menu, int row_height) {
    int rows = (UI_BOTTOM - 12 - MENU_TOP) / row_height;
    ui_menu_init(app, menu, (WrRect){MENU_LEFT, MENU_TOP, MENU_WIDTH, rows * row_height});
    menu->style.row_height = row_height;
}

/* The controls as they now stand, on the device in use. */
static void draw_controls(WrApp *app, WrRect panel) {
    static const Prompt prompts[] = {{ACTION_MOVE_UP, "Move", 4},
                                     {ACTION_FIRE_UP, "Fire", 4},
                                     {ACTION_HOP, "Hop"},
                                     {ACTION_BOMB, "Bomb"},
                                     {ACTION_TOOL, "Tool"},
                                     {ACTION_MAP, "Map"},
                                     {ACTION_HINT, "Hint, in a maze"},
                                     {ACTION_PAUSE, "Pause"}};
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
    ui_panel(app, (WrRect){MENU_LEFT - 8, MENU_TOP - 8, MENU_WIDTH + 16, UI_BOTTOM + 4 - MENU_TOP});
    wr_menu_draw(app, menu);
    draw_controls(app, (WrRect){HELP_LEFT, MENU_TOP + HELP_HEIGHT, HELP_WIDTH,
                                UI_BOTTOM - 4 - MENU_TOP - HELP_HEIGHT});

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
        app, view->device == WR_GAMEPAD ? "Press a button or push a stick for" : "Press a key for",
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
    static const char *const headings[] = {"Keyboard", "Gamepad", "Second player's keys"};
    ui_screen(app, headings[view->device]);
    draw_panels(app, view->menu, view->title, view->text, colors[view->news]);
    ui_menu_prompts(app, "Back");
}

static void show_bindings(WrApp *app, WrDevice device) {
    WrMenu look;
    menu_init(app, &look, UI_ROW);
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
    for (int row = 0; screen->entries[row].errand != END; row++) {
        const Entry *entry = &screen->entries[row];
        if (wr_on_page() && entry->errand == ADJUST &&
            value_of(entry, settings) == &settings->window_scale)
            continue;
        WrMenuItem item = {row, entry->label, .adjustable = entry->errand == ADJUST};
        if (item.adjustable)
            item.value = wr_settings_label(settings->file, value_of(entry, settings));
        if (entry->errand == RESET && screen->asking) item.value = "Sure? Choose again";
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

/* The mods stay: a game in progress may need them. */
static void reset(WrApp *app, Preferences *preferences) {
    Settings *settings = &preferences->settings, before = *settings;
    wr_settings_reset(settings->file);
    memcpy(settings->mods, before.mods, sizeof settings->mods);
    preferences_changed(preferences, app);
}

static void settings_enter(WrApp *app, void *state, const void *args) {
    SettingsScreen *screen = state;
    const Entry *opener = args;
    screen->entries = opener ? opener->page : first_page;
    const char *name = opener ? opener->label : "Settings";
    snprintf(screen->heading, sizeof screen->heading, "%.*s", (int)strcspn(name, "…"), name);
    menu_init(app, &screen->menu, PAGE_ROW);
    fill(screen, &shell_of(app)->preferences.settings);
}

static void settings_tick(WrApp *app, void *state) {
    SettingsScreen *screen = state;
    Preferences *preferences = &shell_of(app)->preferences;
    WrMenuEvent event = wr_menu_tick(app, &screen->menu);
    screen->entry = event.id;
    const Entry *entry = &screen->entries[event.id];
    if (entry->errand != RESET) screen->asking = false;

    if (wr_input_pressed(app, WR_BACK) || (event.chosen && entry->errand == BACK)) {
        wr_scene_pop(app);
    } else if (event.step) {
        adjust(app, entry, event.step);
    } else if (event.chosen && entry->errand == RESET) {
        if (screen->asking) reset(app, preferences);
        screen->asking = !screen->asking;
    } else if (event.chosen && entry->errand == REBIND) {
        show_bindings(app, entry->device);
    } else if (event.chosen && entry->errand == MODS) {
        mods_show(app);
    } else if (event.chosen) {
        wr_scene_push(app, &settings_scene, entry);
    }
    fill(screen, &preferences->settings);
}

static void settings_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    const SettingsScreen *screen = state;
    const Entry *entry = &screen->entries[screen->entry];
    ui_screen(app, screen->heading);
    draw_panels(app, &screen->menu, entry->label, entry->help, BONE);
    const Prompt prompts[] = {
        {WR_UP, "Move", 2},
        entry->errand == ADJUST ? (Prompt){WR_LEFT, "Change", 2} : (Prompt){WR_CONFIRM, "Choose"},
        {WR_BACK, "Back"},
    };
    ui_prompts(app, prompts, WR_COUNT(prompts));
}

const WrScene settings_scene = {
    .name = "settings",
    .state_size = sizeof(SettingsScreen),
    .args_size = sizeof(Entry), /* the row that opened a page; none for the first */
    .enter = settings_enter,
    .tick = settings_tick,
    .draw = settings_draw,
};
