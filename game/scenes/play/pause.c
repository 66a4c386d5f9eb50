#include "scenes/play/pause.h"

#include "scenes/menus/settings.h"
#include "scenes/play/mode.h"
#include "scenes/play/seats.h"
#include "scenes/play/start.h"
#include "scenes/shared/link.h"
#include "scenes/shared/shell.h"
#include "view/summary.h"
#include "view/ui.h"

#include <warren/page.h>

enum { RESUME, RETRY, NEW_GAME, PLAYERS, EXTRA, LINK, SETTINGS, LEAVE, ROWS };

typedef struct {
    WrMenu menu;
    int page; /* of the items */
} Pause;

static void pause_enter(WrApp *app, void *state, const void *args) {
    (void)args;
    Shell *shell = shell_of(app);
    WrMenu *menu = &((Pause *)state)->menu;
    const PlayMode *mode = play_current_mode(app);
    const char *labels[ROWS] = {
        [RESUME] = "Resume",
        [RETRY] = "Restart this seed",
        [NEW_GAME] = mode->new_label,
        [PLAYERS] = seats_taken(app) > 1 ? "Player 2 leaves" : "Add a second player",
        [LINK] = wr_on_page() ? "Copy a link to this game" : NULL,
        [SETTINGS] = "Settings",
        [LEAVE] = store_can_save(shell->store) ? "Save and go to title" : "Go to title",
    };
    for (int i = RETRY; i <= EXTRA; i++)
        labels[i] = play_row_label(app, PLAY_ROW_RESTART + i - RETRY, labels[i]);
    int height = (ROWS - !labels[EXTRA] - !labels[LINK]) * UI_ROW;
    ui_menu_init(app, menu, (WrRect){mode->pause_menu_at.x, mode->pause_menu_at.y, 160, height});
    for (int i = 0; i < ROWS; i++) {
        bool disabled = i == PLAYERS && shell->launch.autoplay;
        if (labels[i]) wr_menu_add(menu, (WrMenuItem){i, labels[i], .disabled = disabled});
    }
}

static void pause_tick(WrApp *app, void *state) {
    Pause *pause = state;
    WrMenuEvent event = wr_menu_tick(app, &pause->menu);
    /* Pause may be bound to a key that the menu needs. */
    bool for_menu = false;
    for (int action = WR_UP; action <= WR_CONFIRM; action++)
        for_menu |= wr_input_pressed(app, action);
    if (wr_input_pressed(app, WR_BACK) || (wr_input_pressed(app, ACTION_PAUSE) && !for_menu))
        event = (WrMenuEvent){.id = RESUME, .chosen = true};
    pause->page += wr_input_pressed(app, WR_RIGHT) - wr_input_pressed(app, WR_LEFT);
    if (!event.chosen) return;
    if (event.id >= RETRY && event.id <= EXTRA &&
        play_row_taken(app, PLAY_ROW_RESTART + event.id - RETRY))
        return;

    switch (event.id) {
    case RESUME: wr_scene_pop(app); break;
    case PLAYERS:
        seats_set(app, seats_taken(app) > 1 ? 1 : 2);
        wr_scene_pop(app);
        break;
    case LINK: link_copy_game(game_setup(shell_game(app))); break;
    case SETTINGS: wr_scene_push(app, &settings_scene, NULL); break;
    case LEAVE: play_leave_to_title(app); break;
    default: play_again(app, event.id == RETRY); break;
    }
}

static void pause_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    const Pause *pause = state;
    Game *game = shell_game(app);
    const Frame *frame = game_frame(game);
    ui_overlay(app, "Paused", GOLD);
    ui_menu_panel(app, &pause->menu);

    WrRect menu = pause->menu.area, below = {menu.x - 8, menu.y + menu.h + 16, menu.w + 16, 0};
    summary_draw_figures(app, game_content(game), game_setup(game), frame, below);
    const PlayMode *mode = play_current_mode(app);
    if (mode->draw_pause_page) mode->draw_pause_page(app, frame, pause->page);
    ui_menu_prompts(app, "Resume");
}

const WrScene pause_scene = {
    .name = "pause",
    .state_size = sizeof(Pause),
    .overlay = true,
    .enter = pause_enter,
    .tick = pause_tick,
    .draw = pause_draw,
};
