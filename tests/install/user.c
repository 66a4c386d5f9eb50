/* Somebody else's program, which is valid as C and as C++. It uses both libraries. */
#include <warren-gen/maze.h>
#include <warren/warren.h>

#include <stdio.h>

static void tick(WrApp *app, void *state) {
    (void)state;
    static WgMazeDesc classic;
    WgMaze *maze = wg_maze_new(&classic, NULL);
    if (maze) printf("exit %d,%d\n", maze->exit.x, maze->exit.y);
    wg_maze_free(maze);
    wr_app_quit(app);
}

int main(void) {
    static WrScene scene;
    static WrAppDesc desc;
    scene.tick = tick;
    desc.first_scene = &scene;
    desc.headless = true;
    return wr_app_run(&desc);
}
