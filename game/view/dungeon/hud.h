/* The margins round the room: hearts and supplies on the left, the map and the items held on the
 * right, the floor and the time above, and a boss's health below. */
#ifndef VIEW_DUNGEON_HUD_H
#define VIEW_DUNGEON_HUD_H

#include "view/dungeon/painter.h"

typedef struct {
    int values[VALUE_COUNT];       /* of the last frame */
    int change_ticks[VALUE_COUNT]; /* left of the stir when each changed */
    float boss_trail;              /* follows the boss's health down, to show what a blow took */
} Hud;

void hud_tick(Hud *hud, const Frame *frame, bool jump);

/* The painter's corner is the canvas's. */
void hud_draw(const Hud *hud, const Frame *frame, const Painter *painter);

#endif
