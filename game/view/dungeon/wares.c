#include "view/dungeon/wares.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { TAG_DROP = 17, TAG_HEIGHT = UI_LINE + 1, TAG_ICON = 12, LINK = 8, WIDEST_SIGN = 130 };

void pickup_draw(const Figure *figure, const Painter *painter) {
    float hop = fmaxf(0, 6 * painter_wave(painter, 80, figure_phase(figure)) - 3);
    Spot at = spot_moved(figure_feet(figure, painter->blend), 0, -hop);
    if (painter->options->high_contrast)
        painter_rim(painter, figure->anim.sprite, at, figure_style(figure), LIME);
    painter_draw(painter, figure->anim.sprite, at, figure_style(figure));
}

/* A blessing hangs in the air, and what costs hearts has its altar. */
void offer_draw(const Figure *figure, const Painter *painter) {
    int look = figure->sprite.look;
    Spot ground = figure_ground(figure, painter->blend);
    bool blessing = figure->entry && figure->entry->kind == ENTRY_BLESSING;
    uint32_t glow = look & LOOK_CURSED ? VIOLET : look & LOOK_HEART_PRICE ? RED : CREAM;
    painter_halo(painter, spot_moved(ground, 0, -20), 44, glow,
                 glow == CREAM && !blessing ? 0.5F : 1);
    if (!blessing && !(look & LOOK_HEART_PRICE))
        painter_play(painter, "pedestal", spot_moved(ground, 0, 8), (WrDrawStyle){0});
    Spot at = spot_moved(ground, 0, 2 * painter_wave(painter, 100, figure_phase(figure)) - 9);
    if (look & LOOK_CURSED) {
        painter_rim(painter, figure->anim.sprite, at, (WrDrawStyle){0}, VIOLET);
        painter_play(painter, "curse", spot_moved(ground, 0, 10), (WrDrawStyle){.scale = 1});
    }
    painter_draw(painter, figure->anim.sprite, at, (WrDrawStyle){0});
}

void fixture_draw(const Figure *figure, const Painter *painter) {
    Spot feet = spot_moved(figure_aloft(figure, painter->blend), 0, fminf(figure_drop(figure), 8));
    if (strcmp(figure->sprite.name, "lit-lamp") == 0)
        painter_halo(painter, spot_moved(feet, 0, -36), 44, GOLD, 1);
    painter_draw(painter, figure->anim.sprite, feet,
                 (WrDrawStyle){.frame = wr_anim_frame(&figure->anim)});
}

/* A plate that is centred on `top`, with room for an icon before its text. Returns the plate. */
static WrRect draw_plate(const Painter *painter, Spot top, const char *text, int icon, uint32_t ink,
                         WrColor paper) {
    WrTextStyle style = {.color = wr_rgb(ink), .max_width = WIDEST_SIGN};
    int width = wr_text_size(painter->app, text, &style).x + icon + 6;
    WrPoint point = spot_pixel(top);
    WrRect plate = {point.x - width / 2, point.y, width, TAG_HEIGHT};
    wr_draw_rect(painter->app, plate, paper);
    wr_draw_text(painter->app, text, plate.x + icon + 3, plate.y, &style);
    return plate;
}

static void draw_plate_icon(const Painter *painter, WrRect plate, const char *name) {
    art_draw_centred(painter->app, painter_art(painter, name),
                     (WrPoint){plate.x + TAG_ICON / 2 + 1, plate.y + plate.h / 2},
                     (WrDrawStyle){0});
}

/* The coin stays at its first frame, as one that spins would read as a 1. */
static void draw_price(const Sprite *sprite, const Painter *painter, Spot top) {
    char text[16];
    bool hearts = sprite->look & LOOK_HEART_PRICE, halves = hearts && sprite->number % 2;
    snprintf(text, sizeof text, "%d", hearts && !halves ? sprite->number / 2 : sprite->number);
    const char *icon = halves                          ? "half-heart"
                       : hearts                        ? "heart"
                       : sprite->look & LOOK_OIL_PRICE ? "oil"
                                                       : "coin";
    draw_plate_icon(painter, draw_plate(painter, top, text, TAG_ICON, CREAM, wr_rgba(INK, 215)),
                    icon);
    if (sprite->look & LOOK_SALE)
        draw_plate(painter, spot_moved(top, 0, TAG_HEIGHT), "SALE", 0, INK, wr_rgb(GOLD));
}

/* The icon of the pair's other part, which the player holds. */
static void draw_pair_hint(const Figure *figure, const Painter *painter, Spot ground) {
    const Item *pair = content_find(painter->content, ENTRY_PAIR, figure->sprite.detail);
    const char *other = ART_UNKNOWN;
    for (int i = 0; pair && i < pair->part_count; i++)
        if (&pair->parts[i]->blurb != figure->entry) other = pair->parts[i]->blurb.sprite;
    Spot top = spot_moved(ground, 0, painter_wave(painter, 50, 0) - 56);
    WrRect plate = draw_plate(painter, top, " Pair!", TAG_ICON, WHITE, wr_rgb(BLUE));
    draw_plate_icon(painter, plate, other);
}

void ware_draw_tags(const Figure *figure, const Painter *painter) {
    const Sprite *sprite = &figure->sprite;
    Spot ground = figure_ground(figure, painter->blend);
    if (sprite->number > 0) draw_price(sprite, painter, spot_moved(ground, 0, TAG_DROP));
    if (sprite->detail && sprite->role == SPRITE_OFFER) draw_pair_hint(figure, painter, ground);
    if (sprite->detail && sprite->role == SPRITE_FIXTURE) {
        Blurb floor = content_describe(painter->content, sprite->detail);
        draw_plate(painter, spot_moved(ground, 0, -38), floor.title, 0, CREAM, wr_rgba(INK, 215));
    }
    if (sprite->pose == POSE_WINDUP)
        painter_dial(painter, spot_moved(ground, 0, -8), 24, sprite->dx, CREAM);
}

static void draw_chain(const Painter *painter, Spot from, Spot to) {
    int links = wr_min((int)spot_distance(from, to) / LINK, VIEWPORT_WIDTH / LINK);
    for (int i = 2; i < links - 1; i++) {
        WrPoint at = spot_pixel(spot_between(from, to, (float)i / (float)links));
        wr_draw_rect(painter->app, (WrRect){at.x - 2, at.y + 5, 4, 2}, wr_rgba(SAND, 170));
    }
    draw_plate(painter, spot_between(from, to, 0.5F), "or", 0, CREAM, wr_rgba(INK, 215));
}

void wares_draw_choice(const Cast *cast, const Painter *painter) {
    const Figure *last = NULL;
    for (int i = 0; i < cast->count; i++) {
        const Figure *figure = &cast->figures[i];
        if (!(figure->sprite.look & LOOK_CHOICE)) continue;
        if (last) draw_chain(painter, last->to, figure->to);
        last = figure;
    }
}
