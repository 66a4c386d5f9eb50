/* The question before a new run replaces an unfinished one. */
#include "scenes/play.h"

#include "view/ui.h"

enum { KEEP, ABANDON };

typedef struct {
    Setup setup;
    WrMenu menu;
    SaveInfo old;
} Abandon;

static void abandon_enter(WrApp *app, void *state, const void *args) {
    Abandon *abandon = state;
    Shell *shell = shell_of(app);
    abandon->setup = *(const Setup *)args;
    if (shell->session) {
        const Frame *frame = game_frame(session_game(shell->session));
        abandon->old = (SaveInfo){.ticks = frame->tick, .depth = frame->values[VALUE_DEPTH]};
    } else {
        store_saved(shell->store, GAME_DUNGEON, &abandon->old);
    }
    ui_menu_init(app, &abandon->menu, (WrRect){220, 190, 200, 2 * UI_ROW});
    abandon->menu.style.text.align = WR_ALIGN_CENTER;
    wr_menu_add(&abandon->menu, (WrMenuItem){.id = KEEP, .label = "No, keep it"});
    wr_menu_add(&abandon->menu, (WrMenuItem){.id = ABANDON, .label = "Yes, start a new run"});
}

static void abandon_tick(WrApp *app, void *state) {
    Abandon *abandon = state;
    WrMenuEvent event = wr_menu_tick(app, &abandon->menu);
    if (event.chosen && event.id == ABANDON)
        play_start_now(app, &abandon->setup);
    else if (event.chosen || wr_input_pressed(app, WR_BACK))
        wr_scene_pop(app);
}

static void abandon_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    const Abandon *abandon = state;
    ui_overlay(app, "", GOLD);
    ui_panel(app, (WrRect){180, 112, 280, 122});
    ui_heading(app, "Give up your run?", CANVAS_WIDTH / 2, 122, GOLD);
    WrTextStyle style = ui_text(BONE, WR_ALIGN_CENTER);
    wr_draw_textf(app, CANVAS_WIDTH / 2, 154, &style,
                  "You are on floor %d, after %s.\nA new run takes its place for good.",
                  abandon->old.depth, ui_time(abandon->old.ticks, false).text);
    wr_menu_draw(app, &abandon->menu);
    ui_menu_prompts(app, "Keep it");
}

const WrScene abandon_scene = {
    .name = "confirm",
    .state_size = sizeof(Abandon),
    .args_size = sizeof(Setup),
    .overlay = true,
    .enter = abandon_enter,
    .tick = abandon_tick,
    .draw = abandon_draw,
};
