/* Those who stand in a maze, and the marks on its floor. All of it is drawn in the board's pixels.
 */
#ifndef VIEW_MAZE_FIGURES_H
#define VIEW_MAZE_FIGURES_H

#include "view/maze/sight.h"

/* Footprints and chalk among `tiles`. `plan` is NULL where the walls are tiles too. */
void figures_draw_marks(WrApp *app, const Sight *sight, const WgMaze *plan, WrRect tiles);
void figures_draw_hint(WrApp *app, const Sight *sight, const WgMaze *plan, WrRect tiles);

/* Where a figure is drawn, between two ticks. */
WrPoint figure_place(const Figure *figure, float blend);

/* `style` may give a tint and a scale. `tick` moves its legs. */
void figure_draw(WrApp *app, const Figure *figure, WrPoint at, int tick, WrDrawStyle style);

/* What stands for it on a map or at the edge of the screen, if anything does. */
void figure_draw_pin(WrApp *app, const Figure *figure, WrPoint at, int scale);

/* Of a key, from 1, and its gates. */
uint32_t figure_key_rgb(int number);

#endif
