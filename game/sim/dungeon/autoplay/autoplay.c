/* Turns the autoplayer's wish into a command. */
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
    Outlook outlook;
    outlook_take(&outlook, run);
    Wish wish = run->fighting ? autoplay_fight(&outlook) : autoplay_explore(&outlook);
    WrVec way = autoplay_dodge(&outlook, wish.way);
    return (Command){.move_x = tilt(way.x),
                     .move_y = tilt(way.y),
                     .aim_x = tilt(wish.aim.x),
                     .aim_y = tilt(wish.aim.y),
                     .buttons = wish.bomb ? BUTTON_BOMB : 0};
}
