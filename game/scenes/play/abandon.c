#include "scenes/play/abandon.h"

#include "content/content.h"
#include "scenes/play/mode.h"
#include "scenes/play/start.h"
#include "scenes/shared/shell.h"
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
    Session *session = shell->current.session;
    if (!session) session = session_continue(shell->store, kind, shell->content, NULL);
    if (!session) {
        store_set_aside(shell->store, kind); /* it may only be waiting for its mod */
        return;
    }
    session_give_up(session);
    Unlocks unlocked = session_result(session).unlocked;
    for (int i = 0; i < content_count(shell->content, ENTRY_MILESTONE); i++) {
        const Blurb *milestone = content_at(shell->content, ENTRY_MILESTONE, i);
        if (unlocks_have(&unlocked, milestone->name))
            shell_notify(app, "Unlocked: %s",
                         content_describe(shell->content, milestone->name).title);
    }
    if (session != shell->current.session) session_close(session);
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
    const PlayMode *mode = play_mode(old->setup.kind);
    int x = CANVAS_WIDTH / 2;
    ui_overlay(app, "", GOLD);
    ui_panel(app, (WrRect){170, 112, 300, 122});
    ui_heading(app, mode->give_up_question, x, 122, GOLD);

    WrTextStyle style = ui_text(BONE, WR_ALIGN_CENTER);
    char loss[160];
    mode->describe_loss(old, loss, sizeof loss);
    wr_draw_text(app, loss, x, 154, &style);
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
