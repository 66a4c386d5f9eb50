/* Typing a seed, or picking its letters with a pad. */
#include "scenes/shared/seed.h"

#include "scenes/shared/shell.h"
#include "view/ui.h"

typedef struct {
    Setup *setup;
    WrEntry entry;
} Seed;

static void seed_enter(WrApp *app, void *state, const void *args) {
    Seed *seed = state;
    seed->setup = *(Setup *const *)args;
    seed->entry = (WrEntry){.area = {150, 112, 340, 160}, .style = ui_menu_style(app)};
}

static void seed_tick(WrApp *app, void *state) {
    Seed *seed = state;
    WrEntryState result = wr_entry_tick(app, &seed->entry);
    if (result == WR_ENTRY_DONE) {
        setup_set_seed(seed->setup, seed->entry.text);
        shell_of(app)->choices.seed_fixed = seed->entry.text[0] != '\0';
    }
    if (result != WR_ENTRY_EDITING) wr_scene_pop(app);
}

/* A pad has short cuts that no action stands for. */
static void draw_short_cuts(WrApp *app) {
    static const char *const cuts[][2] = {{"x", "Delete"}, {"y", "Space"}, {"start", "Done"}};
    WrTextStyle style = ui_text(MIST, WR_ALIGN_CENTER);
    for (int i = 0; i < WR_COUNT(cuts); i++)
        wr_draw_textf(app, CANVAS_WIDTH / 2 + (i - 1) * 110, 279, &style, "%s: %s",
                      wr_input_label(app, WR_GAMEPAD, cuts[i][0]), cuts[i][1]);
}

static void seed_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    ui_overlay(app, "Seed", GOLD);
    bool on_pad = wr_input_device(app) == WR_GAMEPAD;
    ui_panel(app, (WrRect){140, 72, 360, on_pad ? 226 : 210});
    if (on_pad) draw_short_cuts(app);
    WrTextStyle style = ui_text(MIST, WR_ALIGN_CENTER);
    wr_draw_text(app,
                 "A number or any words: the same seed gives the same game.\n"
                 "Leave it empty for a fresh one.",
                 CANVAS_WIDTH / 2, 81, &style);
    wr_entry_draw(app, &((Seed *)state)->entry);
    static const Prompt prompts[] = {
        {WR_UP, "Move", 4}, {WR_CONFIRM, "Choose"}, {WR_BACK, "Cancel"}};
    ui_prompts(app, prompts, WR_COUNT(prompts));
}

static const WrScene seed_scene = {
    .name = "seed",
    .state_size = sizeof(Seed),
    .args_size = sizeof(Setup *),
    .overlay = true,
    .enter = seed_enter,
    .tick = seed_tick,
    .draw = seed_draw,
};

void seed_ask(WrApp *app, Setup *setup) {
    wr_scene_push(app, &seed_scene, &setup);
}

void seed_reroll(WrApp *app, Setup *setup) {
    setup_set_seed(setup, "");
    shell_of(app)->choices.seed_fixed = false;
}
