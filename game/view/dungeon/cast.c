#include "view/dungeon/cast.h"

#include <math.h>
#include <string.h>

/* A step longer than this is a leap to another place, and is not smoothed. */
enum { LONGEST_STEP = 2 * TILE_PIXELS, OLDEST = 1 << 20 };

static const WrSprite *player_art(const Painter *painter, const char *name, const Sprite *sprite) {
    static const char *const walks[FACING_COUNT] = {"-down", "-up", "-side", "-side"};
    static const char *const stands[FACING_COUNT] = {"-down-still", "-up-still", "-side-still",
                                                     "-side-still"};
    if (sprite->pose == POSE_FALLEN) return painter_art(painter, "grave");
    WrApp *app = painter->app;
    const WrSprite *walk = art_variant(app, painter->content, name, walks[sprite->facing]);
    if (sprite->pose == POSE_MOVE || sprite->pose == POSE_HOP) return walk;
    const WrSprite *stand = art_variant(app, painter->content, name, stands[sprite->facing]);
    return stand ? stand : walk;
}

static const WrSprite *posed_art(const Painter *painter, const char *name, const Sprite *sprite) {
    static const char *const poses[POSE_COUNT] = {
        [POSE_WINDUP] = "-windup", [POSE_ATTACK] = "-attack", [POSE_HIDDEN] = "-hidden"};
    if (sprite->role == SPRITE_PLAYER) return player_art(painter, name, sprite);
    const char *pose = poses[sprite->pose];
    const WrSprite *art = pose ? art_variant(painter->app, painter->content, name, pose) : NULL;
    return art || sprite->pose == POSE_HIDDEN ? art : painter_art(painter, name);
}

/* So that a replay can be followed without the mod that it was played with. */
static const WrSprite *art_of(const Painter *painter, const Figure *figure) {
    static const char *const stand_ins[SPRITE_ROLE_COUNT] = {
        [SPRITE_PLAYER] = "wick",      [SPRITE_CREATURE] = "stranger",
        [SPRITE_HELPER] = "glow-worm", [SPRITE_OFFER] = ART_UNKNOWN,
        [SPRITE_PICKUP] = ART_UNKNOWN, [SPRITE_FIXTURE] = ART_UNKNOWN,
    };
    const Sprite *sprite = &figure->sprite;
    const WrSprite *art = posed_art(painter, figure_art_name(figure), sprite);
    const char *stand_in = stand_ins[sprite->role];
    return art || !stand_in ? art : posed_art(painter, stand_in, sprite);
}

static const Blurb *entry_of(const Content *content, const Sprite *sprite) {
    return sprite->role == SPRITE_PATCH ? content_find(content, ENTRY_PATCH, sprite->name)
                                        : content_entry(content, sprite->name);
}

/* Most figures are as they were a tick ago, and need nothing looked up. */
static void dress(Figure *figure, const Figure *before, const Painter *painter) {
    const Sprite *now = &figure->sprite;
    bool same = before && before->sprite.name == now->name && before->sprite.role == now->role;
    figure->entry = same ? before->entry : entry_of(painter->content, now);
    same = same && before->sprite.pose == now->pose && before->sprite.facing == now->facing;
    const WrSprite *art = same ? before->anim.sprite : art_of(painter, figure);
    figure->anim = (WrAnim){.sprite = art, .ticks = figure_phase(figure), .loop = true};
    if (before && before->anim.sprite == art) figure->anim = before->anim;
    wr_anim_tick(&figure->anim);
}

static void carry_on(Figure *figure, const Figure *before) {
    figure->age = wr_min(before->age + 1, OLDEST);
    figure->heading = before->heading;
    /* A creature has no front or back view, so it keeps the side that it last showed. */
    if (figure->sprite.role != SPRITE_PLAYER && figure->sprite.facing < FACING_LEFT)
        figure->faces_left = before->faces_left;
    Spot step = {figure->to.x - before->to.x, figure->to.y - before->to.y};
    if (fabsf(step.x) + fabsf(step.y) > LONGEST_STEP) return;
    if (step.x != 0 || step.y != 0) figure->heading = atan2f(step.y, step.x);
    figure->from = before->to;
    figure->from_height = before->to_height;
}

/* Sprites mostly keep their order, so a search from the last one found is short. */
static const Figure *search(const Figure *figures, int count, int id, int start) {
    for (int step = 0; step < count; step++)
        if (figures[(start + step) % count].sprite.id == id)
            return &figures[(start + step) % count];
    return NULL;
}

static Figure figure_new(const Sprite *sprite) {
    static const float turns[FACING_COUNT] = {0.25F, -0.25F, 0.5F, 0};
    Figure figure = {.sprite = *sprite,
                     .heading = turns[sprite->facing] * FULL_TURN,
                     .faces_left = sprite->facing == FACING_LEFT};
    figure.from = figure.to = spot_of(sprite->x, sprite->y);
    figure.from_height = figure.to_height = pixels_of(sprite->height);
    return figure;
}

void cast_update(Cast *cast, const Painter *painter, const Frame *frame, bool cut) {
    const Figure *earlier = cast->figures;
    int earlier_count = cut ? 0 : cast->count, last_found = 0;
    cast->figures = cast->turns[earlier == cast->turns[0]];
    cast->count = frame->sprite_count;
    memset(cast->counts, 0, sizeof cast->counts);
    for (int i = 0; i < cast->count; i++) {
        Figure *figure = &cast->figures[i];
        *figure = figure_new(&frame->sprites[i]);
        cast->counts[figure->sprite.role]++;
        const Figure *before = search(earlier, earlier_count, figure->sprite.id, last_found);
        dress(figure, before, painter);
        if (!before) continue;
        carry_on(figure, before);
        last_found = (int)(before - earlier);
    }
}

const Figure *cast_find(const Cast *cast, int id) {
    return search(cast->figures, cast->count, id, 0);
}

Spot figure_ground(const Figure *figure, float blend) {
    return spot_between(figure->from, figure->to, blend);
}

Spot figure_aloft(const Figure *figure, float blend) {
    float height = figure->from_height + (figure->to_height - figure->from_height) * blend;
    return spot_moved(figure_ground(figure, blend), 0, -height);
}

float figure_drop(const Figure *figure) {
    return figure->anim.sprite ? (float)figure->anim.sprite->rect.h * ART_SCALE / 4 : 0;
}

Spot figure_feet(const Figure *figure, float blend) {
    return spot_moved(figure_aloft(figure, blend), 0, figure_drop(figure));
}

int figure_phase(const Figure *figure) {
    return (int)((unsigned)figure->sprite.id * 29U % 240U);
}

WrDrawStyle figure_style(const Figure *figure) {
    return (WrDrawStyle){.frame = wr_anim_frame(&figure->anim), .flip_x = figure->faces_left};
}

float figure_angle(const Figure *figure) {
    return atan2f((float)figure->sprite.dy, (float)figure->sprite.dx);
}
