/* The game's actions as the player meets them: their names, defaults and conflicts. */
#include "settings/settings.h"

enum {
    IN_DUNGEON = 1 << 0,
    IN_MAZE = 1 << 1,
    IN_PLAY = IN_DUNGEON | IN_MAZE,
};

#define MOVING(other)                                                                              \
    "Walks, in mazes and in the dungeon. The menus keep their own controls.", IN_PLAY, .twin = other

/* In a maze the firing keys move too, but not the pad's buttons. */
#define FIRING(other)                                                                              \
    "Fires, in the dungeon. In a maze these keys walk too.", IN_DUNGEON, IN_MAZE, .twin = other

const WrActionInfo game_actions[GAME_ACTIONS] = {
    {ACTION_MOVE_UP, "move_up", "Move up", "Up", "-lefty, dpup", MOVING("fire_up")},
    {ACTION_MOVE_DOWN, "move_down", "Move down", "Down", "+lefty, dpdown", MOVING("fire_down")},
    {ACTION_MOVE_LEFT, "move_left", "Move left", "Left", "-leftx, dpleft", MOVING("fire_left")},
    {ACTION_MOVE_RIGHT, "move_right", "Move right", "Right", "+leftx, dpright",
     MOVING("fire_right")},
    {ACTION_FIRE_UP, "fire_up", "Fire up", "W", "-righty, y", FIRING("move_up")},
    {ACTION_FIRE_DOWN, "fire_down", "Fire down", "S", "+righty, a", FIRING("move_down")},
    {ACTION_FIRE_LEFT, "fire_left", "Fire left", "A", "-rightx, x", FIRING("move_left")},
    {ACTION_FIRE_RIGHT, "fire_right", "Fire right", "D", "+rightx, b", FIRING("move_right")},
    {ACTION_BOMB, "bomb", "Bomb", "Space", "rightshoulder", "Drops a bomb, in the dungeon.",
     IN_DUNGEON},
    {ACTION_MAP, "map", "Map", "Tab", "back",
     "Shows all that you have seen of the floor or the maze.", IN_PLAY},
    {ACTION_PAUSE, "pause", "Pause", "Escape", "start", "Stops the game, and opens its menu.",
     IN_PLAY},
    {ACTION_HINT, "hint", "Hint", "H", "y",
     "Shows the way, in a maze. Rewinds, while you watch an algorithm.", IN_MAZE | WR_BESIDE_MENUS},
    {ACTION_REROLL, "reroll", "New seed", "R", "x",
     "Takes a new seed, on the set-up screens. Restarts a replay.", WR_BESIDE_MENUS},
    {ACTION_PLAY_THIS, "play_this", "Play this", "P", "start",
     "Enters the maze or the floor on show.", WR_BESIDE_MENUS},
    {ACTION_NEXT_MODE, "next_mode", "Next algorithm", "Tab", "back",
     "Goes on to the next, while you watch one.", WR_BESIDE_MENUS},
    {ACTION_SCREENSHOT, "screenshot", "Screenshot", "F12", "", "Saves a picture of the screen.",
     IN_PLAY | WR_BESIDE_MENUS},
};
