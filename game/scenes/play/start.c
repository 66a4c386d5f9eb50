#include "scenes/play/start.h"

#include "saves/daily.h"
#include "scenes/menus/title.h"
#include "scenes/play/abandon.h"
#include "scenes/play/mode.h"
#include "scenes/play/play.h"
#include "scenes/play/seats.h"

static void go(WrApp *app, PlayArgs args) {
    wr_scene_reset(app, play_mode(args.setup.kind)->scene, &args);
    wr_scene_fade(app);
}

void play_start_now(WrApp *app, const Setup *setup) {
    shell_of(app)->choices.seed_fixed = false;
    go(app, (PlayArgs){.setup = *setup});
}

void play_continue(WrApp *app, GameKind kind) {
    go(app, (PlayArgs){.resume = true, .setup.kind = kind});
}

/* The game in progress, or else the saved one. */
static bool find_unfinished(Shell *shell, GameKind kind, SaveInfo *info) {
    if (!shell->current.session)
        return store_can_save(shell->store) && store_saved(shell->store, kind, info);
    Game *game = current_game(&shell->current);
    *info = save_info(game);
    return game_outcome(game) == OUTCOME_PLAYING;
}

void play_start(WrApp *app, const Setup *setup) {
    AbandonArgs args = {.setup = *setup};
    if (find_unfinished(shell_of(app), setup->kind, &args.old) &&
        args.old.ticks >= play_mode(setup->kind)->worth_ticks)
        wr_scene_push(app, &abandon_scene, &args);
    else
        play_start_now(app, setup);
}

void play_again(WrApp *app, bool same_seed) {
    Setup setup = *game_setup(shell_game(app));
    if (!same_seed && daily_date_of(shell_of(app)->content, &setup, NULL))
        setup = shell_of(app)->choices.setups[GAME_DUNGEON];
    if (!shell_of(app)->launch.autoplay) setup.players = seats_taken(app);
    if (!same_seed) setup_set_seed(&setup, "");
    play_start(app, &setup);
}

void play_leave_to_title(WrApp *app) {
    seats_set(app, 1);
    wr_scene_reset(app, &title_scene, NULL);
    wr_scene_fade(app);
}
