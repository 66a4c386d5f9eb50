#include "scenes/play/end.h"

#include "scenes/play/mode.h"
#include "scenes/play/play.h"
#include "scenes/play/start.h"
#include "view/ending.h"
#include "view/ui.h"

/* A player who was firing a moment ago does not mean to choose anything yet. */
enum { DEAF_TICKS = WR_TICKS_PER_SECOND / 2 };

/* The jingle for an unlock waits for the one that ended the game. */
enum { JINGLE_TICKS = WR_TICKS_PER_SECOND };

enum { AGAIN, RETRY, LEAVE, ROWS };

typedef struct {
    Stage *stage;
    WrMenu menu;
    int age;
} End;

static void end_enter(WrApp *app, void *state, const void *args) {
    End *end = state;
    end->stage = *(Stage *const *)args;
    const char *labels[ROWS] = {
        [AGAIN] = play_current_mode(app)->again_label,
        [RETRY] = "Same seed again",
        [LEAVE] = "Title",
    };
    ui_menu_init(app, &end->menu, (WrRect){250, 274, 140, ROWS * UI_ROW});
    end->menu.style.text.align = WR_ALIGN_CENTER;
    for (int i = 0; i < ROWS; i++)
        wr_menu_add(
            &end->menu,
            (WrMenuItem){.id = i, .label = play_row_label(app, PLAY_ROW_AGAIN + i, labels[i])});
}

static void end_tick(WrApp *app, void *state) {
    End *end = state;
    stage_tick(end->stage, app, game_frame(shell_game(app)));
    play_count_tick(app);
    if (++end->age == JINGLE_TICKS && session_result(shell_of(app)->current.session).unlocked.count)
        wr_audio_play(app, sounds_ui(app, SOUND_UNLOCK), NULL);
    if (end->age <= DEAF_TICKS) return;

    WrMenuEvent event = wr_menu_tick(app, &end->menu);
    if (event.chosen && play_row_taken(app, PLAY_ROW_AGAIN + event.id)) return;
    if (wr_input_pressed(app, WR_BACK) || (event.chosen && event.id == LEAVE))
        play_leave_to_title(app);
    else if (event.chosen)
        play_again(app, event.id == RETRY);
}

static void end_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    const End *end = state;
    const Shell *shell = shell_of(app);
    Game *game = current_game(&shell->current);
    SessionResult result = session_result(shell->current.session);
    ending_draw(app, &(Ending){
                         .content = shell->content,
                         .setup = game_setup(game),
                         .frame = game_frame(game),
                         .totals = store_totals(shell->store),
                         .unlocks = store_unlocks(shell->store, shell->content),
                         .unlocked_now = result.unlocked,
                         .best_ticks = result.best_ticks,
                         .marks = marks_title(result.marks),
                         .slowed = result.marks & MARK_SLOWED,
                         .age = end->age,
                     });
    if (end->age <= DEAF_TICKS) return;
    ui_menu_panel(app, &end->menu);
    ui_menu_prompts(app, "Title");
}

const WrScene end_scene = {
    .name = "end",
    .state_size = sizeof(End),
    .args_size = sizeof(Stage *),
    .overlay = true,
    .enter = end_enter,
    .tick = end_tick,
    .draw = end_draw,
};
