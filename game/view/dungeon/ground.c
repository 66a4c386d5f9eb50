#include "view/dungeon/ground.h"

#include <math.h>

enum {
    LEAST_RADIUS = 8,
    MOST_RADIUS = 4 * TILE_PIXELS,
    MOST_STREWN = 9,
    AREA_EACH = 190, /* of the radius squared, for each sprite strewn */
    TOOTH = 14,      /* from one on a rim to the next */
    GROWING_TICKS = 8,
    OWN_ALPHA = 150,
};

static float radius_of(int units) {
    return fminf(fmaxf(pixels_of(units), LEAST_RADIUS), MOST_RADIUS);
}

void warning_draw(const Figure *figure, const Painter *painter) {
    Spot at = figure_ground(figure, painter->blend);
    float radius = radius_of(figure->sprite.number);
    wr_draw_circle(painter->app, at.x, at.y, radius,
                   wr_rgba(RED, (uint8_t)(70 + 20 * painter_wave(painter, 24, 0))));
    wr_draw_ring(painter->app, at.x, at.y, radius, ART_SCALE,
                 wr_rgb(painter->options->high_contrast ? WHITE : CORAL));
    painter_play(painter, "warning", at, (WrDrawStyle){0});
}

/* Dashes while it is harmless, and a whole ring with teeth once it hurts. */
static void draw_rim(const Painter *painter, Spot at, float radius, bool harmless) {
    WrColor color = wr_rgb(painter->options->high_contrast ? WHITE : CORAL);
    int teeth = (int)(radius * FULL_TURN / TOOTH);
    if (!harmless) wr_draw_ring(painter->app, at.x, at.y, radius, ART_SCALE, color);
    for (int i = 0; i < teeth; i++) {
        WrPoint tooth = spot_pixel(spot_toward(at, (float)i * FULL_TURN / (float)teeth, radius));
        int side = harmless ? 2 : 4;
        wr_draw_rect(painter->app, (WrRect){tooth.x - side / 2, tooth.y - side / 2, side, side},
                     color);
    }
}

/* As a sunflower's seeds lie, which is even for any number. In a current they drift across. */
static void strew(const Figure *figure, const Painter *painter, Spot at, float radius,
                  WrColor tint) {
    const WrSprite *art = figure->anim.sprite;
    if (!art) return;
    bool drifts = figure->sprite.dx != 0 || figure->sprite.dy != 0;
    bool alone = art->rect.w * ART_SCALE > radius * 0.8F;
    int count = alone ? 1 : wr_clamp((int)(radius * radius / AREA_EACH), 1, MOST_STREWN);
    float room = radius - (float)art->rect.w;
    for (int i = 0; i < count; i++) {
        float out = count == 1 ? 0 : room * sqrtf(((float)i + 0.5F) / (float)count);
        Spot place = spot_toward(at, 2.4F * (float)(i + figure_phase(figure)), out);
        WrDrawStyle style = {.frame = wr_anim_frame(&figure->anim) + i, .tint = tint};
        if (drifts) {
            int along = (painter->clock + 7 * i) % 24 - 12;
            place = spot_toward(spot_between(at, place, 0.8F), figure_angle(figure), (float)along);
            style.angle = figure_angle(figure) * 360 / FULL_TURN;
        }
        painter_draw(painter, art, spot_moved(place, 0, drifts ? 0 : (float)art->rect.h), style);
    }
}

static void draw_body(const Figure *figure, const Painter *painter, Spot at, float radius) {
    const Blurb *entry = figure->entry;
    float grown = fminf(1, ((float)figure->age + 2) / GROWING_TICKS);
    WrColor tint = wr_rgba(0xffffff, figure->sprite.look & LOOK_HOSTILE ? 255 : OWN_ALPHA);
    const WrSprite *disc =
        art_variant(painter->app, painter->content, figure_art_name(figure), "-disc");
    if (disc)
        painter_draw(
            painter, disc, at,
            (WrDrawStyle){.scale = 2 * radius * grown / (float)disc->rect.w,
                          .tint = wr_faded(tint, figure->sprite.pose == POSE_WINDUP ? 0.6F : 1)});
    else if (!entry || !figure->anim.sprite)
        wr_draw_circle(painter->app, at.x, at.y, radius, wr_rgba(entry ? entry->rgb : MIST, 70));
    strew(figure, painter, at, radius, tint);
}

/* How many tiles of open ground follow one another from `at`, before the column `end`. */
static int open_run(const RoomPlan *plan, WrPoint at, int end) {
    int length = 0;
    while (at.x + length < end && plan_is_ground(plan, (WrPoint){at.x + length, at.y})) length++;
    return length;
}

/* Ice that covered a pit or spikes would be a trap. So a patch that reaches anything but open
 * ground is drawn once for each run of it, clipped to that. */
static void draw_on_ground(const Figure *figure, const Painter *painter, const RoomPlan *plan,
                           const WrCamera *camera) {
    Spot at = figure_ground(figure, painter->blend);
    float radius = radius_of(figure->sprite.radius);
    WrPoint low = {(int)floorf((at.x - radius) / TILE_PIXELS),
                   (int)floorf((at.y - radius) / TILE_PIXELS)};
    WrPoint end = {(int)ceilf((at.x + radius) / TILE_PIXELS),
                   (int)ceilf((at.y + radius) / TILE_PIXELS)};
    bool open = true;
    for (int y = low.y; open && y < end.y; y++)
        open = open_run(plan, (WrPoint){low.x, y}, end.x) == end.x - low.x;
    if (open) draw_body(figure, painter, at, radius);

    for (WrPoint tile = low; !open && tile.y < end.y; tile.y++)
        for (tile.x = low.x; tile.x < end.x; tile.x++) {
            int length = open_run(plan, tile, end.x);
            if (length == 0) continue;
            WrPoint corner =
                wr_camera_to_canvas(camera, tile.x * TILE_PIXELS, tile.y * TILE_PIXELS);
            wr_draw_clip(painter->app,
                         &(WrRect){corner.x, corner.y, length * TILE_PIXELS, TILE_PIXELS});
            draw_body(figure, painter, at, radius);
            tile.x += length;
        }
    wr_draw_clip(painter->app, NULL);
}

void patches_draw(const Cast *cast, const Painter *painter, const RoomPlan *plan,
                  const WrCamera *camera) {
    for (const Figure *figure = cast->figures; figure < cast->figures + cast->count; figure++) {
        const Sprite *sprite = &figure->sprite;
        if (sprite->role != SPRITE_PATCH) continue;
        draw_on_ground(figure, painter, plan, camera);
        const PatchKind *kind = (const PatchKind *)figure->entry;
        if (sprite->look & LOOK_HOSTILE && (!kind || kind->damage > 0))
            draw_rim(painter, figure_ground(figure, painter->blend), radius_of(sprite->radius),
                     sprite->pose == POSE_WINDUP);
    }
}
