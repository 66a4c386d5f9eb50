/* Playing a maze or a dungeon run: each tick one command goes to the game, and its frame to the
 * view. */
#include "scenes/play.h"

/* The last blow, or the step onto the exit, is seen for this long before the end screen. */
enum { LINGER_TICKS = 30 };

/* A maze that was played for less than this is replaced without a question. */
enum { MAZE_WORTH_TICKS = 60 * WR_TICKS_PER_SECOND };

typedef struct {
    Stage stage;
    int ticks_over;
} Play;

static void go(WrApp *app, PlayArgs args) {
    wr_scene_reset(app, play_scene(args.setup.kind), &args);
    wr_scene_fade(app);
}

void play_start_now(WrApp *app, const Setup *setup) {
    shell_of(app)->seed_fixed = false;
    go(app, (PlayArgs){.setup = *setup});
}

void play_continue(WrApp *app, GameKind kind) {
    go(app, (PlayArgs){.resume = true, .setup.kind = kind});
}

/* The game in progress, or else the saved one. */
static bool find_unfinished(Shell *shell, GameKind kind, SaveInfo *info) {
    if (!shell->session)
        return store_can_save(shell->store) && store_saved(shell->store, kind, info);
    Game *game = session_game(shell->session);
    *info = save_info(game);
    return game_outcome(game) == OUTCOME_PLAYING;
}

void play_start(WrApp *app, const Setup *setup) {
    AbandonArgs args = {.setup = *setup};
    if (find_unfinished(shell_of(app), setup->kind, &args.old) &&
        (setup->kind == GAME_DUNGEON || args.old.ticks >= MAZE_WORTH_TICKS))
        wr_scene_push(app, &abandon_scene, &args);
    else
        play_start_now(app, setup);
}

void play_again(WrApp *app, bool same_seed) {
    Setup setup = *game_setup(session_game(shell_of(app)->session));
    if (!same_seed) setup_set_seed(&setup, "");
    play_start(app, &setup);
}

void play_leave_to_title(WrApp *app) {
    wr_scene_reset(app, &title_scene, NULL);
    wr_scene_fade(app);
}

void play_count_tick(WrApp *app) {
    Shell *shell = shell_of(app);
    if (shell->launch.ticks > 0 && ++shell->game_ticks >= shell->launch.ticks) wr_app_quit(app);
}

bool play_open_session(Shell *shell, const PlayArgs *args, WrError *error) {
    Setup setup = args->setup;
    setup.unlocks = store_unlocks(shell->store);
    bool record = shell->launch.record != NULL;
    shell->session = args->resume
                         ? session_continue(shell->store, setup.kind, &shell->layouts, error)
                         : session_start(shell->store, &setup, &shell->layouts, record, error);
    return shell->session != NULL;
}

static void play_resume(WrApp *app, void *state) {
    (void)state;
    wr_app_set_speed(app, shell_of(app)->settings.game_speed);
}

static void play_enter(WrApp *app, void *state, const void *args) {
    Play *play = state;
    Shell *shell = shell_of(app);
    WrError error;
    if (args && !play_open_session(shell, args, &error)) {
        shell_notify(app, "%s", error.message);
        wr_scene_reset(app, &title_scene, NULL);
        return;
    }

    Game *game = session_game(shell->session);
    if (!shell->launch.unseen)
        play->stage = stage_open(app, game_setup(game), &shell->view_options);
    stage_tick(&play->stage, app, game_frame(game));
    play_resume(app, state);

    /* A run may have been left in the middle of a fight. */
    if (game_setup(game)->kind == GAME_DUNGEON && game_ticks(game) > 0 && !shell->launch.unattended)
        wr_scene_push(app, &pause_scene, NULL);
}

static void play_leave(WrApp *app, void *state) {
    stage_close(&((Play *)state)->stage);
    shell_end_game(shell_of(app));
    wr_app_set_speed(app, 100);
}

static const WrScene *overlay_asked_for(const WrApp *app, GameKind kind) {
    bool interrupted = wr_input_interrupted(app) && !shell_of(app)->launch.unattended;
    if (interrupted || wr_input_pressed(app, ACTION_PAUSE)) return &pause_scene;
    return wr_input_pressed(app, ACTION_MAP) ? map_scene(kind) : NULL;
}

static void cover(WrApp *app, const WrScene *overlay, const void *args) {
    wr_app_set_speed(app, 100);
    wr_scene_push(app, overlay, args);
}

static void play_tick(WrApp *app, void *state) {
    Play *play = state;
    Shell *shell = shell_of(app);
    Game *game = session_game(shell->session);
    GameKind kind = game_setup(game)->kind;

    if (game_outcome(game) == OUTCOME_PLAYING) {
        const WrScene *overlay = overlay_asked_for(app, kind);
        if (overlay) {
            cover(app, overlay, NULL);
            return;
        }
        session_step(shell->session,
                     shell->launch.autoplay
                         ? game_autoplay(game)
                         : controls_command(app, kind, stage_player_at(&play->stage)));
    } else if (++play->ticks_over == LINGER_TICKS) {
        cover(app, &end_scene, &(Stage *){&play->stage});
    }

    if (!shell->launch.unseen) stage_tick(&play->stage, app, game_frame(game));
    play_count_tick(app);
    if (shell->launch.headless && game_outcome(game) != OUTCOME_PLAYING) wr_app_quit(app);
}

static void play_draw(WrApp *app, void *state, float blend) {
    stage_draw(&((Play *)state)->stage, app, blend);
}

#define PLAY_SCENE(scene_name)                                                                     \
    {                                                                                              \
        .name = (scene_name), .state_size = sizeof(Play), .args_size = sizeof(PlayArgs),           \
        .enter = play_enter, .leave = play_leave, .resume = play_resume, .tick = play_tick,        \
        .draw = play_draw,                                                                         \
    }

const WrScene *play_scene(GameKind kind) {
    static const WrScene scenes[GAME_KINDS] = {
        [GAME_MAZE] = PLAY_SCENE("maze"),
        [GAME_DUNGEON] = PLAY_SCENE("dungeon"),
    };
    return &scenes[kind];
}
