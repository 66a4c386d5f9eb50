/* The dungeon's side of the play scene: its controls, its map and its words. */
#include "scenes/play/play.h"
#include "content/content.h"
#include "scenes/dungeon/homecoming.h"
#include "scenes/play/controls.h"
#include "scenes/play/mode.h"
#include "scenes/play/seats.h"
#include "view/minimap.h"
#include "view/summary.h"
#include "view/ui.h"

#include <warren/seat.h>

#include <stdio.h>

static WrVec aim_direction(const WrApp *app, const Stage *stage, int seat) {
    WrMouse mouse = wr_input_mouse(app);
    if (seat != wr_seat_with_mouse(app) || (!mouse.held && !mouse.pressed))
        return wr_seat_direction(app, seat, ACTION_FIRE_UP);
    enum { FINER = 256 }; /* whole pixels are too coarse to take a length of */
    WrPoint player = stage_player_at(stage);
    WrVec toward = {(mouse.at.x - player.x) * FINER, (mouse.at.y - player.y) * FINER};
    return wr_vec_resize(toward, WR_FIX_ONE);
}

static Command command(WrApp *app, Stage *stage, int seat) {
    static const int bound[][2] = {
        {ACTION_BOMB, BUTTON_BOMB}, {ACTION_HOP, BUTTON_HOP}, {ACTION_TOOL, BUTTON_TOOL}};
    const Settings *settings = &shell_of(app)->preferences.settings;
    int buttons =
        (settings->aim_assist ? BUTTON_ASSIST : 0) | (settings->auto_fire ? BUTTON_AUTOFIRE : 0);
    for (int i = 0; i < WR_COUNT(bound); i++)
        if (wr_seat_pressed(app, seat, bound[i][0])) buttons |= bound[i][1];
    return controls_command(wr_seat_direction(app, seat, ACTION_MOVE_UP),
                            aim_direction(app, stage, seat), buttons);
}

static bool is_first_room(const Frame *frame) {
    return frame->values[VALUE_ROOM] == 0 && frame->values[VALUE_ROOMS_CLEARED] == 0;
}

static void offer_other_layout(WrApp *app, const Frame *frame) {
    if (!is_first_room(frame) || !wr_input_pressed(app, ACTION_SWAP_HANDS)) return;
    Preferences *preferences = &shell_of(app)->preferences;
    preferences->settings.swap_hands = !preferences->settings.swap_hands;
    preferences_changed(preferences, app);
    wr_audio_play(app, sounds_ui(app, SOUND_MENU_CHOOSE), NULL);
}

static void draw_offers(WrApp *app, const Frame *frame) {
    enum { LEFT = 84, RIGHT = CANVAS_WIDTH - LEFT, TOP = UI_BOTTOM + 7 };
    if (!is_first_room(frame) || wr_seat_waiting(app, SECOND_SEAT)) return;
    bool on_keys = wr_input_device(app) == WR_KEYBOARD;
    if (on_keys) {
        char label[2 * sizeof(CapText)];
        snprintf(label, sizeof label, "Walk with %.80s instead",
                 ui_cap_text(app, (Prompt){ACTION_FIRE_UP, .span = 4}).text);
        ui_prompt(app, (Prompt){ACTION_SWAP_HANDS, label}, LEFT, TOP, WR_ALIGN_LEFT);
    }
    WrTextStyle style = ui_text(MIST, on_keys ? WR_ALIGN_RIGHT : WR_ALIGN_CENTER);
    style.max_width = on_keys ? 280 : 0;
    if (seats_taken(app) == 1)
        wr_draw_textf(app, on_keys ? RIGHT : CANVAS_WIDTH / 2, TOP, &style, "Player 2: %s",
                      seats_how_to_join(app).text);
}

static void map_draw(WrApp *app, void *state, float blend) {
    (void)state, (void)blend;
    const Frame *frame = game_frame(shell_game(app));
    ui_overlay(app, floor_title(shell_of(app)->content, frame), GOLD);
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
    summary_draw_pack(app, shell_of(app)->content, frame, page, (WrRect){208, 44, 408, 286});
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
    .won_scene = &homecoming_scene,
    .command = command,
    .tick = offer_other_layout,
    .draw = draw_offers,
    .touch = {{ACTION_MOVE_UP, "Move", 4},
              {ACTION_FIRE_UP, "Fire", 4},
              {ACTION_HOP, "Hop"},
              {ACTION_BOMB, "Bomb"},
              {ACTION_TOOL, "Tool"},
              {ACTION_MAP, "Map"},
              {ACTION_PAUSE, "Pause"}},
    .resumes_paused = true,
    .give_up_question = "Give up your run?",
    .describe_loss = describe_loss,
    .new_label = "New run",
    .again_label = "One more run",
    .pause_menu_at = {32, 52},
    .draw_pause_page = draw_items,
};
