/* The real game, run a frame at a time on a fake clock, with a virtual gamepad plugged in. */
#ifndef TESTS_PLAYER_H
#define TESTS_PLAYER_H

#include "cli/play/program.h"
#include "sdl/virtual_pad.h"
#include "unit.h"

typedef struct {
    Program program;
    VirtualPad pad;
    uint64_t now;     /* in milliseconds */
    char folder[120]; /* the data folder */
} Player;

/* Starts `warren` with these options, parted by spaces, in an empty data folder. */
Player *player_launch(const char *options);
void player_quit(Player *player);

/* Quits, and starts again in the same data folder. */
void player_relaunch(Player *player, const char *options);

/* The end of player_quit, for a test that has closed the program itself. */
void player_free(Player *player);

/* Each frame is one tick. */
void player_wait(Player *player, int frames);

/* Runs one frame; false when the game has quit. */
bool player_frame(Player *player);

/* Presses and releases a button, and waits out any fade. */
void player_tap(Player *player, SDL_GameControllerButton button);

/* Taps a row of buttons: ^ v < > on the d-pad, a b x y, S for Start and M for Back (the map). An
 * underscore waits a second. */
void tap(Player *player, const char *buttons, const char *scene_after);

/* With WARREN_SHOTS set to a folder, leaves a screenshot there. */
void player_shoot(Player *player, const char *name);

const char *player_scene(const Player *player);

/* The frame of the game in progress. */
const Frame *player_sees(const Player *player);

#endif
