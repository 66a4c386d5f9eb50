/* The dungeon's side of the play scene: its controls, its map and its words. */
#include "scenes/play/play.h"
#include "scenes/play/controls.h"
#include "scenes/play/mode.h"
#include "sim/catalog.h"
#include "view/minimap.h"
#include "view/summary.h"
#include "view/ui.h"

#include <stdio.h>

static WrVec aim_direction(const WrApp *app, WrPoint player) {
    WrMouse mouse = wr_input_mouse(app);
    if (!mouse.held && !mouse.pressed) return wr_input_direction(app, ACTION_FIRE_UP);
    enum { FINER = 256 }; /* whole pixels are too coarse to take a length of */
    WrVec toward = {(mouse.at.x - player.x) * FINER, (mouse.at.y - player.y) * FINER};
    return wr_vec_resize(toward, WR_FIX_ONE);
}

static Command command(WrApp *app, Stage *stage) {
    return controls_command(wr_input_direction(app, ACTION_MOVE_UP),
                            aim_direction(app, stage_player_at(stage)),
                            wr_input_pressed(app, ACTION_BOMB) ? BUTTON_BOMB : 0);
}

static void map_draw(WrApp *app, void *state, float blend) {
    (void)state, (void)blend;
    const Frame *frame = game_frame(shell_game(app));
    ui_overlay(app, catalog_floor_title(frame->values[VALUE_DEPTH]), GOLD);
    ui_panel(app, (WrRect){24, 44, 452, 286});
    minimap_draw_full(app, &frame->chart, frame->values[VALUE_ROOM], (WrRect){32, 52, 436, 270});
    ui_panel(app, (WrRect){484, 44, 132, 286});
    minimap_draw_legend(app, (WrRect){494, 54, 112, 266});
    ui_prompts(app, &(Prompt){ACTION_MAP, "Close"}, 1);
}

static void describe_loss(const SaveInfo *old, char *text, size_t size) {
    snprintf(text, size,
             "You are on floor %d, after %s.\nIt ends here, but counts toward your unlocks.",
             old->depth, ui_time(old->ticks, false).text);
}

static void draw_items(WrApp *app, const Frame *frame, int page) {
    summary_draw_items(app, frame, page, (WrRect){208, 44, 408, 286});
}

static const WrScene dungeon_scene = PLAY_SCENE("dungeon");

static const WrScene map_scene = {
    .name = "minimap",
    .overlay = true,
    .tick = controls_close_map,
    .draw = map_draw,
};

const PlayMode dungeon_mode = {
    .scene = &dungeon_scene,
    .map_scene = &map_scene,
    .command = command,
    .resumes_paused = true,
    .give_up_question = "Give up your run?",
    .describe_loss = describe_loss,
    .new_label = "New run",
    .again_label = "One more run",
    .pause_menu_at = {32, 52},
    .draw_pause_page = draw_items,
};
