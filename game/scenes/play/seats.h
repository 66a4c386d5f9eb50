/* Who is playing. The engine's seats say who should be, and the game is told to follow them. */
#ifndef SCENES_PLAY_SEATS_H
#define SCENES_PLAY_SEATS_H

#include "view/stage.h"

enum { SECOND_SEAT = 1 };

/* Takes or frees the second seat. Taken, it keeps the device that it has, or waits for one. */
void seats_set(WrApp *app, int players);
int seats_taken(const WrApp *app);

/* Seats a second player who presses to join. That press then does nothing else. */
void seats_welcome(WrApp *app);

/* Each player's controls, with the joining or leaving that the game has yet to hear of. */
Commands seats_commands(WrApp *app, Stage *stage, const Frame *frame);

/* How a second player gets in, on each device. */
typedef struct {
    char text[160];
} JoinText;

JoinText seats_how_to_join(WrApp *app);

/* Asks for a press, while the second player has no device. */
void seats_draw(WrApp *app);

#endif
