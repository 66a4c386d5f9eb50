#include "scenes/play/controls.h"

#include "actions.h"

static int8_t command_axis(WrFix amount) {
    return (int8_t)wr_clamp(amount * COMMAND_FULL / WR_FIX_ONE, -COMMAND_FULL, COMMAND_FULL);
}

Command controls_command(WrVec move, WrVec aim, int buttons) {
    return (Command){command_axis(move.x), command_axis(move.y), command_axis(aim.x),
                     command_axis(aim.y), (uint8_t)buttons};
}

void controls_close_map(WrApp *app, void *state) {
    (void)state;
    static const int closing[] = {ACTION_MAP, ACTION_PAUSE, WR_BACK, WR_CONFIRM};
    bool closed = wr_input_mouse(app).pressed;
    for (int i = 0; i < WR_COUNT(closing); i++) closed |= wr_input_pressed(app, closing[i]);
    if (closed) wr_scene_pop(app);
}
