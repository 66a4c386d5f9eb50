#include "view/dungeon/painter.h"

#include <math.h>

WrPoint painter_point(const Painter *painter, Spot at) {
    return (WrPoint){painter->corner.x + (int)lroundf(at.x),
                     painter->corner.y + (int)lroundf(at.y)};
}

float painter_wave(const Painter *painter, int period, int phase) {
    float time = (float)((painter->clock + phase) % period) + painter->blend;
    return sinf(time * FULL_TURN / (float)period);
}

void painter_draw(const Painter *painter, const WrSprite *art, Spot at, WrDrawStyle style) {
    WrPoint point = painter_point(painter, at);
    if (style.scale == 0) style.scale = ART_SCALE;
    wr_draw_sprite(painter->app, art, point.x, point.y, &style);
}

void painter_play(const Painter *painter, const char *name, Spot at, WrDrawStyle style) {
    const WrSprite *art = wr_sheet_find(painter->sheet, name);
    if (!art) return;
    style.frame += painter->clock / art->ticks;
    painter_draw(painter, art, at, style);
}

void painter_halo(const Painter *painter, const char *name, Spot at, float strength) {
    WrColor tint = wr_rgba(0xffffff, (uint8_t)wr_clamp((int)(strength * UINT8_MAX), 0, UINT8_MAX));
    painter_play(painter, name, at, (WrDrawStyle){.tint = tint, .blend = WR_BLEND_ADD});
}
