/* What the screens say of a maze. */
#ifndef VIEW_MAZE_SCREENS_WORDS_H
#define VIEW_MAZE_SCREENS_WORDS_H

#include "sim/game.h"

typedef struct {
    char text[400];
} MazeWords;

/* "12 × 12", "20 × 13 hex" or "9 rings". */
MazeWords maze_size_words(const Setup *setup);

/* "Level 3: Two Gates", or "Wilson, 20 × 13". */
MazeWords maze_name_words(const Setup *setup);

/* A sentence on how it is made. */
const char *maze_about(const Setup *setup);

/* The rule of each of its twists. */
MazeWords maze_rule_words(const Setup *setup);

#endif
