/* From a request to the board on which its maze is carved. */
#ifndef GEN_CHECK_H
#define GEN_CHECK_H

#include "maze/board.h"

/* All walls. NULL when wg_maze_check would fail, or memory is short. */
WgBoard *wg_checked_board(const WgMazeDesc *desc, WrError *error);

#endif
