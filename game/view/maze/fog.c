/* Each tile gets a brightness, and the picture blends from one tile's centre to the next. */
#include "view/maze/fog.h"

#include "view/palette.h"

enum {
    SAMPLES = MAZE_TILE / FOG_GRAIN, /* across one tile */
    BRIGHTEST = FOG_SHADES - 1,
    CLEAR = 208,      /* the brightness at which the board shows as it is; above it, warmed */
    REMEMBERED = 188, /* of a tile that was seen before: its walls must still stand out */
    WARMTH = 20,      /* the alpha of the lantern's colour at its heart */
    BRIGHTEN = 48,    /* a tick */
    FADE = 10,
};

bool fog_open(Fog *fog, WrApp *app) {
    for (int level = 0; level < FOG_SHADES; level++) {
        fog->shades[level] =
            level <= CLEAR
                ? wr_rgba(INK, (uint8_t)(255 - 255 * level / CLEAR))
                : wr_rgba(GOLD, (uint8_t)(WARMTH * (level - CLEAR) / (BRIGHTEST - CLEAR)));
    }
    return sketch_open(&fog->veil, app, FOG_COLUMNS * SAMPLES, FOG_ROWS * SAMPLES);
}

void fog_close(Fog *fog) {
    sketch_close(&fog->veil);
}

void fog_tick(Fog *fog, const Sight *sight, bool jump) {
    WrPoint center = sight_tile_of(sight->self.at);
    for (int y = center.y - GLOW_SIDE / 2; y < center.y + GLOW_SIDE / 2; y++) {
        for (int x = center.x - GLOW_SIDE / 2; x < center.x + GLOW_SIDE / 2; x++) {
            uint8_t *glow = &fog->glow[(unsigned)y % GLOW_SIDE][(unsigned)x % GLOW_SIDE];
            int goal = sight_tile(sight, x, y) & MAZE_LIT ? BRIGHTEST : 0;
            *glow = (uint8_t)(jump ? goal : wr_clamp(goal, *glow - FADE, *glow + BRIGHTEN));
        }
    }
}

static int brightness(const Fog *fog, const Sight *sight, WrPoint tile, WrPoint lantern, int most) {
    tile.x = wr_clamp(tile.x, 0, sight->size.x - 1);
    tile.y = wr_clamp(tile.y, 0, sight->size.y - 1);
    if (!(sight_tile(sight, tile.x, tile.y) & MAZE_SEEN)) return 0;

    int reach =
        (wr_min(sight->values[VALUE_LIGHT] / FRAME_UNIT, GLOW_SIDE / 2 - 1) + 1) * MAZE_TILE;
    int across = tile.x * MAZE_TILE + MAZE_TILE / 2 - lantern.x;
    int down = tile.y * MAZE_TILE + MAZE_TILE / 2 - lantern.y;
    int nearness = wr_max(reach * reach - across * across - down * down, 0);
    int glow = fog->glow[tile.y % GLOW_SIDE][tile.x % GLOW_SIDE] * nearness / (reach * reach);
    return REMEMBERED + (most - REMEMBERED) * glow / BRIGHTEST;
}

/* A sample lies between the centres of two tiles. Within a row of levels that starts one tile
 * early, these are the first of them and the second's share, out of 2 * SAMPLES. */
static int tile_before(int sample) {
    return (sample + SAMPLES / 2) / SAMPLES;
}

static int share_after(int sample) {
    return (sample + SAMPLES / 2) % SAMPLES * 2 + 1;
}

static int blend_at(int before, int after, int sample) {
    return before + (after - before) * share_after(sample) / (2 * SAMPLES);
}

WrSprite fog_paint(Fog *fog, const Sight *sight, WrRect tiles, WrPoint lantern, int dawn,
                   bool high_contrast) {
    tiles.w = wr_clamp(tiles.w, 0, FOG_COLUMNS);
    tiles.h = wr_clamp(tiles.h, 0, FOG_ROWS);
    int levels[FOG_ROWS + 2][FOG_COLUMNS + 2] = {0};
    for (int y = 0; y < tiles.h + 2; y++) {
        for (int x = 0; x < tiles.w + 2; x++) {
            WrPoint tile = {tiles.x + x - 1, tiles.y + y - 1};
            levels[y][x] =
                wr_max(brightness(fog, sight, tile, lantern, high_contrast ? CLEAR : BRIGHTEST),
                       CLEAR * dawn / 255);
        }
    }

    for (int y = 0; y < tiles.h * SAMPLES; y++) {
        const int *above = levels[tile_before(y)], *below = levels[tile_before(y) + 1];
        int row[FOG_COLUMNS + 2];
        for (int x = 0; x < FOG_COLUMNS + 2; x++) row[x] = blend_at(above[x], below[x], y);
        WrColor *pixels = fog->veil.pixels + y * fog->veil.width;
        for (int x = 0; x < tiles.w * SAMPLES; x++)
            pixels[x] = fog->shades[blend_at(row[tile_before(x)], row[tile_before(x) + 1], x)];
    }
    sketch_finish(&fog->veil);
    return (WrSprite){.image = fog->veil.image,
                      .rect = {0, 0, tiles.w * SAMPLES, tiles.h * SAMPLES},
                      .frames = 1};
}
