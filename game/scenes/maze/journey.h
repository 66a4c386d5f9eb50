/* The maze's first screen: the journey's map, with the classic board and free play above it. */
#ifndef SCENES_MAZE_JOURNEY_H
#define SCENES_MAZE_JOURNEY_H

#include <warren/scene.h>

/* Its argument is the index of the level to stand on. With none, the one after the last finished.
 */
extern const WrScene journey_scene;

/* Starts a level for as many as have chosen to play, or says why it cannot. */
void journey_start(WrApp *app, int index, int players);

/* Leaves the game in progress for the map. */
void journey_return(WrApp *app, int index);

#endif
