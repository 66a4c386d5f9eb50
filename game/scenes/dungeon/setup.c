#include "scenes/dungeon/setup.h"

#include "content/content.h"
#include "scenes/dungeon/unlocks.h"
#include "scenes/play/start.h"
#include "scenes/shared/seed.h"
#include "scenes/shared/shell.h"
#include "view/rewards.h"
#include "view/ui.h"

#include <stdio.h>
#include <string.h>

enum { DESCEND, CHARACTER, STYLE, SEED, UNLOCKS, BACK, ROWS };

typedef struct {
    WrMenu menu;
    int character; /* the one on show, who may still be locked */
} DungeonSetup;

static Blurb character_at(const Shell *shell, int index) {
    return *(const Blurb *)content_at(shell->content, ENTRY_CHARACTER, index);
}

static bool is_unlocked(const Shell *shell, const char *name) {
    Unlocks unlocks = store_unlocks(shell->store, shell->content);
    return unlocks_allow(&unlocks, shell->content, name);
}

static void fill_menu(WrApp *app, void *state) {
    DungeonSetup *scene = state;
    const Shell *shell = shell_of(app);
    const Setup *setup = &shell->choices.setups[GAME_DUNGEON];
    Blurb character = character_at(shell, scene->character);
    bool locked = !is_unlocked(shell, character.name);
    char from[32] = "";
    if (setup->depth > 1) snprintf(from, sizeof from, "from floor %d", setup->depth);
    const WrMenuItem items[ROWS] = {
        {DESCEND, "Go down", from, .disabled = locked},
        {CHARACTER, "Explorer", character.title, .adjustable = true},
        {STYLE, "Floors", wg_style_info(setup->style)->title, .adjustable = true},
        {SEED, "Seed", setup->seed_text},
        {UNLOCKS, "Unlocks"},
        {BACK, "Back"},
    };
    wr_menu_clear(&scene->menu);
    for (int i = 0; i < ROWS; i++) wr_menu_add(&scene->menu, items[i]);
}

static void setup_enter(WrApp *app, void *state, const void *args) {
    (void)args;
    DungeonSetup *scene = state;
    for (int i = 0; i < content_count(shell_of(app)->content, ENTRY_CHARACTER); i++)
        if (strcmp(character_at(shell_of(app), i).name,
                   shell_of(app)->choices.setups[GAME_DUNGEON].character) == 0)
            scene->character = i;
    ui_menu_init(app, &scene->menu, (WrRect){68, 68, 220, ROWS * UI_ROW});
    fill_menu(app, state);
}

static void adjust(DungeonSetup *scene, Shell *shell, WrMenuEvent event) {
    Setup *setup = &shell->choices.setups[GAME_DUNGEON];
    if (event.id == STYLE) {
        setup->style = (WgFloorStyle)ui_cycle((int)setup->style, event.step, WG_STYLE_COUNT);
        return;
    }
    scene->character =
        ui_cycle(scene->character, event.step, content_count(shell->content, ENTRY_CHARACTER));
    const char *name = character_at(shell, scene->character).name;
    if (is_unlocked(shell, name)) snprintf(setup->character, sizeof setup->character, "%s", name);
}

static void setup_tick(WrApp *app, void *state) {
    DungeonSetup *scene = state;
    Setup *setup = &shell_of(app)->choices.setups[GAME_DUNGEON];
    WrMenuEvent event = wr_menu_tick(app, &scene->menu);
    if (wr_input_pressed(app, WR_BACK)) event = (WrMenuEvent){.id = BACK, .chosen = true};

    if (event.step) {
        adjust(scene, shell_of(app), event);
        fill_menu(app, state);
    } else if (event.chosen) {
        switch (event.id) {
        case DESCEND: play_start(app, setup); break;
        case SEED: seed_ask(app, setup); break;
        case UNLOCKS: wr_scene_push(app, &unlocks_scene, NULL); break;
        default: wr_scene_pop(app); break;
        }
    }
}

static void setup_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    static const char *const help[ROWS] = {
        [DESCEND] = "Something is eating the warren's lamps. Find it, five floors down.",
        [CHARACTER] = "Each explorer starts with strengths of their own.",
        [SEED] = "Pass a seed to a friend, and you both get the same floors.",
        [UNLOCKS] = "Every run counts toward new items and explorers, however it ends.",
        [BACK] = "Back to the title.",
    };
    const DungeonSetup *scene = state;
    const Shell *shell = shell_of(app);
    const Tally *totals = store_totals(shell->store);
    Unlocks unlocks = store_unlocks(shell->store, shell->content);
    ui_screen(app, "Dungeon");
    ui_menu_panel(app, &scene->menu);

    ui_panel(app, (WrRect){60, 182, 236, 72});
    WrTextStyle style = ui_text(SAND, WR_ALIGN_LEFT);
    style.wrap = 216;
    const char *about = wg_style_info(shell->choices.setups[GAME_DUNGEON].style)->about;
    wr_draw_text(app, scene->menu.cursor == STYLE ? about : help[scene->menu.cursor], 70, 189,
                 &style);

    rewards_draw_character(app, shell->content, character_at(shell, scene->character).name,
                           &unlocks, (WrRect){306, 60, 274, 194});
    ui_panel(app, (WrRect){60, 264, 520, 54});
    rewards_draw_next(app, shell->content, totals, &unlocks, (WrRect){70, 272, 500, REWARD_HEIGHT});
    static const Prompt prompts[] = {
        {WR_UP, "Move", 2}, {WR_LEFT, "Change", 2}, {WR_CONFIRM, "Choose"}, {WR_BACK, "Back"}};
    ui_prompts(app, prompts, WR_COUNT(prompts));
}

const WrScene dungeon_setup_scene = {
    .name = "dungeon-setup",
    .state_size = sizeof(DungeonSetup),
    .enter = setup_enter,
    .resume = fill_menu,
    .tick = setup_tick,
    .draw = setup_draw,
};
