/* The maze's side of the play scene: its controls, its map and its words. */
#include "scenes/play/play.h"
#include "scenes/play/controls.h"
#include "scenes/play/mode.h"
#include "view/maze/overview.h"
#include "view/ui.h"

#include <warren/seat.h>

#include <stdio.h>

/* There is nothing to shoot in a maze, so either hand walks. */
static Command command(WrApp *app, Stage *stage, int seat) {
    (void)stage;
    WrVec move = wr_seat_direction(app, seat, ACTION_MOVE_UP);
    if (wr_seat_device(app, seat) == WR_KEYBOARD)
        move = wr_vec_add(move, wr_seat_direction(app, seat, ACTION_FIRE_UP));
    return controls_command(move, (WrVec){0, 0},
                            wr_seat_pressed(app, seat, ACTION_HINT) ? BUTTON_HINT : 0);
}

static void map_enter(WrApp *app, void *state, const void *args) {
    (void)args;
    const Frame *frame = game_frame(shell_game(app));
    overview_open(state, app, frame, (WrRect){32, 52, 576, 270});
}

static void map_leave(WrApp *app, void *state) {
    (void)app;
    overview_close(state);
}

static void map_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    ui_overlay(app, "What you have seen", GOLD);
    ui_panel(app, (WrRect){24, 44, 592, 286});
    overview_draw(state, app);
    ui_prompts(app, &(Prompt){ACTION_MAP, "Close"}, 1);
}

static void describe_loss(const SaveInfo *old, char *text, size_t size) {
    snprintf(text, size, "You have walked it for %s.\nA new one takes its place for good.",
             ui_time(old->ticks, false).text);
}

static const WrScene maze_scene = PLAY_SCENE("maze");

static const WrScene map_scene = {
    .name = "minimap",
    .state_size = sizeof(Overview),
    .overlay = true,
    .enter = map_enter,
    .leave = map_leave,
    .tick = controls_close_map,
    .draw = map_draw,
};

const PlayMode maze_mode = {
    .scene = &maze_scene,
    .map_scene = &map_scene,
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
    .new_label = "New maze",
    .again_label = "Another maze",
    .pause_menu_at = {240, 92},
};
