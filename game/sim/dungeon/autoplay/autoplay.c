/* Turns the autoplayer's intent into a command for each seat. */
#include "sim/dungeon/autoplay/autoplay.h"

static int8_t tilt(WrFix amount) {
    return (int8_t)wr_clamp(wr_fix_mul(amount, COMMAND_FULL), -COMMAND_FULL, COMMAND_FULL);
}

static Command command_for(const Run *run, const Player *player) {
    if (run->room_ticks % THINK_TICKS != 0) {
        Command held = player->held;
        held.buttons = 0;
        return held;
    }
    RoomView view;
    room_view_take(&view, run, player);
    Intent intent = run->fighting ? autoplay_fight(&view) : autoplay_explore(&view);
    autoplay_dodge(&view, &intent);
    if (autoplay_wants_tool_used(run, player)) intent.buttons |= BUTTON_TOOL;
    return (Command){.move_x = tilt(intent.way.x),
                     .move_y = tilt(intent.way.y),
                     .aim_x = tilt(intent.aim.x),
                     .aim_y = tilt(intent.aim.y),
                     .buttons = (uint8_t)intent.buttons};
}

Commands run_autoplay(const Run *run) {
    Commands commands = {0};
    FOR_STANDING(player, run) {
        if (run->slide == 0) commands.seats[player->seat] = command_for(run, player);
    }
    return commands;
}
