#include "view/dungeon/shots.h"

#include <math.h>

enum { COLOR_TICKS = 6, GHOST_ALPHA = 150, NEEDLE_DIRECTIONS = 8 };

static const struct {
    int look;
    uint32_t rgb;
} colors[] = {
    {LOOK_BURNING, CORAL}, {LOOK_FROZEN, ICE}, {LOOK_POISON, LIME},
    {LOOK_GHOST, WHITE},   {LOOK_WAVE, SKY},
};

static const struct {
    int look;
    const char *name;
} marks[] = {
    {LOOK_BOUNCE, "mark-bounce"}, {LOOK_HOMING, "mark-homing"}, {LOOK_SPLIT, "mark-split"},
    {LOOK_RETURN, "mark-return"}, {LOOK_SPARK, "mark-spark"},   {LOOK_EXPLODE, "mark-explode"},
};

uint32_t shot_color(int look, int turn) {
    uint32_t found[WR_COUNT(colors)];
    int count = 0;
    for (int i = 0; i < WR_COUNT(colors); i++)
        if (look & colors[i].look) found[count++] = colors[i].rgb;
    return count ? found[turn % count] : GOLD;
}

/* The needle's frames point right, and then on round clockwise. */
static int needle_frame(const Figure *shot) {
    float angle = atan2f(shot->to.y - shot->from.y, shot->to.x - shot->from.x);
    return (int)lroundf(angle / FULL_TURN * NEEDLE_DIRECTIONS) + NEEDLE_DIRECTIONS;
}

void shot_draw(const Figure *shot, const Painter *painter) {
    int look = shot->sprite.look;
    Spot at = figure_aloft(shot, painter->blend);
    WrDrawStyle style = {.tint = wr_rgba(shot_color(look, shot->age / COLOR_TICKS),
                                         look & LOOK_GHOST ? GHOST_ALPHA : 255)};
    if (look & LOOK_PIERCE) {
        style.frame = needle_frame(shot);
        style.scale = look & LOOK_HEAVY ? ART_SCALE + 1 : ART_SCALE;
        painter_draw(painter, wr_sheet_find(painter->sheet, "shot-pierce"), at, style);
    } else {
        painter_play(painter, look & LOOK_HEAVY ? "shot-heavy" : "shot", at, style);
    }
    for (int i = 0; i < WR_COUNT(marks); i++)
        if (look & marks[i].look) painter_play(painter, marks[i].name, at, (WrDrawStyle){0});
}
