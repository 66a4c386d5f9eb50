#include "scenes/play/seats.h"

#include "scenes/play/mode.h"
#include "scenes/shared/shell.h"
#include "view/ui.h"

#include <warren/seat.h>

#include <stdio.h>
#include <string.h>

void seats_set(WrApp *app, int players) {
    (players > 1 ? wr_seat_take : wr_seat_leave)(app, SECOND_SEAT);
}

int seats_taken(const WrApp *app) {
    return 1 + wr_seat_taken(app, SECOND_SEAT);
}

static const char *label_of(WrApp *app, int action, WrDevice device) {
    const char *name = wr_input_binding(app, action, device, 0);
    return name ? wr_input_label(app, device == WR_GAMEPAD ? WR_GAMEPAD : WR_KEYBOARD, name) : "-";
}

/* "I J K L", in the order in which such keys lie. */
static JoinText second_keys(WrApp *app, int up) {
    static const int reading_order[] = {0, 2, 1, 3};
    JoinText keys = {""};
    for (int i = 0; i < WR_COUNT(reading_order); i++) {
        size_t used = strlen(keys.text);
        snprintf(keys.text + used, sizeof keys.text - used, "%s%s", i ? " " : "",
                 label_of(app, up + reading_order[i], WR_KEYS_2));
    }
    return keys;
}

void seats_welcome(WrApp *app) {
    if (wr_seat_taken(app, SECOND_SEAT) || wr_seat_join(app, ACTION_JOIN) == WR_NO_SEAT) return;
    bool shares_keyboard =
        wr_seat_device(app, SECOND_SEAT) == WR_KEYBOARD && wr_seat_with_mouse(app) != SECOND_SEAT;
    if (shares_keyboard && play_current_mode(app) == &maze_mode)
        shell_notify(app, "Player 2 walks with %s", second_keys(app, ACTION_MOVE_UP).text);
    else if (shares_keyboard)
        shell_notify(app, "Player 2 walks with %s and fires with %s",
                     second_keys(app, ACTION_MOVE_UP).text, second_keys(app, ACTION_FIRE_UP).text);
    else
        shell_notify(app, "Player 2 is in, and may leave from the pause menu");
}

Commands seats_commands(WrApp *app, Stage *stage, const Frame *frame) {
    Commands commands = {0};
    int wanted = seats_taken(app), playing = wr_max(frame->player_count, 1);
    for (int seat = 0; seat < wr_min(wanted, playing); seat++)
        commands.seats[seat] = play_current_mode(app)->command(app, stage, seat);
    if (wanted != playing)
        commands.seats[SECOND_SEAT].buttons = wanted > playing ? BUTTON_JOIN : BUTTON_LEAVE;
    return commands;
}

JoinText seats_how_to_join(WrApp *app) {
    JoinText how;
    bool first_on_pad = wr_seat_device(app, 0) == WR_GAMEPAD;
    int used = snprintf(how.text, sizeof how.text, "%.40s on %s pad, or ",
                        label_of(app, ACTION_JOIN, WR_GAMEPAD), first_on_pad ? "another" : "a");
    snprintf(how.text + used, sizeof how.text - (size_t)used, "the %.40s key",
             label_of(app, ACTION_JOIN, first_on_pad ? WR_KEYBOARD : WR_KEYS_2));
    return how;
}

void seats_draw(WrApp *app) {
    if (!wr_seat_waiting(app, SECOND_SEAT)) return;
    WrRect box = {130, UI_BOTTOM - 4, CANVAS_WIDTH - 260, 22};
    WrTextStyle style = ui_text(GOLD, WR_ALIGN_CENTER);
    ui_panel(app, box);
    wr_draw_textf(app, CANVAS_WIDTH / 2, box.y + 5, &style,
                  "Player 2: press a button on a free pad, or walk with %s",
                  second_keys(app, ACTION_MOVE_UP).text);
}
