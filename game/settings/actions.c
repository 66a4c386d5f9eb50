/* The game's actions as the player meets them: their names, defaults and conflicts. */
#include "settings/settings.h"

enum {
    IN_DUNGEON = 1 << 0,
    IN_MAZE = 1 << 1,
    IN_PLAY = IN_DUNGEON | IN_MAZE,
    UNSEATED = 1 << 2, /* on a device that nobody plays with yet */
};

#define MOVING(other, second)                                                                      \
    "Walks, in mazes and in the dungeon. The menus keep their own controls.", IN_PLAY,             \
        .twin = (other), .keys2 = (second)

/* In a maze the firing keys move too, but not the pad's buttons. */
#define FIRING(other, second)                                                                      \
    "Fires, in the dungeon. In a maze these keys walk too.", IN_DUNGEON, IN_MAZE,                  \
        .twin = (other), .keys2 = (second)

/* clang-format off */
const WrActionInfo game_actions[GAME_ACTIONS] = {
    {ACTION_MOVE_UP, "move_up", "Move up", "Up", "-lefty, dpup", MOVING("fire_up", "I")},
    {ACTION_MOVE_DOWN, "move_down", "Move down", "Down", "+lefty, dpdown", MOVING("fire_down", "K")},
    {ACTION_MOVE_LEFT, "move_left", "Move left", "Left", "-leftx, dpleft", MOVING("fire_left", "J")},
    {ACTION_MOVE_RIGHT, "move_right", "Move right", "Right", "+leftx, dpright",
     MOVING("fire_right", "L")},
    {ACTION_FIRE_UP, "fire_up", "Fire up", "W", "-righty, y", FIRING("move_up", "G, Keypad 8")},
    {ACTION_FIRE_DOWN, "fire_down", "Fire down", "S", "+righty, a",
     FIRING("move_down", "B, Keypad 5")},
    {ACTION_FIRE_LEFT, "fire_left", "Fire left", "A", "-rightx, x",
     FIRING("move_left", "V, Keypad 4")},
    {ACTION_FIRE_RIGHT, "fire_right", "Fire right", "D", "+rightx, b",
     FIRING("move_right", "N, Keypad 6")},
    {ACTION_BOMB, "bomb", "Bomb, chalk", "Space", "rightshoulder",
     "Drops a bomb, in the dungeon. Chalks a mark, in a maze.", IN_PLAY, .keys2 = "U"},
    {ACTION_HOP, "hop", "Hop, run", "Left Shift, Mouse Right", "+lefttrigger",
     "Hops through shots and over spikes. In a maze, runs on to the next junction.", IN_PLAY,
     .spare_keys = "Right Shift, Left Ctrl, Z, C", .spare_pad = "+righttrigger, leftstick",
     .keys2 = "O"},
    {ACTION_TOOL, "tool", "Use the tool", "E", "leftshoulder",
     "Uses the tool that you carry, for some oil.", IN_DUNGEON,
     .spare_keys = "Q, F, Right Ctrl, T", .spare_pad = "+righttrigger, rightstick", .keys2 = "Y"},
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
    {ACTION_PICTURE, "picture", "Save the maze", "E", "leftshoulder",
     "Saves the whole of the maze on show as a picture.", WR_BESIDE_MENUS,
     .spare_keys = "Q, F, T", .spare_pad = "rightshoulder, rightstick"},
    {ACTION_SWAP_HANDS, "other_layout", "Other layout", "X", NULL,
     "Swaps the moving and firing keys, in a run's first room. Copies a lesson's link, in a browser.", IN_DUNGEON,
     .spare_keys = "C, F2"},
    {ACTION_JOIN, "join", "Join in", "Return", "start, a",
     "A second player presses this, on keys or a pad that the first is not using.", UNSEATED,
     .keys2 = "2"},
    {ACTION_SCREENSHOT, "screenshot", "Screenshot", "F12", "", "Saves a picture of the screen.",
     IN_PLAY | WR_BESIDE_MENUS},
};
/* clang-format on */
