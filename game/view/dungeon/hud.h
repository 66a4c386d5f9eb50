/* The margins round the room. Above are what the players share: supplies, the floor, oil and lamps.
 * The first player is on the left, and the map and the second on the right. Below is a boss's
 * health, or a challenge's wave. */
#ifndef VIEW_DUNGEON_HUD_H
#define VIEW_DUNGEON_HUD_H

#include "view/dungeon/painter.h"

/* A number that stirs when it changes. */
typedef struct {
    int value, stir_ticks;
} Gauge;

typedef struct {
    Gauge values[VALUE_COUNT], healths[FRAME_PLAYERS];
    float boss_trail; /* follows the boss's health down, to show what a blow took */
} Hud;

void hud_tick(Hud *hud, const Frame *frame, bool jump);

/* With no camera. */
void hud_draw(const Hud *hud, const Frame *frame, const Painter *painter, const char *floor_title);

/* Whether it uses the space below the room. */
bool hud_fills_bottom(const Frame *frame);

#endif
