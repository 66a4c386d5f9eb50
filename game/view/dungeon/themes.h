/* What each floor looks like, beyond its tiles. Colours are 0xRRGGBB. */
#ifndef VIEW_DUNGEON_THEMES_H
#define VIEW_DUNGEON_THEMES_H

#include <stdint.h>

typedef struct {
    int block;        /* of tiles/dungeon.png */
    uint32_t ambient; /* the light where no lamp reaches */
    struct {
        const char *sprite, *halo;
        uint32_t rgb;
    } lamp;            /* on its walls */
    uint32_t pit_glow; /* 0 where pits are dark */
    uint32_t dust;     /* what feet kick up */
    uint32_t mote;     /* what hangs in the air */
    float mote_rise;   /* in pixels a tick */
} Theme;

/* Past the last floor, they begin again. */
const Theme *theme_of(int depth);

#endif
