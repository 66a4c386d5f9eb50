/* The question before a new game replaces an unfinished one. */
#include "scenes/play.h"

#include "sim/catalog.h"
#include "view/ui.h"

enum { KEEP, ABANDON };

typedef struct {
    AbandonArgs args;
    WrMenu menu;
} Abandon;

static void abandon_enter(WrApp *app, void *state, const void *args) {
    Abandon *abandon = state;
    abandon->args = *(const AbandonArgs *)args;
    ui_menu_init(app, &abandon->menu, (WrRect){220, 190, 200, 2 * UI_ROW});
    abandon->menu.style.text.align = WR_ALIGN_CENTER;
    wr_menu_add(&abandon->menu, (WrMenuItem){.id = KEEP, .label = "No, keep it"});
    wr_menu_add(&abandon->menu, (WrMenuItem){.id = ABANDON, .label = "Yes, start afresh"});
}

/* Gives up the game in progress, or else the saved one. No end screen follows, so notices tell
 * what it unlocked. */
static void give_up(WrApp *app, GameKind kind) {
    Shell *shell = shell_of(app);
    Session *session = shell->session;
    if (!session) session = session_continue(shell->store, kind, &shell->layouts, NULL);
    if (!session) return;
    session_give_up(session);
    for (int i = 0; i < milestone_count; i++)
        if (session_result(session).unlocked >> i & 1)
            shell_notify(app, "Unlocked: %s", catalog_find(milestones[i].reward).title);
    if (session != shell->session) session_close(session);
}

static void abandon_tick(WrApp *app, void *state) {
    Abandon *abandon = state;
    WrMenuEvent event = wr_menu_tick(app, &abandon->menu);
    if (event.chosen && event.id == ABANDON) {
        give_up(app, abandon->args.setup.kind);
        play_start_now(app, &abandon->args.setup);
    } else if (event.chosen || wr_input_pressed(app, WR_BACK)) {
        wr_scene_pop(app);
    }
}

static void abandon_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    const Abandon *abandon = state;
    const SaveInfo *old = &abandon->args.old;
    bool maze = old->setup.kind == GAME_MAZE;
    int x = CANVAS_WIDTH / 2;
    ui_overlay(app, "", GOLD);
    ui_panel(app, (WrRect){170, 112, 300, 122});
    ui_heading(app, maze ? "Give up your maze?" : "Give up your run?", x, 122, GOLD);

    WrTextStyle style = ui_text(BONE, WR_ALIGN_CENTER);
    TimeText time = ui_time(old->ticks, false);
    if (maze)
        wr_draw_textf(app, x, 154, &style,
                      "You have walked it for %s.\nA new one takes its place for good.", time.text);
    else
        wr_draw_textf(
            app, x, 154, &style,
            "You are on floor %d, after %s.\nIt ends here, but counts toward your unlocks.",
            old->depth, time.text);
    wr_menu_draw(app, &abandon->menu);
    ui_menu_prompts(app, "Keep it");
}

const WrScene abandon_scene = {
    .name = "confirm",
    .state_size = sizeof(Abandon),
    .args_size = sizeof(AbandonArgs),
    .overlay = true,
    .enter = abandon_enter,
    .tick = abandon_tick,
    .draw = abandon_draw,
};
