#include "view/dungeon/shots.h"

#include "content/tables.h"

#include <math.h>
#include <stdio.h>

enum { COLOR_TICKS = 6, NEEDLE_DIRECTIONS = 8 };

typedef struct {
    int effects;
    uint32_t rgb;
    const char *name;
} Hue;

static const Hue hues[] = {
    {EFFECT_BURNING, CORAL, "burning"}, {EFFECT_FROZEN, ICE, "frozen"},
    {EFFECT_POISON, LIME, "poison"},    {EFFECT_GHOST, LILAC, "ghost"},
    {EFFECT_WAVE, SKY, "wave"},
};

static const struct {
    int effects;
    const char *name;
} marks[] = {
    {EFFECT_BOUNCE, "mark-bounce"}, {EFFECT_HOMING, "mark-homing"},
    {EFFECT_SPLIT, "mark-split"},   {EFFECT_RETURN, "mark-return"},
    {EFFECT_SPARK, "mark-spark"},   {EFFECT_EXPLODE, "mark-explode"},
};

static const Hue *hue_of(int effects, int turn) {
    static const Hue plain = {0, GOLD, "plain"};
    const Hue *found[WR_COUNT(hues)];
    int count = 0;
    for (int i = 0; i < WR_COUNT(hues); i++)
        if (effects & hues[i].effects) found[count++] = &hues[i];
    return count ? found[turn % count] : &plain;
}

uint32_t shot_color(int effects, int turn) {
    return hue_of(effects, turn)->rgb;
}

/* The needle's frames point right, and then on round clockwise. */
static int needle_frame(const Figure *shot) {
    float angle = atan2f(shot->to.y - shot->from.y, shot->to.x - shot->from.x);
    return (int)lroundf(angle / FULL_TURN * NEEDLE_DIRECTIONS) + NEEDLE_DIRECTIONS;
}

static void draw_shape(const Figure *shot, const Painter *painter, const char *shape, int frame) {
    char name[32];
    snprintf(name, sizeof name, "shot-%s-%s", shape,
             hue_of(shot->sprite.effects, shot->age / COLOR_TICKS)->name);
    painter_draw(painter, wr_sheet_find(painter->sheet, name), figure_aloft(shot, painter->blend),
                 (WrDrawStyle){.frame = frame});
}

void shot_draw(const Figure *shot, const Painter *painter) {
    int effects = shot->sprite.effects;
    if (effects & EFFECT_HEAVY) draw_shape(shot, painter, "heavy", 0);
    if (effects & EFFECT_PIERCE) draw_shape(shot, painter, "needle", needle_frame(shot));
    if (!(effects & (EFFECT_HEAVY | EFFECT_PIERCE)))
        draw_shape(shot, painter, "ball", shot->age / shot->art->ticks);
    for (int i = 0; i < WR_COUNT(marks); i++)
        if (effects & marks[i].effects)
            painter_play(painter, marks[i].name, figure_aloft(shot, painter->blend),
                         (WrDrawStyle){0});
}
