/* Words in the dungeon: a banner for a new floor, a boss or an item just taken; a line below the
 * room for an item that is near; and the first room's lesson. */
#ifndef VIEW_DUNGEON_CAPTIONS_H
#define VIEW_DUNGEON_CAPTIONS_H

#include "view/dungeon/cast.h"

typedef struct {
    char title[64], text[96];
    uint32_t rgb;
    int ticks_left;
} Caption;

typedef struct {
    const Content *content;
    Caption banner, footnote;
} Captions;

void captions_tick(Captions *captions, const Cast *cast);
void captions_react(Captions *captions, const Event *event);
void captions_announce_floor(Captions *captions, int depth);

/* The banner keeps out of the half of the viewport that the player is in. */
void captions_draw(const Captions *captions, WrApp *app, WrPoint player, bool with_footnote);

/* The controls of the device in use, written on the floor of a room of one cell. */
void captions_draw_lesson(const Painter *painter);

#endif
