#include "scenes/play/play.h"

#include "scenes/menus/title.h"
#include "scenes/play/end.h"
#include "scenes/play/mode.h"
#include "scenes/play/pause.h"
#include "scenes/play/seats.h"

#include <warren/page.h>

#include <assert.h>

/* The last blow, or the step onto the exit, is seen for this long before the end screen. */
enum { LINGER_TICKS = 30 };

void play_count_tick(WrApp *app) {
    Shell *shell = shell_of(app);
    launch_count_tick(&shell->launch, app, &shell->current.ticks);
}

bool play_open_session(Shell *shell, const PlayArgs *args, WrError *error) {
    assert(!shell->current.session);
    Setup setup = args->setup;
    setup.unlocks = store_unlocks(shell->store, shell->content);
    /* With no profile there is nothing to earn, so a fresh seed gives what typing it would. */
    if (!wr_storage_folder(store_storage(shell->store))) setup.unlocks = (Unlocks){.all = true};
    bool record = shell->launch.record != NULL;
    shell->current.session =
        args->resume ? session_continue(shell->store, setup.kind, shell->content, error)
                     : session_start(shell->store, &setup, shell->content, record, error);
    return shell->current.session != NULL;
}

void play_resume(WrApp *app, void *state) {
    (void)state;
    const Shell *shell = shell_of(app);
    wr_app_set_speed(app, shell->preferences.settings.game_speed);
    if (shell->current.session)
        session_set_speed(shell->current.session, shell->preferences.settings.game_speed);
}

void play_enter(WrApp *app, void *state, const void *args) {
    Play *play = state;
    Shell *shell = shell_of(app);
    WrError error;
    if (args && !play_open_session(shell, args, &error)) {
        shell_notify(app, "%s", error.message);
        wr_scene_reset(app, &title_scene, NULL);
        return;
    }

    Game *game = current_game(&shell->current);
    if (!shell->launch.unseen)
        play->stage = stage_open(app, game_setup(game), &shell->preferences.view);
    stage_tick(&play->stage, app, game_frame(game));
    play_resume(app, state);
    seats_set(app, shell->launch.autoplay ? 1 : game_frame(game)->player_count);
    const char *scene = game_setup(game)->kind == GAME_MAZE ? "scene=maze" : "scene=dungeon";
    if (store_can_save(shell->store)) wr_page_on_reload((const char *[]){"continue", scene}, 2);

    if (play_current_mode(app)->resumes_paused && game_ticks(game) > 0 && !shell->launch.unattended)
        wr_scene_push(app, &pause_scene, NULL);
}

void play_leave(WrApp *app, void *state) {
    stage_close(&((Play *)state)->stage);
    current_end_game(&shell_of(app)->current, shell_of(app)->launch.record);
    if (store_can_save(shell_of(app)->store)) wr_page_on_reload(NULL, 0);
    wr_app_set_speed(app, 100);
}

static const WrScene *overlay_asked_for(const WrApp *app) {
    bool interrupted = wr_input_interrupted(app) && !shell_of(app)->launch.unattended;
    if (interrupted || wr_input_pressed(app, ACTION_PAUSE)) return &pause_scene;
    return wr_input_pressed(app, ACTION_MAP) ? play_current_mode(app)->map_scene : NULL;
}

static void cover(WrApp *app, const WrScene *overlay, const void *args) {
    wr_app_set_speed(app, 100);
    wr_scene_push(app, overlay, args);
}

static void step(WrApp *app, Play *play) {
    Shell *shell = shell_of(app);
    Game *game = current_game(&shell->current);
    if (shell->launch.autoplay) {
        session_step(shell->current.session, game_autoplay(game));
        return;
    }
    session_step(shell->current.session, seats_commands(app, &play->stage, game_frame(game)));
    if (play_current_mode(app)->tick) play_current_mode(app)->tick(app, game_frame(game));
}

void play_tick(WrApp *app, void *state) {
    Play *play = state;
    Shell *shell = shell_of(app);
    Game *game = current_game(&shell->current);

    if (game_outcome(game) == OUTCOME_PLAYING) {
        if (!shell->launch.autoplay) seats_welcome(app);
        const WrScene *overlay = overlay_asked_for(app);
        if (overlay) {
            session_save(shell->current.session); /* a browser's tab may never tick again */
            cover(app, overlay, NULL);
            return;
        }
        if (!play->waiting) step(app, play);
    } else if (++play->ticks_over == LINGER_TICKS) {
        const WrScene *won_scene = play_current_mode(app)->won_scene;
        if (won_scene && game_outcome(game) == OUTCOME_WON) {
            cover(app, won_scene, NULL);
            wr_scene_fade(app);
        }
    } else if (play->ticks_over == LINGER_TICKS + 1) {
        cover(app, &end_scene, &(Stage *){&play->stage});
    }

    if (!shell->launch.unseen) stage_tick(&play->stage, app, game_frame(game));
    play_count_tick(app);
    if (shell->launch.headless && game_outcome(game) != OUTCOME_PLAYING) wr_app_quit(app);
}

void play_draw(WrApp *app, void *state, float blend) {
    const Shell *shell = shell_of(app);
    const PlayMode *mode = shell->current.session ? play_current_mode(app) : NULL;
    bool touch = mode && ui_touch_controls(app, mode->touch, WR_COUNT(mode->touch));
    stage_draw(&((Play *)state)->stage, app, blend);
    if (!mode || touch || shell->launch.autoplay || wr_scene_top(app) != mode->scene) return;
    if (mode->draw) mode->draw(app, game_frame(shell_game(app)));
    seats_draw(app);
}
