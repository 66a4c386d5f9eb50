#include "view/dungeon/shots.h"

#include <math.h>
#include <stdio.h>

enum { COLOR_TICKS = 6, NEEDLE_DIRECTIONS = 8 };

typedef struct {
    int look;
    uint32_t rgb;
    const char *name;
} Hue;

static const Hue hues[] = {
    {LOOK_BURNING, CORAL, "burning"}, {LOOK_FROZEN, ICE, "frozen"}, {LOOK_POISON, LIME, "poison"},
    {LOOK_GHOST, LILAC, "ghost"},     {LOOK_WAVE, SKY, "wave"},
};

static const struct {
    int look;
    const char *name;
} marks[] = {
    {LOOK_BOUNCE, "mark-bounce"}, {LOOK_HOMING, "mark-homing"}, {LOOK_SPLIT, "mark-split"},
    {LOOK_RETURN, "mark-return"}, {LOOK_SPARK, "mark-spark"},   {LOOK_EXPLODE, "mark-explode"},
};

static const Hue *hue_of(int look, int turn) {
    static const Hue plain = {0, GOLD, "plain"};
    const Hue *found[WR_COUNT(hues)];
    int count = 0;
    for (int i = 0; i < WR_COUNT(hues); i++)
        if (look & hues[i].look) found[count++] = &hues[i];
    return count ? found[turn % count] : &plain;
}

uint32_t shot_color(int look, int turn) {
    return hue_of(look, turn)->rgb;
}

/* The needle's frames point right, and then on round clockwise. */
static int needle_frame(const Figure *shot) {
    float angle = atan2f(shot->to.y - shot->from.y, shot->to.x - shot->from.x);
    return (int)lroundf(angle / FULL_TURN * NEEDLE_DIRECTIONS) + NEEDLE_DIRECTIONS;
}

static void draw_shape(const Figure *shot, const Painter *painter, const char *shape, int frame) {
    char name[32];
    snprintf(name, sizeof name, "shot-%s-%s", shape,
             hue_of(shot->sprite.look, shot->age / COLOR_TICKS)->name);
    painter_draw(painter, wr_sheet_find(painter->sheet, name), figure_aloft(shot, painter->blend),
                 (WrDrawStyle){.frame = frame});
}

void shot_draw(const Figure *shot, const Painter *painter) {
    int look = shot->sprite.look;
    if (look & LOOK_HEAVY) draw_shape(shot, painter, "heavy", 0);
    if (look & LOOK_PIERCE) draw_shape(shot, painter, "needle", needle_frame(shot));
    if (!(look & (LOOK_HEAVY | LOOK_PIERCE)))
        draw_shape(shot, painter, "ball", shot->age / shot->art->ticks);
    for (int i = 0; i < WR_COUNT(marks); i++)
        if (look & marks[i].look)
            painter_play(painter, marks[i].name, figure_aloft(shot, painter->blend),
                         (WrDrawStyle){0});
}
