/* Turns the autoplayer's intent into a command. */
#include "sim/dungeon/autoplay/autoplay.h"

static int8_t tilt(WrFix amount) {
    return (int8_t)wr_clamp(wr_fix_mul(amount, COMMAND_FULL), -COMMAND_FULL, COMMAND_FULL);
}

Command run_autoplay(const Run *run) {
    if (run->slide > 0) return (Command){0};
    if (run->room_ticks % THINK_TICKS != 0) {
        Command held = run->player.held;
        held.buttons = 0;
        return held;
    }
    RoomView view;
    room_view_take(&view, run);
    Intent intent = run->fighting ? autoplay_fight(&view) : autoplay_explore(&view);
    WrVec way = autoplay_dodge(&view, intent.way);
    return (Command){.move_x = tilt(way.x),
                     .move_y = tilt(way.y),
                     .aim_x = tilt(intent.aim.x),
                     .aim_y = tilt(intent.aim.y),
                     .buttons = intent.bomb ? BUTTON_BOMB : 0};
}
