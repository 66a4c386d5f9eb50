/* The full map of the floor, over a run that waits. */
#include "scenes/play.h"

#include "sim/catalog.h"
#include "view/minimap.h"
#include "view/ui.h"

static void map_tick(WrApp *app, void *state) {
    (void)state;
    static const int closing[] = {ACTION_MAP, ACTION_PAUSE, WR_BACK, WR_CONFIRM};
    for (int i = 0; i < WR_COUNT(closing); i++)
        if (wr_input_pressed(app, closing[i])) {
            wr_scene_pop(app);
            return;
        }
}

static void map_draw(WrApp *app, void *state, float blend) {
    (void)state, (void)blend;
    const Frame *frame = game_frame(session_game(shell_of(app)->session));
    ui_overlay(app, catalog_floor_title(frame->values[VALUE_DEPTH]), GOLD);
    ui_panel(app, (WrRect){24, 44, 452, 286});
    minimap_draw_full(app, &frame->chart, frame->values[VALUE_ROOM], (WrRect){32, 52, 436, 270});
    ui_panel(app, (WrRect){484, 44, 132, 286});
    minimap_draw_legend(app, (WrRect){494, 54, 112, 266});
    ui_prompts(app, &(Prompt){ACTION_MAP, "Close"}, 1);
}

const WrScene map_scene = {.name = "minimap", .overlay = true, .tick = map_tick, .draw = map_draw};
