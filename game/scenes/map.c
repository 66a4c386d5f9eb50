/* The full map of the floor or the maze, over a game that waits. */
#include "scenes/play.h"

#include "sim/catalog.h"
#include "view/maze/overview.h"
#include "view/minimap.h"
#include "view/ui.h"

static void map_tick(WrApp *app, void *state) {
    (void)state;
    static const int closing[] = {ACTION_MAP, ACTION_PAUSE, WR_BACK, WR_CONFIRM};
    bool closed = wr_input_mouse(app).pressed;
    for (int i = 0; i < WR_COUNT(closing); i++) closed |= wr_input_pressed(app, closing[i]);
    if (closed) wr_scene_pop(app);
}

static void floor_map_draw(WrApp *app, void *state, float blend) {
    (void)state, (void)blend;
    const Frame *frame = game_frame(session_game(shell_of(app)->session));
    ui_overlay(app, catalog_floor_title(frame->values[VALUE_DEPTH]), GOLD);
    ui_panel(app, (WrRect){24, 44, 452, 286});
    minimap_draw_full(app, &frame->chart, frame->values[VALUE_ROOM], (WrRect){32, 52, 436, 270});
    ui_panel(app, (WrRect){484, 44, 132, 286});
    minimap_draw_legend(app, (WrRect){494, 54, 112, 266});
    ui_prompts(app, &(Prompt){ACTION_MAP, "Close"}, 1);
}

static void maze_map_enter(WrApp *app, void *state, const void *args) {
    (void)args;
    const Frame *frame = game_frame(session_game(shell_of(app)->session));
    overview_open(state, app, frame, (WrRect){32, 52, 576, 270});
}

static void maze_map_leave(WrApp *app, void *state) {
    (void)app;
    overview_close(state);
}

static void maze_map_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    ui_overlay(app, "What you have seen", GOLD);
    ui_panel(app, (WrRect){24, 44, 592, 286});
    overview_draw(state, app);
    ui_prompts(app, &(Prompt){ACTION_MAP, "Close"}, 1);
}

const WrScene *map_scene(GameKind kind) {
    static const WrScene scenes[GAME_KINDS] = {
        [GAME_MAZE] = {.name = "minimap",
                       .state_size = sizeof(Overview),
                       .overlay = true,
                       .enter = maze_map_enter,
                       .leave = maze_map_leave,
                       .tick = map_tick,
                       .draw = maze_map_draw},
        [GAME_DUNGEON] = {.name = "minimap",
                          .overlay = true,
                          .tick = map_tick,
                          .draw = floor_map_draw},
    };
    return &scenes[kind];
}
