/* The palette, as 0xRRGGBB. The art scripts read their colours from this file. */
#ifndef VIEW_PALETTE_H
#define VIEW_PALETTE_H

enum {
    INK = 0x0d0b1a,
    NIGHT = 0x1a1730,
    DUSK = 0x2b2745,
    SLATE = 0x433f63,
    STONE = 0x666a8a,
    MIST = 0x9aa3b8,
    BONE = 0xd9dde0,
    WHITE = 0xfff8e7,

    PEAT = 0x2a1c24,
    SOIL = 0x47302f,
    CLAY = 0x70493a,
    OCHRE = 0xa5714a,
    SAND = 0xd9a870,

    WINE = 0x4d1a33,
    BRICK = 0x8f2d3c,
    RED = 0xd6453f,
    CORAL = 0xf58a5b,
    POPPY = 0xff7a6b, /* a maze's wall: red, yet light to eyes that see no red */

    AMBER = 0xf0a330,
    GOLD = 0xffd65a,
    CREAM = 0xfff0a8,

    FERN = 0x0e2c1b, /* a maze's floor */
    PINE = 0x132b2e,
    MOSS = 0x21503f,
    LEAF = 0x3f8445,
    LIME = 0x8fc454,

    DEEP = 0x17284f,
    BLUE = 0x2a55a0,
    SKY = 0x4d9be0,
    ICE = 0xa3e3f0,

    PLUM = 0x3d2460,
    VIOLET = 0x7446b0,
    LILAC = 0xb58ae6,

    DANGER = 0xff3fb4, /* enemy shots, and nothing else */
};

#endif
