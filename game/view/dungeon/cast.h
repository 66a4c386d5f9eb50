/* Everything that moves, as the view follows it from tick to tick. */
#ifndef VIEW_DUNGEON_CAST_H
#define VIEW_DUNGEON_CAST_H

#include "view/dungeon/painter.h"

#include <warren/anim.h>

typedef struct {
    Sprite sprite;
    const Blurb *entry; /* what the content says of it, or NULL */
    WrAnim anim;        /* its pose. A creature or an offer that has no art gets a stand-in */
    Spot from, to;      /* its place on the ground, at the last two ticks */
    float from_height, to_height;
    float heading; /* the angle at which it last moved */
    bool faces_left;
    int age; /* ticks since it was first seen */
} Figure;

typedef struct {
    int count;
    Figure *figures; /* in the frame's order */
    int counts[SPRITE_ROLE_COUNT];

    /* Private: this tick's figures and the last's. */
    Figure turns[2][FRAME_SPRITES];
} Cast;

/* After a `cut`, nothing glides from where it was. */
void cast_update(Cast *cast, const Painter *painter, const Frame *frame, bool cut);

/* NULL when there is no such figure. */
const Figure *cast_find(const Cast *cast, int id);

static inline const Figure *cast_player(const Cast *cast, int seat) {
    return cast_find(cast, -seat);
}

/* The name of a figure's plain sprite. */
static inline const char *figure_art_name(const Figure *figure) {
    return figure->entry ? figure->entry->sprite : figure->sprite.name;
}

/* Where a figure touches the ground, and where it is in the air. */
Spot figure_ground(const Figure *figure, float blend);
Spot figure_aloft(const Figure *figure, float blend);

/* The rules hit at a figure's middle, so its feet are drawn a little below that. */
float figure_drop(const Figure *figure);
Spot figure_feet(const Figure *figure, float blend);

/* A number that keeps neighbours out of step. */
int figure_phase(const Figure *figure);

/* Its frame, and the way it faces. */
WrDrawStyle figure_style(const Figure *figure);

/* The angle of its sprite's dx and dy. */
float figure_angle(const Figure *figure);

#endif
