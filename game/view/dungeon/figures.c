#include "view/dungeon/figures.h"

#include "view/dungeon/creatures.h"
#include "view/dungeon/ground.h"
#include "view/dungeon/shots.h"
#include "view/dungeon/wares.h"

#include <string.h>

enum {
    SMALL_ART = 11, /* these two widths choose a shadow */
    LARGE_ART = 24,
    MOST_SHOT_LIGHTS = 12,
    LIT_LAMP_REACH = 7 * TILE_PIXELS,
};

typedef void Draw(const Figure *figure, const Painter *painter);

static const struct {
    Draw *flat, *standing, *tags;
    float glow; /* the radius of its light */
} roles[SPRITE_ROLE_COUNT] = {
    [SPRITE_PLAIN] = {.standing = creature_draw},
    [SPRITE_PLAYER] = {.standing = player_draw},
    [SPRITE_CREATURE] = {creature_draw_threat, creature_draw},
    [SPRITE_SHOT] = {.glow = 44},
    [SPRITE_SWING] = {.glow = 80},
    [SPRITE_ORBITER] = {.glow = 36},
    [SPRITE_WARNING] = {warning_draw},
    [SPRITE_BOMB] = {.standing = bomb_draw, .glow = 56},
    [SPRITE_PICKUP] = {NULL, pickup_draw, ware_draw_tags, 28},
    [SPRITE_CHEST] = {NULL, fixture_draw, ware_draw_tags, 40},
    [SPRITE_OFFER] = {NULL, offer_draw, ware_draw_tags, 72},
    [SPRITE_FIXTURE] = {NULL, fixture_draw, ware_draw_tags, 56},
    [SPRITE_HELPER] = {.standing = creature_draw, .glow = 32},
};

/* An enemy's shot has one too, which shows where it hits. */
void figures_draw_shadows(const Cast *cast, const Painter *painter) {
    const WrSprite *shadows[] = {painter_art(painter, "shadow-small"),
                                 painter_art(painter, "shadow"),
                                 painter_art(painter, "shadow-large")};
    for (int i = 0; i < cast->count; i++) {
        const Figure *figure = &cast->figures[i];
        const WrSprite *art = figure->anim.sprite;
        int role = figure->sprite.role;
        if (!art || (!roles[role].standing && role != SPRITE_ENEMY_SHOT)) continue;
        int size =
            role == SPRITE_OFFER ? 1 : (art->rect.w > SMALL_ART) + (art->rect.w >= LARGE_ART);
        float drop = role == SPRITE_OFFER ? 13 : role == SPRITE_FIXTURE ? 7 : figure_drop(figure);
        painter_draw(painter, shadows[size],
                     spot_moved(figure_ground(figure, painter->blend), 0, drop), (WrDrawStyle){0});
    }
}

void figures_light(const Cast *cast, const Painter *painter) {
    int shots = 0;
    for (int i = 0; i < cast->count; i++) {
        const Figure *figure = &cast->figures[i];
        const Sprite *sprite = &figure->sprite;
        float glow = roles[sprite->role].glow;
        if (glow == 0 || (sprite->role == SPRITE_SHOT && ++shots > MOST_SHOT_LIGHTS)) continue;
        if (sprite->role == SPRITE_FIXTURE && strcmp(sprite->name, "lit-lamp") == 0)
            glow = LIT_LAMP_REACH;
        uint32_t rgb = roles[sprite->role].standing ? CREAM : shot_color(sprite->effects, 0);
        painter_light(painter, figure_ground(figure, painter->blend), glow, rgb, 0.7F);
    }
}

void figures_draw_flat(const Cast *cast, const Painter *painter) {
    for (const Figure *figure = cast->figures; figure < cast->figures + cast->count; figure++)
        if (roles[figure->sprite.role].flat) roles[figure->sprite.role].flat(figure, painter);
    wares_draw_choice(cast, painter);
}

void figures_draw_standing(const Cast *cast, const Painter *painter) {
    wr_sort_begin(painter->app);
    for (const Figure *figure = cast->figures; figure < cast->figures + cast->count; figure++) {
        Draw *draw = roles[figure->sprite.role].standing;
        if (!draw) continue;
        wr_sort_at(painter->app, figure->to.y);
        draw(figure, painter);
    }
    wr_sort_end(painter->app);
}

void figures_draw_signs(const Cast *cast, const Painter *painter, const Frame *frame) {
    for (const Figure *figure = cast->figures; figure < cast->figures + cast->count; figure++)
        if (roles[figure->sprite.role].tags) roles[figure->sprite.role].tags(figure, painter);
    for (int seat = 0; seat < frame->player_count; seat++) {
        const Figure *player = cast_player(cast, seat);
        if (player)
            player_draw_signs(player, painter, &frame->players[seat], frame->player_count > 1);
    }
}
