#include "view/dungeon/themes.h"

#include "view/palette.h"

#include <warren/base.h>

static const Theme themes[] = {
    /* block, ambient, lamp, pit glow, dust, mote, its rise */
    {0, 0x70689c, {"lamp-fire", "halo-fire", 0xd08c38}, 0, OCHRE, SAND, -0.06F},
    {1, 0x647c98, {"lamp-spores", "halo-spores", 0x90c050}, 0, LEAF, LIME, 0.08F},
    {2, 0x606a90, {"lamp-wisp", "halo-wisp", 0x70b0c8}, 0x203040, SKY, ICE, -0.35F},
    {3, 0x686c94, {"lamp-crystal", "halo-crystal", 0xa878c8}, 0, VIOLET, LILAC, 0.04F},
    {4, 0x80688c, {"lamp-embers", "halo-embers", 0xd87030}, 0x985020, BRICK, CORAL, 0.45F},
};

const Theme *theme_of(int depth) {
    return &themes[(wr_max(depth, 1) - 1) % WR_COUNT(themes)];
}
