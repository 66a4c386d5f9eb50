/* Words in the dungeon: a banner for what has just happened; two lines below the room for what is
 * near; and the first room's lesson. */
#ifndef VIEW_DUNGEON_CAPTIONS_H
#define VIEW_DUNGEON_CAPTIONS_H

#include "view/dungeon/cast.h"

typedef struct {
    char title[160], text[160];
    uint32_t rgb;
    int ticks_left;
} Caption;

typedef struct {
    Caption banner, footnote;
} Captions;

void captions_tick(Captions *captions, const Content *content, const Cast *cast,
                   const Frame *frame);
void captions_react(Captions *captions, const Content *content, const Frame *frame,
                    const Event *event);
void captions_announce_floor(Captions *captions, const char *title, int depth);

/* The banner keeps out of the half of the viewport that the players are in. */
void captions_draw(const Captions *captions, WrApp *app, WrPoint players, bool with_footnote);

/* The controls of the device in use, written on the floor of a room of one cell. */
void captions_draw_lesson(const Painter *painter, const Frame *frame);

#endif
