#include "view/dungeon/painter.h"

#include <warren/anim.h>

#include <math.h>

Spot spot_toward(Spot from, float angle, float distance) {
    return spot_moved(from, cosf(angle) * distance, sinf(angle) * distance);
}

float spot_distance(Spot a, Spot b) {
    return hypotf(b.x - a.x, b.y - a.y);
}

WrPoint spot_pixel(Spot at) {
    return (WrPoint){(int)lroundf(at.x), (int)lroundf(at.y)};
}

float painter_wave(const Painter *painter, int period, int phase) {
    float time = (float)((painter->clock + phase) % period) + painter->blend;
    return sinf(time * FULL_TURN / (float)period);
}

void painter_draw(const Painter *painter, const WrSprite *art, Spot at, WrDrawStyle style) {
    WrPoint point = spot_pixel(at);
    if (style.scale == 0) style.scale = ART_SCALE;
    wr_draw_sprite(painter->app, art, point.x, point.y, &style);
}

void painter_loop(const Painter *painter, const WrSprite *art, Spot at, WrDrawStyle style) {
    style.frame += wr_anim_frame(&(WrAnim){.sprite = art, .ticks = painter->clock, .loop = true});
    painter_draw(painter, art, at, style);
}

void painter_play(const Painter *painter, const char *name, Spot at, WrDrawStyle style) {
    painter_loop(painter, painter_art(painter, name), at, style);
}

void painter_rim(const Painter *painter, const WrSprite *art, Spot at, WrDrawStyle style,
                 uint32_t rgb) {
    static const Spot sides[] = {{-ART_SCALE, 0}, {ART_SCALE, 0}, {0, -ART_SCALE}, {0, ART_SCALE}};
    style.flash = true;
    style.tint = wr_rgb(rgb);
    for (int i = 0; i < WR_COUNT(sides); i++)
        painter_draw(painter, art, spot_moved(at, sides[i].x, sides[i].y), style);
}

static WrPair pair_of(Spot at) {
    return (WrPair){at.x, at.y};
}

void painter_stroke(const Painter *painter, Spot from, Spot to, float width, WrColor color) {
    wr_draw_stroke(painter->app, pair_of(from), pair_of(to), width, color);
}

void painter_arc(const Painter *painter, Arc arc, WrColor color) {
    enum { MOST_JOINTS = 24 };
    int joints = wr_min(2 + (int)(fabsf(arc.to - arc.from) * 4), MOST_JOINTS);
    WrPair outline[2 * MOST_JOINTS];
    for (int i = 0; i < joints; i++) {
        float angle = arc.from + (arc.to - arc.from) * (float)i / (float)(joints - 1);
        outline[i] = pair_of(spot_toward(arc.center, angle, arc.radius));
        outline[2 * joints - 1 - i] =
            pair_of(spot_toward(arc.center, angle, arc.radius - arc.width));
    }
    wr_draw_polygon(painter->app, outline, 2 * joints, color);
}

void painter_dial(const Painter *painter, Spot center, float radius, int percent, uint32_t rgb) {
    float top = -FULL_TURN / 4, turn = FULL_TURN * (float)wr_clamp(percent, 0, 100) / 100;
    wr_draw_ring(painter->app, center.x, center.y, radius + 1, 5, wr_rgba(INK, 170));
    painter_arc(painter, (Arc){center, radius, 3, top, top + turn}, wr_rgb(rgb));
}

void painter_halo(const Painter *painter, Spot at, float radius, uint32_t rgb, float strength) {
    const WrSprite *halo = painter_art(painter, radius > 2 * TILE_PIXELS ? "halo-large" : "halo");
    if (!halo || strength <= 0) return;
    painter_draw(painter, halo, at,
                 (WrDrawStyle){.scale = 2 * radius / (float)halo->rect.w,
                               .tint = wr_faded(wr_rgb(rgb), strength),
                               .blend = WR_BLEND_ADD});
}

void painter_light(const Painter *painter, Spot at, float radius, uint32_t rgb, float strength) {
    if (radius < 1 || strength <= 0) return;
    wr_light_add(painter->app, &(WrLight){.x = at.x,
                                          .y = at.y,
                                          .radius = radius,
                                          .color = wr_faded(wr_rgb(rgb), strength)});
}
