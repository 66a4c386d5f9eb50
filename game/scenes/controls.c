/* From actions to the one small command that the rules take. */
#include "scenes/play.h"

static int8_t command_axis(WrFix amount) {
    return (int8_t)wr_clamp(amount * COMMAND_FULL / WR_FIX_ONE, -COMMAND_FULL, COMMAND_FULL);
}

static WrVec aim_direction(const WrApp *app, WrPoint player) {
    WrMouse mouse = wr_input_mouse(app);
    if (!mouse.held && !mouse.pressed) return wr_input_direction(app, ACTION_FIRE_UP);
    enum { FINER = 256 }; /* whole pixels are too coarse to take a length of */
    WrVec toward = {(mouse.at.x - player.x) * FINER, (mouse.at.y - player.y) * FINER};
    return wr_vec_resize(toward, WR_FIX_ONE);
}

Command controls_command(const WrApp *app, GameKind kind, WrPoint player) {
    WrVec move = wr_input_direction(app, ACTION_MOVE_UP), aim = {0, 0};
    int buttons = 0;
    if (kind == GAME_DUNGEON) {
        aim = aim_direction(app, player);
        if (wr_input_pressed(app, ACTION_BOMB)) buttons |= BUTTON_BOMB;
    } else {
        /* There is nothing to shoot in a maze, so either hand walks. */
        if (wr_input_device(app) == WR_KEYBOARD)
            move = wr_vec_add(move, wr_input_direction(app, ACTION_FIRE_UP));
        if (wr_input_pressed(app, ACTION_HINT)) buttons |= BUTTON_HINT;
    }
    return (Command){command_axis(move.x), command_axis(move.y), command_axis(aim.x),
                     command_axis(aim.y), (uint8_t)buttons};
}
