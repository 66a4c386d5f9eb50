/* A maze on any grid as a PNG, with smooth lines. */
#ifndef PICTURES_EXPORT_H
#define PICTURES_EXPORT_H

#include "pictures/drawing.h"

#include <stdio.h>

/* False only for a failure of its own. A failed write shows in the stream's error flag. */
bool drawing_write_png(const Drawing *drawing, FILE *file, WrError *error);

/* To a file, which a failure leaves as it was. `solved` adds the shortest way. */
bool export_maze_png(const char *path, const WgMaze *maze, bool solved, WrError *error);

#endif
