/* The panel beside the maze. */
#include "view/maze/hud.h"

#include "view/maze/art.h"
#include "view/maze/overview.h"
#include "view/ui.h"

enum {
    PANEL_LEFT = CANVAS_WIDTH - MAZE_HUD_WIDTH + 3,
    PANEL_WIDTH = MAZE_HUD_WIDTH - 7,
    LEFT = PANEL_LEFT + 6,
    WIDTH = SIGHT_SIDE,
    MIDDLE = LEFT + WIDTH / 2,
    SCORE_TOP = 4,
    SCORE_HEIGHT = 96,
    MAZE_TOP = SCORE_TOP + SCORE_HEIGHT + 5,
    PORTRAIT_TOP = UI_BOTTOM - 64,
    MAP_TOP = UI_BOTTOM - 8 - SIGHT_SIDE,
};

bool maze_hud_open(MazeHud *hud, WrApp *app, const Setup *setup) {
    hud->setup = *setup;
    return sketch_open(&hud->map, app, SIGHT_SIDE, SIGHT_SIDE);
}

void maze_hud_close(MazeHud *hud) {
    sketch_close(&hud->map);
}

void maze_hud_tick(MazeHud *hud, const Sight *sight, bool jump) {
    WrPoint tile = sight_tile_of(sight->player);
    if (jump || tile.x != hud->mapped_from.x || tile.y != hud->mapped_from.y)
        hud->map_is_current = false;
    hud->mapped_from = tile;
}

static int map_scale(const Sight *sight) {
    return SIGHT_SIDE / wr_max(wr_max(sight->window.w, sight->window.h), 1);
}

/* Where a tile lies on the map. One that is beyond it is put at its edge. */
static WrPoint map_place(const Sight *sight, WrPoint tile) {
    WrRect window = sight->window;
    int scale = map_scale(sight);
    return (WrPoint){
        (SIGHT_SIDE - window.w * scale) / 2 + wr_clamp(tile.x - window.x, 0, window.w - 1) * scale,
        (SIGHT_SIDE - window.h * scale) / 2 + wr_clamp(tile.y - window.y, 0, window.h - 1) * scale};
}

static void paint_map(MazeHud *hud, const Sight *sight) {
    WrRect window = sight->window;
    WrPoint corner = map_place(sight, (WrPoint){window.x, window.y});
    int scale = map_scale(sight);
    sketch_clear(&hud->map);
    for (int y = 0; y < window.h; y++) {
        for (int x = 0; x < window.w; x++) {
            WrRect dot = {corner.x + x * scale, corner.y + y * scale, scale, scale};
            uint8_t flags = sight_tile(sight, window.x + x, window.y + y);
            sketch_rect(&hud->map, dot, overview_color(flags));
        }
    }
    sketch_finish(&hud->map);
    hud->map_is_current = true;
}

static void draw_pin(WrApp *app, const Sight *sight, const char *name, WrPoint pixel) {
    WrPoint at = map_place(sight, sight_tile_of(pixel));
    int half = map_scale(sight) / 2;
    maze_sprite_draw(app, name, (WrPoint){LEFT + at.x + half, MAP_TOP + at.y + half}, 1);
}

static void draw_map(MazeHud *hud, WrApp *app, const Sight *sight) {
    if (!hud->map_is_current) paint_map(hud, sight);
    wr_draw_outline(app, (WrRect){LEFT - 1, MAP_TOP - 1, SIGHT_SIDE + 2, SIGHT_SIDE + 2},
                    wr_rgb(DUSK));
    wr_draw_image(app, hud->map.image, LEFT, MAP_TOP, NULL);
    draw_pin(app, sight, "pin-exit", sight->exit);
    draw_pin(app, sight, "pin-you", sight->player);
}

static void draw_figure(WrApp *app, int y, const char *label, int value, uint32_t rgb) {
    WrTextStyle left = ui_text(MIST, WR_ALIGN_LEFT), right = ui_text(rgb, WR_ALIGN_RIGHT);
    wr_draw_text(app, label, LEFT + 2, y, &left);
    wr_draw_textf(app, LEFT + WIDTH - 2, y, &right, "%d", value);
}

static void draw_score(WrApp *app, const Sight *sight) {
    const int *values = sight->values;
    ui_panel(app, (WrRect){PANEL_LEFT, SCORE_TOP, PANEL_WIDTH, SCORE_HEIGHT});
    bool late = sight->tick > values[VALUE_PAR_TICKS];
    ui_heading(app, ui_time(sight->tick, false).text, MIDDLE, SCORE_TOP + 4, late ? BONE : GOLD);
    ui_bar(app, (WrRect){LEFT + 2, SCORE_TOP + 30, WIDTH - 4, 5},
           values[VALUE_PAR_TICKS] - sight->tick, values[VALUE_PAR_TICKS], AMBER);
    WrTextStyle note = ui_text(MIST, WR_ALIGN_CENTER);
    wr_draw_textf(app, MIDDLE, SCORE_TOP + 37, &note, "par time %s",
                  ui_time(values[VALUE_PAR_TICKS], false).text);

    int y = SCORE_TOP + 54;
    bool over_par = values[VALUE_STEPS] > values[VALUE_PAR];
    draw_figure(app, y, "Steps", values[VALUE_STEPS], over_par ? CORAL : WHITE);
    draw_figure(app, y + UI_LINE, "Par", values[VALUE_PAR], WHITE);
    draw_figure(app, y + 2 * UI_LINE, "Hints", values[VALUE_HINTS], WHITE);
}

/* Returns the y below it. */
static int draw_identity(WrApp *app, const Setup *setup, const Sight *sight) {
    int y = MAZE_TOP + 6;
    WrTextStyle style = ui_text(GOLD, WR_ALIGN_CENTER);
    style.wrap = WIDTH;
    y += wr_draw_text(app, wg_algorithm_info(setup->maze.algorithm)->title, MIDDLE, y, &style).y;
    style.color = wr_rgb(MIST);
    y += wr_draw_textf(app, MIDDLE, y, &style, "%d × %d", sight->size.x / 2, sight->size.y / 2).y;
    if (setup->maze.braid > 0)
        y += wr_draw_textf(app, MIDDLE, y, &style, "%d%% loops", setup->maze.braid).y;
    return y + wr_draw_textf(app, MIDDLE, y, &style, "Seed %s", setup->seed_text).y;
}

static void draw_portrait(WrApp *app, const Sight *sight) {
    WrDrawStyle style;
    const WrSprite *explorer = sight_explorer(app, sight, &style);
    style.scale = 3;
    wr_draw_sprite(app, explorer, MIDDLE, PORTRAIT_TOP + 36, &style);
}

void maze_hud_draw(MazeHud *hud, WrApp *app, const Sight *sight, bool with_map) {
    draw_score(app, sight);
    WrRect panel = {PANEL_LEFT, MAZE_TOP, PANEL_WIDTH, UI_BOTTOM - 2 - MAZE_TOP};
    ui_panel(app, panel);
    int y = draw_identity(app, &hud->setup, sight);
    if (with_map) {
        draw_map(hud, app, sight);
        return;
    }
    wr_draw_rect(app, (WrRect){LEFT + 2, y + 5, WIDTH - 4, 1}, wr_rgb(DUSK));
    WrTextStyle about = ui_text(SAND, WR_ALIGN_CENTER);
    about.wrap = WIDTH;
    const char *sentence = wg_algorithm_info(hud->setup.maze.algorithm)->about;
    y += 11;
    if (y + wr_text_size(app, sentence, &about).y < UI_BOTTOM - 6)
        y += wr_draw_text(app, sentence, MIDDLE, y, &about).y;
    if (y < PORTRAIT_TOP) draw_portrait(app, sight);
}
