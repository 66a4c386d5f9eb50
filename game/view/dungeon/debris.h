/* Splats, bones and scorch marks, which each room keeps for as long as the player is on its floor.
 */
#ifndef VIEW_DUNGEON_DEBRIS_H
#define VIEW_DUNGEON_DEBRIS_H

#include "view/dungeon/painter.h"

enum { ROOM_MARKS = 32 };

typedef struct {
    const WrSprite *art;
    Spot at;
    WrColor tint;
} Mark;

typedef struct {
    Mark marks[ROOM_MARKS];
    int next; /* the oldest, once all are in use */
} Debris;

void debris_add(Debris *debris, Mark mark);
void debris_draw(const Debris *debris, const Painter *painter);

#endif
