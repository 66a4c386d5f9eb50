#include "view/maze/screens/journey_map.h"

#include "sim/maze/plan.h"
#include "sim/maze/score.h"
#include "view/maze/art.h"
#include "view/maze/figures.h"
#include "view/maze/look.h"

#include <stdlib.h>
#include <string.h>

enum { BAND = 67, STEP = 64, TRAIL_DOT = 7, EDGE_TOP = 4, EDGE_FACE = 5, CARD_PICTURE = 126 };

static const WrRect bands = {10, 64, 400, MAP_ROWS *BAND}, card_panel = {418, 62, 214, 272};

void journey_map_lay_out(JourneyMap *map) {
    const JourneyLevel *levels = map->journey->levels;
    for (int i = 0; i < map->journey->count; i++) {
        struct Stone *stone = &map->stones[i];
        bool follows = i > 0 && stone[-1].column < MAP_COLUMNS - 1 &&
                       strcmp(levels[i].chapter, levels[i - 1].chapter) == 0;
        stone->row = i == 0 ? 0 : stone[-1].row + !follows;
        stone->column = follows ? stone[-1].column + 1 : 0;
    }
}

void journey_map_choose(JourneyMap *map, int index) {
    map->chosen = index;
    map->top_row =
        wr_clamp(map->top_row, map->stones[index].row - MAP_ROWS + 1, map->stones[index].row);
}

static bool is_in_view(const JourneyMap *map, int index) {
    return map->stones[index].row >= map->top_row &&
           map->stones[index].row < map->top_row + MAP_ROWS;
}

static WrRect band_of(const JourneyMap *map, int index) {
    return (WrRect){bands.x, bands.y + (map->stones[index].row - map->top_row) * BAND, bands.w,
                    BAND};
}

static WrPoint stone_place(const JourneyMap *map, int index) {
    static const int sway[MAP_COLUMNS] = {4, 0, 3, -2, 2, -1};
    int column = map->stones[index].column;
    return (WrPoint){bands.x + 40 + column * STEP, band_of(map, index).y + 41 + sway[column]};
}

int journey_map_stone_at(const JourneyMap *map, WrPoint point) {
    for (int i = 0; i < map->journey->count; i++) {
        WrPoint at = stone_place(map, i);
        if (is_in_view(map, i) && abs(point.x - at.x) < STEP / 2 && abs(point.y - at.y) < BAND / 3)
            return i;
    }
    return -1;
}

static void draw_surface(WrApp *app, const WrSprite *surface, WrRect area) {
    wr_draw_clip(app, &area);
    for (int x = 0; surface && x < area.w; x += surface->rect.w)
        wr_draw_sprite(app, surface, area.x + x, area.y, NULL);
    wr_draw_clip(app, NULL);
}

/* A strip of the chapter's own floor, under a length of its wall. */
static void draw_band(WrApp *app, const JourneyMap *map, int index) {
    const JourneyLevel *level = &map->journey->levels[index];
    const MazeLook *look = maze_look_of(level->level.scenery, map->high_contrast);
    WrRect band = band_of(map, index);
    draw_surface(app, maze_look_sprite(app, look, "floor"), band);
    draw_surface(app, maze_look_sprite(app, look, "top"),
                 (WrRect){band.x, band.y, band.w, EDGE_TOP});
    draw_surface(app, maze_look_sprite(app, look, "face"),
                 (WrRect){band.x, band.y + EDGE_TOP, band.w, EDGE_FACE});
    wr_draw_rect(app, (WrRect){band.x, band.y + EDGE_TOP + EDGE_FACE, band.w, 3},
                 wr_rgba(INK, 110));
    const WrSprite *prop = maze_look_sprite(app, look, "floor-prop");
    for (int i = 0; i < 2 * MAP_COLUMNS; i++) {
        unsigned luck = luck_at(i, map->stones[index].row);
        WrPoint at = {band.x + 8 + i * STEP / 2, band.y + 26 + (int)(luck % 36)};
        wr_draw_sprite(app, prop, at.x, at.y, &(WrDrawStyle){.frame = (int)(luck >> 6)});
    }
    ui_draw_animated(app, maze_look_sprite(app, look, "light"),
                     (WrPoint){band.x + band.w - 14, band.y + 12}, 1);
    if (!map->stones[index].open) wr_draw_rect(app, band, wr_rgba(INK, 120));
    WrTextStyle style = ui_text(map->stones[index].open ? CREAM : MIST, WR_ALIGN_RIGHT);
    wr_draw_text(app, level->chapter, band.x + band.w - 26, band.y + 11, &style);
}

static void draw_stars(WrApp *app, WrPoint middle, int stars) {
    for (int i = 0; i < STAR_COUNT; i++)
        maze_sprite_draw(app, stars >> i & 1 ? "star-small" : "star-small-empty",
                         (WrPoint){middle.x + (i - 1) * 9, middle.y}, 1);
}

static void draw_stone(WrApp *app, const JourneyMap *map, int index) {
    const struct Stone *stone = &map->stones[index];
    WrPoint at = stone_place(map, index);
    if (index + 1 < map->journey->count && stone[1].row == stone->row) {
        WrPoint next = stone_place(map, index + 1);
        for (int x = 2 * TRAIL_DOT + 3; x < STEP - 2 * TRAIL_DOT; x += TRAIL_DOT)
            wr_draw_rect(app, (WrRect){at.x + x, at.y + (next.y - at.y) * x / STEP, 3, 2},
                         wr_rgb(stone->stars ? GOLD : STONE));
    }
    maze_sprite_draw(app, stone->stars ? "stone-won" : stone->open ? "stone" : "stone-shut", at, 1);
    WrTextStyle style = {.color = wr_rgb(stone->open ? INK : MIST), .align = WR_ALIGN_CENTER};
    wr_draw_textf(app, at.x + 1, at.y - 8, &style, "%d", index + 1);
    if (stone->open) draw_stars(app, (WrPoint){at.x, at.y + 13}, stone->stars);
    if (index != map->chosen) return;
    if (map->on_stones) wr_draw_outline(app, (WrRect){at.x - 16, at.y - 13, 33, 32}, wr_rgb(WHITE));
    figure_draw(
        app, &(Figure){.facing = FACING_RIGHT, .pose = map->on_stones ? POSE_MOVE : POSE_IDLE},
        (WrPoint){at.x - 25, at.y - 2}, (int)(wr_app_ticks(app) / 2 % 720), (WrDrawStyle){0});
}

void journey_map_draw(WrApp *app, const JourneyMap *map) {
    int count = map->journey->count;
    ui_panel(app, (WrRect){bands.x - 2, bands.y - 2, bands.w + 4, bands.h + 4});
    for (int i = 0; i < count; i++)
        if (is_in_view(map, i) && map->stones[i].column == 0) draw_band(app, map, i);
    for (int i = 0; i < count; i++)
        if (is_in_view(map, i)) draw_stone(app, map, i);
    WrTextStyle style = ui_text(GOLD, WR_ALIGN_LEFT);
    if (map->top_row > 0) wr_draw_text(app, "↑", bands.x + 4, bands.y + 11, &style);
    if (count > 0 && !is_in_view(map, count - 1))
        wr_draw_text(app, "↓", bands.x + 4, bands.y + bands.h - 14, &style);
}

bool level_card_open(LevelCard *card, WrApp *app) {
    return diagram_open(
        &card->diagram, app,
        (WrRect){card_panel.x + 7, card_panel.y + 33, card_panel.w - 14, CARD_PICTURE});
}

void level_card_close(LevelCard *card) {
    diagram_close(&card->diagram);
    wg_maze_free(card->maze);
}

void level_card_show(LevelCard *card, const JourneyMap *map, const Setup *setup) {
    wg_maze_free(card->maze);
    card->maze = setup ? maze_plan(setup, &card->error) : NULL;
    if (!card->maze) return;
    const MazeLook *look = maze_look_of(setup->level.scenery, map->high_contrast);
    bool hidden = setup->fog || !map->stones[map->chosen].open;
    diagram_show(&card->diagram, card->maze, hidden ? DUSK : look->floor, hidden ? 0 : look->wall);
}

/* An icon and a word for each twist, in rows. */
static void draw_twists(WrApp *app, const JourneyLevel *level, WrRect area) {
    const Twists *twists = &level->level.twists;
    const struct {
        bool holds;
        const char *icon, *word;
    } all[] = {{twists->keys, "key-1", "keys"},   {twists->lamps, "lamp-lit", "lamps"},
               {level->fog, "oil", "fog"},        {twists->drops, "drop", "drops"},
               {twists->stoat, "stoat", "stoat"}, {level->maze.weave, "bridge", "bridges"}};
    WrTextStyle style = ui_text(BONE, WR_ALIGN_LEFT);
    for (int i = 0, count = 0; i < WR_COUNT(all); i++) {
        const WrSprite *found = maze_sprite(app, all[i].icon);
        if (!all[i].holds || !found) continue;
        WrPoint at = {area.x + count % 3 * (area.w / 3), area.y + count / 3 * 15};
        WrSprite icon = *found;
        icon.origin = (WrPoint){icon.rect.w / 2, icon.rect.h / 2};
        ui_draw_animated(app, &icon, (WrPoint){at.x + 9, at.y + 6}, 1);
        wr_draw_text(app, all[i].word, at.x + 21, at.y, &style);
        count++;
    }
}

void level_card_draw(WrApp *app, const LevelCard *card, const JourneyMap *map, int best_ticks) {
    ui_panel(app, card_panel);
    if (map->journey->count == 0) return;
    const JourneyLevel *level = &map->journey->levels[map->chosen];
    const struct Stone *stone = &map->stones[map->chosen];
    WrRect area = card->diagram.area;
    int middle = area.x + area.w / 2, bottom = card_panel.y + card_panel.h;
    WrTextStyle style = ui_text(GOLD, WR_ALIGN_CENTER);
    style.max_width = area.w;
    wr_draw_textf(app, middle, card_panel.y + 6, &style, "%d. %s", level->level.number,
                  level->level.title);
    style = ui_text(MIST, WR_ALIGN_CENTER);
    style.wrap = area.w;
    wr_draw_textf(app, middle, card_panel.y + 18, &style, "%s, %s grid",
                  wg_algorithm_info(level->maze.algorithm)->title,
                  wg_grid_info(level->maze.grid)->name);
    if (!card->maze) {
        style.color = wr_rgb(CORAL);
        wr_draw_text(app, card->error.message, middle, area.y + UI_LINE, &style);
        return;
    }
    diagram_draw(&card->diagram, app);
    if (!stone->open) ui_draw_animated(app, ui_sprite(app, "lock"), ui_middle(area), 2);

    style.color = wr_rgb(stone->open ? SAND : MIST);
    const char *text = stone->open ? level->level.advice
                                   : "Finish one of the two levels before it to open this one.";
    int y = area.y + area.h + 4;
    y += wr_draw_text(app, text, middle, y, &style).y + 4;
    draw_twists(app, level, (WrRect){area.x, y, area.w, 0});
    style.color = wr_rgb(CREAM);
    if (best_ticks)
        wr_draw_textf(app, middle, bottom - 17, &style, "Your best %s",
                      ui_time(best_ticks, true).text);
}
