#include "view/dungeon/debris.h"

#include <math.h>

void debris_add(Debris *debris, Mark mark) {
    /* It lies on the floor's own grid of art pixels. */
    mark.at = (Spot){roundf(mark.at.x / ART_SCALE) * ART_SCALE,
                     roundf(mark.at.y / ART_SCALE) * ART_SCALE};
    debris->marks[debris->next] = mark;
    debris->next = (debris->next + 1) % ROOM_MARKS;
}

void debris_draw(const Debris *debris, const Painter *painter) {
    for (int i = 0; i < ROOM_MARKS; i++) {
        int place = (debris->next + i) % ROOM_MARKS;
        const Mark *mark = &debris->marks[place];
        painter_draw(painter, mark->art, mark->at,
                     (WrDrawStyle){.tint = mark->tint, .frame = place + (int)mark->at.x / 2});
    }
}
