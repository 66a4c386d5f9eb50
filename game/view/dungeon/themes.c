#include "view/dungeon/themes.h"

#include "view/palette.h"

#include <warren/base.h>

static const Theme themes[] = {
    {0, .ambient = 0x625c8c, .lamp = 0xd08c38, .dust = OCHRE, .mote = SAND, .mote_rise = -0.06F},
    {1, .ambient = 0x506884, .lamp = 0x90c050, .dust = LEAF, .mote = LIME, .mote_rise = 0.08F},
    {2, .ambient = 0x566088, .lamp = 0x70b0c8, .pit_glow = 0x182430, .dust = SKY, .mote = ICE,
     .mote_rise = -0.35F},
    {3, .ambient = 0x545484, .lamp = 0xa878c8, .dust = VIOLET, .mote = LILAC, .mote_rise = 0.04F},
    {4, .ambient = 0x6c5070, .lamp = 0xd87030, .pit_glow = 0x985020, .dust = BRICK, .mote = CORAL,
     .mote_rise = 0.45F},
};

const Theme *theme_of(int depth) {
    return &themes[(wr_max(depth, 1) - 1) % WR_COUNT(themes)];
}
