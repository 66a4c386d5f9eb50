/* What the players ask of one tick. */
#ifndef SIM_COMMAND_H
#define SIM_COMMAND_H

#include <stdint.h>

enum { MOST_PLAYERS = 2, COMMAND_FULL = 127 };

/* Replays hold these numbers. */
enum {
    BUTTON_BOMB = 1 << 0,
    BUTTON_HINT = 1 << 1,
    BUTTON_HOP = 1 << 2,
    BUTTON_TOOL = 1 << 3,
    BUTTON_JOIN = 1 << 4, /* these two are for any seat but the first */
    BUTTON_LEAVE = 1 << 5,

    /* Settings, which are given in every tick that they are on. */
    BUTTON_ASSIST = 1 << 6,   /* the aim snaps to an enemy that it is nearly on */
    BUTTON_AUTOFIRE = 1 << 7, /* with no aim, the nearest enemy in sight is fired at */
};

typedef struct {
    int8_t move_x, move_y; /* up to ±COMMAND_FULL; the rules limit the length */
    int8_t aim_x, aim_y;   /* anything but zero fires */
    uint8_t buttons;       /* those pressed in this tick */
} Command;

typedef struct {
    Command seats[MOST_PLAYERS]; /* an empty seat's is zero */
} Commands;

/* The first player's command, with nobody in the other seats. */
static inline Commands solo(Command command) {
    return (Commands){{command}};
}

#endif
