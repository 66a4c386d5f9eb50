#include "scenes/menus/mods.h"

#include "scenes/menus/settings.h"
#include "scenes/menus/title.h"
#include "scenes/shared/loading.h"
#include "view/ui.h"

#include <warren/file.h>

#include <stdio.h>
#include <string.h>

enum { ROW_BACK = MOST_MODS, PADDING = 10, ROWS_SHOWN = 14 };

static const WrRect list_area = {32, 52, 232, ROWS_SHOWN *UI_ROW}, about_area = {280, 44, 336, 240};

typedef struct {
    WrMenu menu;
    char holdings[MOST_MODS][160];
} Mods;

static bool count_file(void *count, const char *file) {
    (void)file;
    ++*(int *)count;
    return true;
}

static void describe_holdings(const ListedMod *mod, char *text, size_t size) {
    static const char *const parts[] = {"content", "rooms", "levels", "sprites", "tiles", "sounds"};
    text[0] = '\0';
    for (int i = 0; i < WR_COUNT(parts); i++) {
        int count = 0;
        mod_visit_files(mod, parts[i], count_file, &count);
        size_t used = strlen(text);
        if (count)
            snprintf(text + used, size - used, "%s: %d file%s\n", parts[i], count,
                     count > 1 ? "s" : "");
    }
}

static void fill(Mods *screen, const ModList *list) {
    wr_menu_clear(&screen->menu);
    for (int i = 0; i < list->count; i++) {
        const ListedMod *mod = &list->mods[i];
        const char *state = mod_is_in(mod) ? "On" : mod->on ? "Left out" : "Off";
        wr_menu_add(&screen->menu, (WrMenuItem){i, mod->name, state, .adjustable = !mod->given});
        describe_holdings(mod, screen->holdings[i], sizeof screen->holdings[i]);
    }
    wr_menu_add(&screen->menu, (WrMenuItem){ROW_BACK, "Back"});
}

static void reload(WrApp *app, Mods *screen) {
    Shell *shell = shell_of(app);
    mod_list_refresh(&shell->mods, store_storage(shell->store), &shell->preferences.settings);
    WrError error;
    if (!loading_content(shell, true, &error))
        wr_app_fail(app, "%s", error.message);
    else if (loading_art(app))
        choices_fit(&shell->choices, shell->content);
    screen->menu.style = ui_menu_style(app); /* a mod may have sounds for it */
    fill(screen, &shell->mods);
}

static void mods_enter(WrApp *app, void *state, const void *args) {
    (void)args;
    Mods *screen = state;
    Shell *shell = shell_of(app);
    WrStorage *storage = store_storage(shell->store);
    ui_menu_init(app, &screen->menu, list_area);
    if (shell->current.session) {
        fill(screen, &shell->mods);
        return;
    }
    if (wr_storage_can_save(storage)) {
        char folder[4096];
        snprintf(folder, sizeof folder, "%s/mods", wr_storage_folder(storage));
        wr_folder_make(folder, NULL); /* for the player to find */
    }
    reload(app, screen);
}

static void switch_mod(WrApp *app, Mods *screen, ListedMod *mod) {
    Shell *shell = shell_of(app);
    Settings *settings = &shell->preferences.settings;
    WrError error = {"Go to the title to switch mods"};
    if (shell->current.session || !mod_list_switch(&shell->mods, mod, settings, &error)) {
        shell_notify(app, "%s", error.message);
        return;
    }
    wr_settings_save(settings->file);
    reload(app, screen);
}

static void mods_tick(WrApp *app, void *state) {
    Mods *screen = state;
    Shell *shell = shell_of(app);
    WrMenuEvent event = wr_menu_tick(app, &screen->menu);
    if (event.step) switch_mod(app, screen, &shell->mods.mods[event.id]);
    if (!wr_input_pressed(app, WR_BACK) && !(event.chosen && event.id == ROW_BACK)) return;
    if (shell->current.session) {
        wr_scene_pop(app);
    } else {
        wr_scene_reset(app, &title_scene, NULL);
        wr_scene_push(app, &settings_scene, NULL);
    }
}

static void draw_about(WrApp *app, const Mods *screen) {
    const ModList *list = &shell_of(app)->mods;
    int row = screen->menu.cursor, x = about_area.x + PADDING, y = about_area.y + PADDING;
    WrTextStyle title = ui_text(GOLD, WR_ALIGN_LEFT), text = ui_text(BONE, WR_ALIGN_LEFT);
    title.max_width = text.wrap = about_area.w - 2 * PADDING;
    if (row >= list->count) {
        wr_draw_text(app, list->count ? "Mods" : "There are no mods yet", x, y, &title);
        wr_draw_text(app,
                     "A mod adds or replaces items, creatures, rooms, maze levels, art and sound."
                     "\n\nA run with mods is marked as modded. It earns unlocks, but sets no "
                     "record, and its save needs those mods to go on.",
                     x, y + UI_ROW, &text);
        return;
    }
    const ListedMod *mod = &list->mods[row];
    wr_draw_text(app, mod->name, x, y, &title);
    if (mod->fault.message[0]) {
        text.color = wr_rgb(CORAL);
        wr_draw_text(app, mod->fault.message, x, y + UI_ROW, &text);
    } else {
        wr_draw_textf(app, x, y + UI_ROW, &text, "%s%s", screen->holdings[row],
                      mod->given ? "\nGiven with --mod, so it stays on for this launch." : "");
    }
}

static void mods_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    static const Prompt prompts[] = {{WR_UP, "Move", 2}, {WR_CONFIRM, "Switch"}, {WR_BACK, "Back"}};
    const Mods *screen = state;
    ui_screen(app, "Mods");
    ui_menu_panel(app, &screen->menu);
    ui_panel(app, about_area);
    draw_about(app, screen);

    const char *folder = wr_storage_folder(store_storage(shell_of(app)->store));
    WrTextStyle style = ui_text(SAND, WR_ALIGN_CENTER);
    style.wrap = 580;
    if (folder)
        wr_draw_textf(app, CANVAS_WIDTH / 2, 294, &style, "Put each mod's folder in\n%s/mods",
                      folder);
    ui_prompts(app, prompts, WR_COUNT(prompts));
}

void mods_show(WrApp *app) {
    static const WrScene scene = {
        .name = "mods",
        .state_size = sizeof(Mods),
        .enter = mods_enter,
        .tick = mods_tick,
        .draw = mods_draw,
    };
    (shell_of(app)->current.session ? wr_scene_push : wr_scene_reset)(app, &scene, NULL);
}
