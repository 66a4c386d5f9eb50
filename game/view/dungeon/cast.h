/* Everything that moves, as the view follows it from tick to tick. */
#ifndef VIEW_DUNGEON_CAST_H
#define VIEW_DUNGEON_CAST_H

#include "view/dungeon/painter.h"

typedef enum {
    ROLE_CREATURE, /* and any name that is not listed */
    ROLE_PLAYER,
    ROLE_ITEM,
    ROLE_PICKUP,
    ROLE_CHEST,
    ROLE_LIT_BOMB,
    ROLE_SHOT,
    ROLE_ENEMY_SHOT,
    ROLE_WARNING,
    ROLE_COUNT
} Role;

typedef struct {
    const char *name;
    Role role;
    uint32_t rgb; /* of the bits that fly from it */
    bool hovers;
} Traits;

typedef struct {
    Sprite sprite;
    Role role;
    const Traits *traits;
    const WrSprite *art; /* for its pose; NULL if the sheet has none */
    Spot from, to;       /* its place on the ground, at the last two ticks */
    float from_height, to_height;
    bool boss, faces_left;
    int age; /* ticks since it was first seen */
} Figure;

typedef struct {
    int count;
    Figure figures[FRAME_SPRITES]; /* in the frame's order */
    Figure before[FRAME_SPRITES];
    int order[FRAME_SPRITES]; /* from the back to the front */
} Cast;

/* Never NULL: a name that is not listed gets plain traits. */
const Traits *traits_of(const char *name);

/* The picture of a sprite in its pose, or NULL. */
const WrSprite *cast_art(const WrSheet *sheet, const Sprite *sprite);

/* After a `cut`, nothing glides from where it was. */
void cast_update(Cast *cast, const WrSheet *sheet, const Frame *frame, bool cut);

/* NULL when there is no such figure. The player's id is 0. */
const Figure *cast_find(const Cast *cast, int id);

/* Where a figure touches the ground, and where it is in the air. */
Spot figure_ground(const Figure *figure, float blend);
Spot figure_aloft(const Figure *figure, float blend);

#endif
