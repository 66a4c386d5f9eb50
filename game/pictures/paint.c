/* Colours and icons. */
#include "pictures/paint.h"

unsigned paint_rgb(Paint paint) {
    static const unsigned colours[PAINT_COUNT] = {
        [PAINT_PAPER] = 0xffffff,  [PAINT_INK] = 0x1a1730,      [PAINT_WAY] = 0xe8553f,
        [PAINT_START] = 0x2f8445,  [PAINT_EXIT] = 0x2a55a0,     [PAINT_ROOM] = 0xf1e8d6,
        [PAINT_BOSS] = 0xf29482,   [PAINT_TREASURE] = 0xffd65a, [PAINT_SHOP] = 0xa3e3f0,
        [PAINT_SECRET] = 0xd5bcf2, [PAINT_BRICK] = 0x433f63,
    };
    return colours[paint];
}

bool icon_dot(Icon icon, int x, int y) {
    /* Side by side, in the order of the enum. */
    static const char *const dots[ICON_SIDE] = {
        "..####. .#####. .#####. .#####. ...#... ..###.. .......",
        ".#..... .#..... ####### #.....# ..####. .#...#. .......",
        ".#..... .#..... #..#..# ####### .#.#... .....#. ###....",
        "..###.. .####.. #..#..# #.###.# ..###.. ....#.. #.#####",
        ".....#. .#..... ####### #..#..# ...#.#. ...#... ###.#.#",
        ".....#. .#..... .#####. #.....# .####.. ....... .......",
        ".####.. .#####. .#.#.#. ####### ...#... ...#... .......",
    };
    static const char *const digits[ICON_SIDE] = {
        "...#... ..###.. .####.. ....#.. .#####. ..###.. .#####. ..###..",
        "..##... .#...#. .....#. ...##.. .#..... .#..... .....#. .#...#.",
        "...#... .....#. .....#. ..#.#.. .####.. .#..... ....#.. .#...#.",
        "...#... ....#.. ..###.. .#..#.. .....#. .####.. ...#... ..###..",
        "...#... ...#... .....#. .#####. .....#. .#...#. ...#... .#...#.",
        "...#... ..#.... .....#. ....#.. .#...#. .#...#. ..#.... .#...#.",
        "..###.. .#####. .####.. ....#.. ..###.. ..###.. ..#.... ..###..",
    };
    if (x < 0 || y < 0 || x >= ICON_SIDE || y >= ICON_SIDE) return false;
    if (icon >= ICON_ONE) return digits[y][(int)(icon - ICON_ONE) * (ICON_SIDE + 1) + x] == '#';
    return dots[y][(int)icon * (ICON_SIDE + 1) + x] == '#';
}
