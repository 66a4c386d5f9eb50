/* Colours, icons, and the opening of an SVG. */
#include "cli/gen/picture.h"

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
    if (x < 0 || y < 0 || x >= ICON_SIDE || y >= ICON_SIDE) return false;
    return dots[y][(int)icon * (ICON_SIDE + 1) + x] == '#';
}

void svg_icon(FILE *file, Icon icon, WrPoint at, int dot, Paint paint) {
    fprintf(file, "<path fill=\"#%06x\" d=\"", paint_rgb(paint));
    for (int y = 0; y < ICON_SIDE; y++) {
        for (int x = 0; x < ICON_SIDE; x++) {
            if (!icon_dot(icon, x, y)) continue;
            fprintf(file, "M%d %dh%dv%dh-%dz", at.x + x * dot, at.y + y * dot, dot, dot, dot);
        }
    }
    fputs("\"/>\n", file);
}

void svg_begin(FILE *file, WrPoint size, const char *title) {
    fprintf(file,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
            "viewBox=\"0 0 %d %d\" stroke=\"none\">\n"
            "<title>%s</title>\n"
            "<rect width=\"%d\" height=\"%d\" fill=\"#%06x\"/>\n",
            size.x, size.y, size.x, size.y, title, size.x, size.y, paint_rgb(PAINT_PAPER));
}
