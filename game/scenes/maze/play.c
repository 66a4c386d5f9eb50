/* The maze's side of the play scene: its controls, its start, its ghost and its menus' rows. */
#include "scenes/play/play.h"

#include "scenes/maze/export.h"
#include "scenes/maze/ghost.h"
#include "scenes/maze/journey.h"
#include "scenes/maze/map.h"
#include "scenes/play/controls.h"
#include "scenes/play/mode.h"
#include "scenes/play/seats.h"
#include "scenes/play/start.h"
#include "sim/maze/score.h"
#include "view/maze/view.h"
#include "view/ui.h"

#include <warren/seat.h>

#include <stdio.h>

enum { COUNT_TICKS = 40, COUNTDOWN = 3 * COUNT_TICKS, DRAG_TICKS = 6 };

typedef struct {
    Play play;
    Replay *ghost;
    int countdown; /* ticks until a race starts */
} MazePlay;

/* There is nothing to shoot in a maze, so either hand walks. */
static WrVec direction(const WrApp *app, int seat, bool *fresh) {
    WrVec move = {0, 0};
    int hands = wr_seat_device(app, seat) == WR_GAMEPAD ? 1 : 2;
    for (int hand = 0; hand < hands; hand++) {
        int up = hand ? ACTION_FIRE_UP : ACTION_MOVE_UP;
        move = wr_vec_add(move, wr_seat_direction(app, seat, up));
        for (int i = 0; i < 4; i++) *fresh |= wr_seat_pressed(app, seat, up + i);
    }
    return move;
}

/* With the run button held, each new direction starts a run. A held mouse button keeps leading. */
static Command command(WrApp *app, Stage *stage, int seat) {
    bool fresh = false;
    WrVec move = direction(app, seat, &fresh);
    bool runs = (fresh ? wr_seat_held : wr_seat_pressed)(app, seat, ACTION_HOP);
    Command result = controls_command(
        move, (WrVec){0, 0},
        (wr_seat_pressed(app, seat, ACTION_HINT) ? BUTTON_HINT : 0) |
            (wr_seat_pressed(app, seat, ACTION_BOMB) ? BUTTON_CHALK : 0) | (runs ? BUTTON_RUN : 0));
    WrMouse mouse = wr_input_mouse(app);
    bool leads = mouse.pressed || (mouse.held && wr_app_ticks(app) % DRAG_TICKS == 0);
    WrPoint tiles;
    if (leads && stage->view && maze_view_tiles_to(stage->view, seat, mouse.at, &tiles)) {
        result.aim_x = (int8_t)wr_clamp(tiles.x, -COMMAND_FULL, COMMAND_FULL);
        result.aim_y = (int8_t)wr_clamp(tiles.y, -COMMAND_FULL, COMMAND_FULL);
        result.buttons |= BUTTON_GO;
    }
    return result;
}

static void maze_enter(WrApp *app, void *state, const void *args) {
    MazePlay *maze = state;
    Shell *shell = shell_of(app);
    play_enter(app, &maze->play, args);
    if (!shell->current.session) return;
    const Setup *setup = game_setup(shell_game(app));
    if (maze->play.stage.view) maze->ghost = ghost_find(store_storage(shell->store), setup);
    if (shell->launch.unattended) return;
    maze->countdown = setup->players > 1 ? COUNTDOWN : 0;
    maze->play.waiting = setup->players > 1 || setup->level.number > 0;
}

static void maze_leave(WrApp *app, void *state) {
    MazePlay *maze = state;
    replay_close(maze->ghost);
    play_leave(app, &maze->play);
}

static bool is_idle(Command command) {
    return command.move_x == 0 && command.move_y == 0 && command.buttons == 0;
}

/* A race starts with both at the entrance, so another number of players means starting again. */
static void start_with(WrApp *app, int players) {
    Setup setup = *game_setup(shell_game(app));
    setup.players = players;
    play_start(app, &setup);
}

/* Returns whether it has left the game. */
static bool follow_controls(WrApp *app, MazePlay *maze) {
    Game *game = shell_game(app);
    int playing = wr_max(game_setup(game)->players, 1), wanted = seats_taken(app);
    if (wanted != playing) {
        if (game_ticks(game) >= maze_mode.worth_ticks) seats_set(app, playing);
        start_with(app, wanted);
        return true;
    }
    bool idle = is_idle(command(app, &maze->play.stage, 0));
    if (idle && wr_input_pressed(app, ACTION_REROLL)) {
        play_again(app, true);
        return true;
    }

    /* A level's clock waits for the first move, so that there is time to read and to look. */
    if (maze->countdown > 0 && !wr_seat_waiting(app, SECOND_SEAT)) maze->countdown--;
    if (playing > 1 ? maze->countdown == 0 : !idle) maze->play.waiting = false;
    return false;
}

static void maze_tick(WrApp *app, void *state) {
    MazePlay *maze = state;
    Game *game = shell_game(app);
    bool steered = !shell_of(app)->launch.autoplay && game_outcome(game) == OUTCOME_PLAYING;
    if (steered && follow_controls(app, maze)) return;
    play_tick(app, &maze->play);
    bool over = game_outcome(game) != OUTCOME_PLAYING;
    if (maze->ghost)
        maze_view_haunt(maze->play.stage.view,
                        over ? NULL : ghost_at(maze->ghost, game_ticks(game)));
}

static void maze_draw(WrApp *app, void *state, float blend) {
    MazePlay *maze = state;
    play_draw(app, &maze->play, blend);
    if (maze->countdown == 0 || wr_seat_waiting(app, SECOND_SEAT)) return;
    WrTextStyle style = ui_text(GOLD, WR_ALIGN_CENTER);
    style.scale = 4;
    ui_panel(app, (WrRect){CANVAS_WIDTH / 2 - 28, 150, 56, 56});
    wr_draw_textf(app, CANVAS_WIDTH / 2 + 2, 155, &style, "%d",
                  (maze->countdown + COUNT_TICKS - 1) / COUNT_TICKS);
}

/* The index of the level being played; -1 in free play, or if its mod is gone. */
static int level_index(const WrApp *app) {
    return journey_find(&shell_of(app)->content->journey, game_setup(shell_game(app))->level.name);
}

static bool is_last_level(const WrApp *app) {
    return level_index(app) < 0 || level_index(app) + 1 == shell_of(app)->content->journey.count;
}

static const char *row_label(WrApp *app, PlayRow row) {
    const Setup *setup = game_setup(shell_game(app));
    bool level = setup->level.number > 0;
    switch (row) {
    case PLAY_ROW_RESTART: return level ? "Restart this level" : NULL;
    case PLAY_ROW_NEW: return level ? "Level map" : "New maze";
    case PLAY_ROW_PLAYERS: return setup->players > 1 ? "Walk it alone" : "Race a friend";
    case PLAY_ROW_EXTRA: return "Save as a picture";
    case PLAY_ROW_AGAIN:
        return !level ? "Another maze" : is_last_level(app) ? "Level map" : "Next level";
    case PLAY_ROW_RETRY: return level ? "Try it again" : NULL;
    default: return !level || is_last_level(app) ? NULL : "Level map";
    }
}

static bool choose_row(WrApp *app, PlayRow row) {
    const Setup *setup = game_setup(shell_game(app));
    bool level = setup->level.number > 0, goes_on = level && !is_last_level(app);
    if (row == PLAY_ROW_PLAYERS)
        start_with(app, setup->players > 1 ? 1 : 2);
    else if (row == PLAY_ROW_EXTRA)
        maze_export(app, setup, false);
    else if (row == PLAY_ROW_AGAIN && goes_on)
        journey_start(app, level_index(app) + 1, setup->players);
    else if ((level && (row == PLAY_ROW_NEW || row == PLAY_ROW_AGAIN)) ||
             (goes_on && row == PLAY_ROW_DONE))
        journey_return(app, level_index(app) + (row == PLAY_ROW_DONE));
    else
        return false;
    return true;
}

static void describe_loss(const SaveInfo *old, char *text, size_t size) {
    snprintf(text, size, "You have walked it for %s.\nA new one takes its place for good.",
             ui_time(old->ticks, false).text);
}

static const WrScene maze_scene = {
    .name = "maze",
    .state_size = sizeof(MazePlay),
    .args_size = sizeof(PlayArgs),
    .enter = maze_enter,
    .leave = maze_leave,
    .resume = play_resume,
    .tick = maze_tick,
    .draw = maze_draw,
};

const PlayMode maze_mode = {
    .scene = &maze_scene,
    .map_scene = &maze_map_scene,
    .command = command,
    .touch = {{ACTION_MOVE_UP, "Walk", 4},
              {ACTION_HOP, "Run"},
              {ACTION_BOMB, "Chalk"},
              {ACTION_HINT, "Hint"},
              {ACTION_MAP, "Map"},
              {ACTION_PAUSE, "Pause"}},
    .worth_ticks = 60 * WR_TICKS_PER_SECOND,
    .give_up_question = "Give up your maze?",
    .describe_loss = describe_loss,
    .row_label = row_label,
    .choose_row = choose_row,
    .pause_menu_at = {240, 60},
};
