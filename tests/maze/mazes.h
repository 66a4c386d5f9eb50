/* Setups and games for the maze's tests. */
#ifndef TESTS_MAZE_MAZES_H
#define TESTS_MAZE_MAZES_H

#include "unit.h"

#include "sim/game.h"

#include <warren/rng.h>

#include <stdlib.h>

static inline int seeds_to_try(int count) {
    return getenv("WARREN_QUICK") ? wr_max(count / 4, 1) : count;
}

static inline Setup maze_setup(WgMazeDesc desc) {
    return (Setup){.kind = GAME_MAZE, .seed = desc.seed, .maze = desc, .depth = 1};
}

static inline Game *game_of(const Setup *setup) {
    WrError error;
    Game *game = game_new(setup, NULL, &error);
    if (!game) fail_msg("%s", error.message);
    return game;
}

static inline Game *maze_game(WgMazeDesc desc, bool fog) {
    Setup setup = maze_setup(desc);
    setup.fog = fog;
    return game_of(&setup);
}

static inline uint8_t tile_of(const Frame *frame, WrPoint tile) {
    return frame->tiles[tile.y * frame->width + tile.x];
}

static inline WrPoint sprite_tile(const Frame *frame, int sprite) {
    return (WrPoint){frame->sprites[sprite].x / FRAME_UNIT, frame->sprites[sprite].y / FRAME_UNIT};
}

int value_of(Game *game, Value value);
int count_tiles(const Frame *frame, uint8_t flag);
int count_events(Game *game, EventKind kind);

/* Both stop when the game is won. The second presses anything, in every seat. */
void autoplay(Game *game, int ticks);
void stumble(Game *game, WrRng *rng, int ticks);

/* Saves the game, and has it and the loaded copy stumble on side by side. */
void assert_resumes(Game *game, WrRng *rng);

#endif
