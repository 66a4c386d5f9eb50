/* The panel beside the maze. */
#include "view/maze/hud.h"

#include "actions.h"
#include "view/maze/art.h"
#include "view/maze/figures.h"
#include "view/maze/overview.h"
#include "view/maze/screens/words.h"

enum {
    PANEL_LEFT = CANVAS_WIDTH - MAZE_HUD_WIDTH + 3,
    PANEL_WIDTH = MAZE_HUD_WIDTH - 7,
    LEFT = PANEL_LEFT + 6,
    WIDTH = 121,
    MIDDLE = LEFT + WIDTH / 2,
    SCORE_TOP = 4,
    SCORE_HEIGHT = 96,
    MAZE_TOP = SCORE_TOP + SCORE_HEIGHT + 5,
    PORTRAIT_TOP = UI_BOTTOM - 64,
    MAP_TOP = UI_BOTTOM - 8 - WIDTH,
    PACK_ROW = 16,
    NEWS_TICKS = 150,
    CARD_TICKS = 30, /* of walking, for which a level's card stays */
    CARD_WIDTH = 400,
};

bool maze_hud_open(MazeHud *hud, WrApp *app, const Setup *setup) {
    hud->setup = setup;
    return diagram_open(&hud->map, app, (WrRect){LEFT, MAP_TOP, WIDTH, WIDTH});
}

void maze_hud_close(MazeHud *hud) {
    diagram_close(&hud->map);
}

static const char *news_of(const Event *event) {
    switch (event->kind) {
    case EVENT_REFUSED: return "The exit is shut until every lamp is lit";
    case EVENT_ROOM_CLEARED: return "Every lamp is lit. The exit is open!";
    case EVENT_PLAYER_HURT: return "Caught! The stoat has carried you back to the start";
    default: return NULL;
    }
}

void maze_hud_tick(MazeHud *hud, const Sight *sight, const Frame *frame, bool jump) {
    WrPoint tile = sight_tile_of(sight->self.at), before = sight_tile_of(sight->self.before);
    if (jump || frame->event_count > 0 || tile.x != before.x || tile.y != before.y)
        hud->mapped_in = NULL;
    hud->news_ticks = wr_max(hud->news_ticks - 1, 0);
    for (int i = 0; i < frame->event_count; i++) {
        if (frame->events[i].owner != sight->seat || !news_of(&frame->events[i])) continue;
        hud->news = news_of(&frame->events[i]);
        hud->news_ticks = NEWS_TICKS;
    }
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
static int draw_identity(WrApp *app, const Setup *setup) {
    const char *algorithm = wg_algorithm_info(setup->maze.algorithm)->title;
    int y = MAZE_TOP + 6;
    WrTextStyle style = ui_text(GOLD, WR_ALIGN_CENTER);
    style.wrap = WIDTH;
    y += wr_draw_text(app, setup->level.number ? setup->level.title : algorithm, MIDDLE, y, &style)
             .y;
    style.color = wr_rgb(MIST);
    if (setup->level.number)
        return y +
               wr_draw_textf(app, MIDDLE, y, &style, "Level %d\n%s", setup->level.number, algorithm)
                   .y;
    y += wr_draw_text(app, maze_size_words(setup).text, MIDDLE, y, &style).y;
    if (setup->maze.braid > 0)
        y += wr_draw_textf(app, MIDDLE, y, &style, "%d%% loops", setup->maze.braid).y;
    return y + wr_draw_textf(app, MIDDLE, y, &style, "Seed %s", setup->seed_text).y;
}

/* Each of these starts at the left of a row whose middle is `at.y`, and returns its width. */
static int draw_keys(WrApp *app, const Sight *sight, WrPoint at) {
    enum { KEY_WIDTH = 15 };
    int held, count = wr_min(sight_count(sight, FIGURE_KEY, &held), MOST_KEYS);
    for (int i = 0; i < count; i++) {
        WrDrawStyle missing = {.flash = true, .tint = wr_rgb(SLATE)};
        figure_draw(app, &(Figure){.kind = FIGURE_KEY, .number = i + 1},
                    (WrPoint){at.x + 7 + i * KEY_WIDTH, at.y - 1}, 0,
                    i < held ? (WrDrawStyle){0} : missing);
    }
    return count * KEY_WIDTH;
}

static int draw_lamps(WrApp *app, const Sight *sight, WrPoint at) {
    int lit, count = sight_count(sight, FIGURE_LAMP, &lit);
    if (count == 0) return 0;
    maze_sprite_draw(app, "lamp-lit", (WrPoint){at.x + 7, at.y + 5}, 1);
    WrTextStyle style = ui_text(lit == count ? GOLD : WHITE, WR_ALIGN_LEFT);
    return 20 + wr_draw_textf(app, at.x + 16, at.y - 6, &style, "%d/%d", lit, count).x;
}

static int draw_oil(WrApp *app, const Sight *sight, WrPoint at, int width) {
    int full = sight->values[VALUE_MAX_OIL], oil = sight->self.number;
    if (full == 0) return 0;
    maze_sprite_draw(app, "oil", (WrPoint){at.x + 7, at.y + 3}, 1);
    ui_bar(app, (WrRect){at.x + 16, at.y - 3, width - 16, 7}, oil, full,
           4 * oil > full ? AMBER : RED);
    return width;
}

/* Returns the y below it. */
static int draw_pack(WrApp *app, const Sight *sight, int y) {
    WrPoint at = {LEFT, y + 2 + PACK_ROW / 2};
    at.x += draw_keys(app, sight, at);
    at.x += draw_lamps(app, sight, at);
    if (at.x > LEFT) at = (WrPoint){LEFT, at.y + PACK_ROW};
    if (draw_oil(app, sight, at, WIDTH - 2)) at.y += PACK_ROW;
    return at.y - 2 - PACK_ROW / 2;
}

static void draw_about(WrApp *app, const Setup *setup, const Sight *sight, int y) {
    wr_draw_rect(app, (WrRect){LEFT + 2, y + 5, WIDTH - 4, 1}, wr_rgb(DUSK));
    WrTextStyle about = ui_text(SAND, WR_ALIGN_CENTER);
    about.wrap = WIDTH;
    const char *sentence = setup->level.number ? setup->level.advice : maze_about(setup);
    y += 11;
    if (y + wr_text_size(app, sentence, &about).y < UI_BOTTOM - 6)
        y += wr_draw_text(app, sentence, MIDDLE, y, &about).y;
    Figure self = sight->self;
    self.height = 0;
    if (self.pose == POSE_HIDDEN) self.pose = POSE_MOVE;
    if (y < PORTRAIT_TOP)
        figure_draw(app, &self, (WrPoint){MIDDLE, PORTRAIT_TOP + 36}, sight->tick,
                    (WrDrawStyle){.scale = 3});
}

void maze_hud_draw(MazeHud *hud, WrApp *app, const Pane *pane, const MazeWorld *world) {
    const Sight *sight = &pane->sight;
    draw_score(app, sight);
    ui_panel(app, (WrRect){PANEL_LEFT, MAZE_TOP, PANEL_WIDTH, UI_BOTTOM - 2 - MAZE_TOP});
    int y = draw_pack(app, sight, draw_identity(app, hud->setup));
    WrRect port = pane->camera.viewport;
    if (sight->size.x * MAZE_TILE <= port.w && sight->size.y * MAZE_TILE <= port.h) {
        draw_about(app, hud->setup, sight, y);
        return;
    }
    if (hud->mapped_in != world->look)
        overview_paint(&hud->map, world->plan, world->look, sight_tiles(sight), sight);
    hud->mapped_in = world->look;
    wr_draw_rect(app, hud->map.area, wr_rgb(NIGHT));
    overview_draw(&hud->map, app, sight_tiles(sight), sight);
}

void maze_hud_draw_race(WrApp *app, const Pane *pane) {
    const Sight *sight = &pane->sight;
    WrRect port = pane->camera.viewport;
    WrPoint at = {port.x + 24, RACE_BAR / 2};
    wr_draw_rect(app, (WrRect){port.x, 0, port.w + 4, RACE_BAR}, wr_rgb(NIGHT));
    wr_draw_rect(app, (WrRect){port.x + port.w, 0, 4, UI_BOTTOM}, wr_rgb(NIGHT));
    wr_draw_outline(app, port, wr_rgb(sight->seat ? VIOLET : OCHRE));
    figure_draw(app, &(Figure){.seat = sight->seat}, (WrPoint){port.x + 12, at.y + 2}, 0,
                (WrDrawStyle){0});

    WrTextStyle style = ui_text(sight->seat ? LILAC : GOLD, WR_ALIGN_LEFT);
    at.x += wr_draw_textf(app, at.x, at.y - 6, &style, "Player %d", sight->seat + 1).x + 8;
    at.x += draw_keys(app, sight, at);
    at.x += draw_lamps(app, sight, at);
    draw_oil(app, sight, at, 64);
    style = ui_text(BONE, WR_ALIGN_RIGHT);
    wr_draw_text(app, ui_time(sight->tick, false).text, port.x + port.w - 8, at.y - 6, &style);
}

/* A panel of text along the top or the bottom, whichever the player is farther from. */
static void draw_card(WrApp *app, const Pane *pane, int middle, const char *title, const char *text,
                      const char *rules) {
    WrTextStyle style = ui_text(BONE, WR_ALIGN_CENTER);
    style.wrap = CARD_WIDTH;
    WrPoint size = wr_text_size(app, text, &style);
    if (title) size = (WrPoint){CARD_WIDTH, size.y + 28};
    if (rules[0]) size.y += wr_text_size(app, rules, &style).y + 4;
    WrRect port = pane->camera.viewport;
    WrPoint self = wr_camera_to_canvas(&pane->camera, pane->sight.self.at.x, pane->sight.self.at.y);
    int y = self.y > port.y + port.h / 2 ? port.y + 14 : port.y + port.h - size.y - 14;
    ui_panel(app, (WrRect){middle - size.x / 2 - 10, y - 6, size.x + 20, size.y + 13});
    if (title) {
        ui_heading(app, title, middle, y, GOLD);
        Prompt hide = {WR_CONFIRM, "Hide"};
        if (!ui_touch_controls(app, &hide, 1))
            ui_prompt(app, hide, middle + size.x / 2, y + 4, WR_ALIGN_RIGHT);
    }
    y += title ? 28 : 0;
    y += wr_draw_text(app, text, middle, y, &style).y;
    style.color = wr_rgb(SAND);
    wr_draw_text(app, rules, middle, y + 4, &style);
}

void maze_hud_teach(const MazeHud *hud, WrApp *app, const Pane *pane) {
    static const Prompt prompts[] = {{ACTION_MOVE_UP, "Walk", 4}, {ACTION_HOP, "Run"},
                                     {ACTION_BOMB, "Chalk"},      {ACTION_HINT, "Hint"},
                                     {ACTION_MAP, "Map"},         {ACTION_REROLL, "Restart"},
                                     {ACTION_PAUSE, "Pause"}};
    const Setup *setup = hud->setup;
    int middle = (CANVAS_WIDTH - (setup->players > 1 ? 0 : MAZE_HUD_WIDTH)) / 2;
    ui_prompts(app, prompts, WR_COUNT(prompts));
    if (setup->level.number > 0 && pane->sight.tick < CARD_TICKS && !hud->card_read)
        draw_card(app, pane, middle, setup->level.title, setup->level.advice,
                  maze_rule_words(setup).text);
    else if (hud->news_ticks > 0)
        draw_card(app, pane, middle, NULL, hud->news, "");
}
