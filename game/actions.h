/* The game's actions, beside the engine's menu actions. settings/actions.c has their bindings. */
#ifndef ACTIONS_H
#define ACTIONS_H

#include <warren/input.h>

typedef enum {
    ACTION_MOVE_UP = WR_FIRST_ACTION,
    ACTION_MOVE_DOWN,
    ACTION_MOVE_LEFT,
    ACTION_MOVE_RIGHT,
    ACTION_FIRE_UP,
    ACTION_FIRE_DOWN,
    ACTION_FIRE_LEFT,
    ACTION_FIRE_RIGHT,
    ACTION_BOMB,
    ACTION_HOP,
    ACTION_TOOL,
    ACTION_MAP,
    ACTION_PAUSE,
    ACTION_HINT,
    ACTION_REROLL,
    ACTION_PLAY_THIS, /* in watch mode: play the maze or floor being watched */
    ACTION_NEXT_MODE, /* in watch mode: the next algorithm or solver */
    ACTION_PICTURE,   /* saves the maze on show */
    ACTION_SWAP_HANDS,
    ACTION_JOIN,
    ACTION_SCREENSHOT,
    ACTION_END
} Action;

#endif
