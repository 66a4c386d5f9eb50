#include "scenes/dungeon/setup.h"

#include "saves/daily.h"
#include "scenes/dungeon/book.h"
#include "scenes/dungeon/unlocks.h"
#include "scenes/play/start.h"
#include "scenes/shared/seed.h"
#include "scenes/shared/shell.h"
#include "view/rewards.h"
#include "view/ui.h"

#include <stdio.h>
#include <string.h>

enum { DESCEND, EXPLORER, TIER, SEED, STYLE, PARTNER, DAILY, BOOK, UNLOCKS, BACK, ROWS };
enum { NOBODY = -1, ROW_HEIGHT = 15 };

static const WrRect menu_area = {68, 50, 232, ROWS *ROW_HEIGHT}, help_area = {60, 214, 248, 62};
static const WrRect portrait_area = {316, 42, 264, 234}, unlock_area = {60, 282, 520, 52};

typedef struct {
    WrMenu menu;
    int explorer; /* the one on show, who may still be locked */
    Date today;
} DungeonSetup;

static const Blurb *explorer_at(const Shell *shell, int index) {
    return content_at(shell->content, ENTRY_CHARACTER, index);
}

static int explorer_index(const Shell *shell, const char *name) {
    int index = content_count(shell->content, ENTRY_CHARACTER) - 1;
    while (index > 0 && strcmp(explorer_at(shell, index)->name, name) != 0) index--;
    return index;
}

static int partner_index(const Shell *shell) {
    const Setup *setup = &shell->choices.setups[GAME_DUNGEON];
    return setup->players < 2 ? NOBODY : explorer_index(shell, setup->partner);
}

static bool is_unlocked(const Shell *shell, int explorer) {
    return store_allows(shell->store, shell->content, explorer_at(shell, explorer)->name);
}

static int open_tier(const Shell *shell) {
    return tally_open_tier(store_totals(shell->store), shell->content);
}

WinsText setup_wins_text(const Store *store, const char *explorer) {
    WinsText wins = {"No win yet"};
    const Profile *profile = store_profile(store);
    int count = ledger_get(&profile->wins, explorer);
    if (count > 0)
        snprintf(wins.text, sizeof wins.text, "%d %s tier %d", count,
                 count > 1 ? "wins, the best at" : "win, at",
                 ledger_get(&profile->tiers, explorer) - 1);
    return wins;
}

static void fill_menu(WrApp *app, void *state) {
    DungeonSetup *scene = state;
    const Shell *shell = shell_of(app);
    const Setup *setup = &shell->choices.setups[GAME_DUNGEON];
    const Blurb *explorer = explorer_at(shell, scene->explorer);
    int partner = partner_index(shell);
    char tier[16];
    snprintf(tier, sizeof tier, "%d", setup->tier);
    const WrMenuItem items[ROWS] = {
        {DESCEND, "Go down",
         store_is_practice(shell->store, shell->content, setup) ? "practice"
         : shell->content->mod_count > 0                        ? "modded"
                                                                : "",
         .disabled = strcmp(explorer->name, setup->character) != 0},
        {EXPLORER, "Explorer", explorer->title, .adjustable = true},
        {TIER, "Tier", tier, .adjustable = open_tier(shell) > 0 || setup->tier > 0},
        {SEED, "Seed", setup->seed_text},
        {STYLE, "Floors", wg_style_info(setup->style)->title, .adjustable = true},
        {PARTNER, "Player 2", partner == NOBODY ? "Nobody" : explorer_at(shell, partner)->title,
         .adjustable = true},
        {DAILY, "Daily run", scene->today.text},
        {BOOK, "The book"},
        {UNLOCKS, "Unlocks"},
        {BACK, "Back"},
    };
    wr_menu_clear(&scene->menu);
    for (int i = 0; i < ROWS; i++) wr_menu_add(&scene->menu, items[i]);
}

static void setup_enter(WrApp *app, void *state, const void *args) {
    (void)args;
    DungeonSetup *scene = state;
    Shell *shell = shell_of(app);
    Setup *setup = &shell->choices.setups[GAME_DUNGEON];
    scene->explorer = explorer_index(shell, setup->character);
    if (setup->players > 1 && !setup->partner[0]) /* so that the one on show is the one who plays */
        memcpy(setup->partner, setup->character, sizeof setup->partner);
    scene->today = date_today();
    ui_menu_init(app, &scene->menu, menu_area);
    scene->menu.style.row_height = ROW_HEIGHT;
    fill_menu(app, state);
}

static void next_partner(Shell *shell, int step) {
    Setup *setup = &shell->choices.setups[GAME_DUNGEON];
    int partner = partner_index(shell), count = content_count(shell->content, ENTRY_CHARACTER);
    do partner = ui_cycle(partner + 1, step, count + 1) - 1;
    while (partner != NOBODY && !is_unlocked(shell, partner));
    setup->players = partner == NOBODY ? 1 : 2;
    snprintf(setup->partner, sizeof setup->partner, "%s",
             partner == NOBODY ? "" : explorer_at(shell, partner)->name);
}

static void adjust(DungeonSetup *scene, Shell *shell, WrMenuEvent event) {
    Setup *setup = &shell->choices.setups[GAME_DUNGEON];
    if (event.id == STYLE) {
        setup->style = (WgFloorStyle)ui_cycle((int)setup->style, event.step, WG_STYLE_COUNT);
    } else if (event.id == TIER) {
        setup->tier = ui_cycle(setup->tier, event.step, open_tier(shell) + 1);
    } else if (event.id == PARTNER) {
        next_partner(shell, event.step);
    } else {
        scene->explorer =
            ui_cycle(scene->explorer, event.step, content_count(shell->content, ENTRY_CHARACTER));
        if (is_unlocked(shell, scene->explorer))
            snprintf(setup->character, sizeof setup->character, "%s",
                     explorer_at(shell, scene->explorer)->name);
    }
}

static void start_daily(WrApp *app, const DungeonSetup *scene, const Setup *chosen) {
    Setup daily = daily_setup(shell_of(app)->content, scene->today);
    daily.players = chosen->players;
    play_start(app, &daily);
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
        case DAILY: start_daily(app, scene, setup); break;
        case BOOK: wr_scene_push(app, &book_scene, NULL); break;
        case UNLOCKS: wr_scene_push(app, &unlocks_scene, NULL); break;
        case BACK: wr_scene_pop(app); break;
        default: break;
        }
    }
}

static void draw_help(WrApp *app, const DungeonSetup *scene) {
    static const char *const help[ROWS] = {
        [DESCEND] = "Something is eating the warren's lamps. Find it, five floors down.",
        [EXPLORER] = "Each explorer starts with a weapon, a tool and strengths of their own.",
        [TIER] = "Each tier adds a rule to those below it. A win opens the next.",
        [SEED] = "A seed that you type is the same run for everyone, with every item in it.",
        [PARTNER] = "Start as two. A friend can also join at any time, with a pad or the keyboard.",
        [DAILY] = "One run a day, the same for everyone.",
        [BOOK] = "Every item, pair, creature and floor that you have met.",
        [UNLOCKS] = "Every run counts toward new items and explorers, however it ends.",
        [BACK] = "Back to the title.",
    };
    const Shell *shell = shell_of(app);
    const char *about = wg_style_info(shell->choices.setups[GAME_DUNGEON].style)->about;
    int row = scene->menu.cursor, x = help_area.x + 10, y = help_area.y + 7;
    WrTextStyle style = ui_text(SAND, WR_ALIGN_LEFT);
    style.wrap = help_area.w - 20;
    ui_panel(app, help_area);
    wr_draw_text(app, row == STYLE ? about : help[row], x, y, &style);

    int best = ledger_get(&store_profile(shell->store)->dailies, scene->today.text);
    style.color = wr_rgb(GOLD);
    if (row == DAILY && best >= DAILY_WON)
        wr_draw_text(app, "You have won today's.", x, y + 2 * UI_LINE, &style);
    else if (row == DAILY && best > 0)
        wr_draw_textf(app, x, y + 2 * UI_LINE, &style, "Your best today: floor %d", best);
}

/* The rules in force, and the next one. With more than fit, the latest. */
static void draw_tiers(WrApp *app, int tier) {
    enum { SHOWN = 10, GAP = 4 };
    const Shell *shell = shell_of(app);
    int count = content_count(shell->content, ENTRY_TIER), first = wr_max(tier + 1 - SHOWN, 1);
    int x = portrait_area.x + 12, y = portrait_area.y + 38;
    char heading[32];
    snprintf(heading, sizeof heading, "Tier %d", tier);
    ui_panel(app, portrait_area);
    ui_heading(app, heading, ui_middle(portrait_area).x, portrait_area.y + 8, CREAM);
    wr_draw_clip(app, &(WrRect){x, y, portrait_area.w, portrait_area.h - 42});
    for (int each = first; each <= count && each < first + SHOWN; each++) {
        const Blurb *rule = content_at(shell->content, ENTRY_TIER, each - 1);
        bool open = each <= wr_max(open_tier(shell), tier);
        char locked[48];
        snprintf(locked, sizeof locked, "Win at tier %d to open it", each - 1);
        WrTextStyle style = ui_text(each <= tier ? GOLD : open ? MIST : STONE, WR_ALIGN_RIGHT);
        wr_draw_textf(app, x + 12, y, &style, "%d", each);
        style.align = WR_ALIGN_LEFT;
        style.wrap = portrait_area.w - 40;
        wr_draw_text(app, open ? rule->text : locked, x + 20, y, &style);
        y += wr_text_size(app, open ? rule->text : locked, &style).y + GAP;
    }
    wr_draw_clip(app, NULL);
}

static void draw_explorer(WrApp *app, const DungeonSetup *scene, Unlocks unlocks) {
    const Shell *shell = shell_of(app);
    int row = scene->menu.cursor, shown = scene->explorer;
    if (row == PARTNER && partner_index(shell) != NOBODY) shown = partner_index(shell);
    if (row == DAILY)
        shown = explorer_index(shell, daily_setup(shell->content, scene->today).character);
    const char *name = explorer_at(shell, shown)->name;
    unlocks.all = row == DAILY;
    rewards_draw_character(app, shell->content, name, &unlocks, portrait_area);
    WrTextStyle style = ui_text(SAND, WR_ALIGN_CENTER);
    if (is_unlocked(shell, shown))
        wr_draw_text(app, setup_wins_text(shell->store, name).text, ui_middle(portrait_area).x,
                     portrait_area.y + portrait_area.h - 20, &style);
}

static void setup_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    static const Prompt prompts[] = {
        {WR_UP, "Move", 2}, {WR_LEFT, "Change", 2}, {WR_CONFIRM, "Choose"}, {WR_BACK, "Back"}};
    const DungeonSetup *scene = state;
    const Shell *shell = shell_of(app);
    Unlocks unlocks = store_unlocks(shell->store, shell->content);
    ui_screen(app, "Dungeon");
    ui_menu_panel(app, &scene->menu);
    draw_help(app, scene);
    if (scene->menu.cursor == TIER)
        draw_tiers(app, shell->choices.setups[GAME_DUNGEON].tier);
    else
        draw_explorer(app, scene, unlocks);
    ui_panel(app, unlock_area);
    rewards_draw_next(
        app, shell->content, store_totals(shell->store), &unlocks,
        (WrRect){unlock_area.x + 10, unlock_area.y + 7, unlock_area.w - 20, REWARD_HEIGHT});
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
