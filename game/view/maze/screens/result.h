/* How a maze went: its stars and its time, or who won the race. */
#ifndef VIEW_MAZE_SCREENS_RESULT_H
#define VIEW_MAZE_SCREENS_RESULT_H

#include "view/ending.h"

const char *maze_result_heading(const Ending *ending);
void maze_result_draw(WrApp *app, const Ending *ending, WrRect area);

#endif
