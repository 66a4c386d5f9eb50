#include "scenes/maze/export.h"

#include "pictures/export.h"
#include "scenes/shared/shell.h"
#include "sim/maze/plan.h"

void maze_export(WrApp *app, const Setup *setup, bool solved) {
    WrError error;
    PicturePath path = shell_picture_path(app, "maze");
    WgMaze *maze = maze_plan(setup, &error);
    if (maze && export_maze_png(path.text, maze, solved, &error))
        shell_deliver(app, path.text);
    else
        shell_notify(app, "%s", error.message);
    wg_maze_free(maze);
}
