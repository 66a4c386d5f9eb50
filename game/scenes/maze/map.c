#include "scenes/maze/map.h"

#include "scenes/play/controls.h"
#include "scenes/shared/shell.h"
#include "sim/maze/plan.h"
#include "view/maze/overview.h"
#include "view/ui.h"

typedef struct {
    WgMaze *plan;
    Diagram diagram;
    Sight sight;
} MazeMap;

static Tiles all_tiles(WrApp *app) {
    const Frame *frame = game_frame(shell_game(app));
    return (Tiles){{0, 0, frame->width, frame->height}, frame->tiles};
}

static void map_enter(WrApp *app, void *state, const void *args) {
    (void)args;
    MazeMap *map = state;
    const Setup *setup = game_setup(shell_game(app));
    const MazeLook *look =
        maze_look_of(maze_scenery(setup), shell_of(app)->preferences.view.high_contrast);
    map->plan = maze_plan(setup, NULL);
    sight_take(&map->sight, game_frame(shell_game(app)));
    if (map->plan && diagram_open(&map->diagram, app, (WrRect){32, 52, 576, 270}))
        overview_paint(&map->diagram, map->plan, look, all_tiles(app), &map->sight);
}

static void map_leave(WrApp *app, void *state) {
    (void)app;
    MazeMap *map = state;
    diagram_close(&map->diagram);
    wg_maze_free(map->plan);
}

static void map_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    const MazeMap *map = state;
    ui_overlay(app, "What you have seen", GOLD);
    ui_panel(app, (WrRect){24, 44, 592, 286});
    overview_draw(&map->diagram, app, all_tiles(app), &map->sight);
    ui_prompts(app, &(Prompt){ACTION_MAP, "Close"}, 1);
}

const WrScene maze_map_scene = {
    .name = "minimap",
    .state_size = sizeof(MazeMap),
    .overlay = true,
    .enter = map_enter,
    .leave = map_leave,
    .tick = controls_close_map,
    .draw = map_draw,
};
