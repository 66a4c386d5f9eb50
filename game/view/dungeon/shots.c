#include "view/dungeon/shots.h"

#include <math.h>

enum {
    TURN_TICKS = 6, /* for which one colour, or one choice of marks, shows */
    MOST_MARKS = 3, /* at a time */
    FEW_SHOTS = 4,
    MANY_SHOTS = 28,
    LARGE_RADIUS = 18, /* from which a shot is drawn at its own size */
    LARGEST_RADIUS = FRAME_UNIT,
    SWING_HEIGHT = 8,
};

typedef enum { BALL, STONE_SHOT, PELLET, FIREFLY, CRESCENT, HEAVY, NEEDLE, GIANT } Shape;

static const char *const shapes[SHOT_SHAPES] = {"shot-ball",    "shot-stone",    "shot-pellet",
                                                "shot-firefly", "shot-crescent", "shot-heavy",
                                                "shot-needle",  "shot-giant"};

static const struct {
    int effect;
    uint32_t rgb;
    const char *ending;
} hues[SHOT_HUES] = {
    {0, GOLD, "-plain"},
    {EFFECT_BURNING, CORAL, "-burning"},
    {EFFECT_FROZEN, ICE, "-frozen"},
    {EFFECT_POISON, LIME, "-poison"},
    {EFFECT_GHOST, LILAC, "-ghost"},
    {EFFECT_WAVE, SKY, "-wave"},
};

static const struct {
    int effect;
    const char *name;
} marks[SHOT_MARKS] = {
    {EFFECT_BOUNCE, "mark-bounce"}, {EFFECT_HOMING, "mark-homing"},
    {EFFECT_SPLIT, "mark-split"},   {EFFECT_RETURN, "mark-return"},
    {EFFECT_SPARK, "mark-spark"},   {EFFECT_EXPLODE, "mark-explode"},
    {EFFECT_STUN, "mark-stun"},     {EFFECT_FEAR, "mark-fear"},
    {EFFECT_PULL, "mark-pull"},     {EFFECT_GROW, "mark-grow"},
    {EFFECT_PARRY, "mark-parry"},   {EFFECT_LINGER, "mark-linger"},
    {EFFECT_MARK, "mark-mark"},     {EFFECT_SKIP, "mark-skip"},
    {EFFECT_SHOVE, "mark-shove"},
};

void shot_art_find(ShotArt *art, const Painter *painter) {
    for (int shape = 0; shape < SHOT_SHAPES; shape++)
        for (int hue = 0; hue < SHOT_HUES; hue++)
            art->bodies[shape][hue] =
                art_variant(painter->app, painter->content, shapes[shape], hues[hue].ending);
    for (int i = 0; i < SHOT_MARKS; i++) art->marks[i] = painter_art(painter, marks[i].name);
    art->enemy = painter_art(painter, "enemy-shot");
}

static int hue_of(int effects, int turn) {
    int found[SHOT_HUES], count = 0;
    for (int i = 0; i < SHOT_HUES; i++)
        if (effects & hues[i].effect) found[count++] = i;
    return count ? found[turn % count] : 0;
}

uint32_t shot_color(int effects, int turn) {
    return hues[hue_of(effects, turn)].rgb;
}

static bool is_large(const Figure *shot) {
    return shot->sprite.role == SPRITE_SHOT && shot->sprite.radius >= LARGE_RADIUS;
}

float shots_opacity(const Cast *cast) {
    int count =
        cast->counts[SPRITE_SHOT] + cast->counts[SPRITE_BEAM] + cast->counts[SPRITE_ORBITER];
    int crowd = wr_clamp(count, FEW_SHOTS, MANY_SHOTS) - FEW_SHOTS;
    return 0.95F - 0.5F * (float)crowd / (MANY_SHOTS - FEW_SHOTS);
}

/* One shot, as it is being drawn. */
typedef struct {
    const Figure *figure;
    const Painter *painter;
    const ShotArt *art;
    float opacity;
    int effects, turn;
} Brush;

static WrColor paint(const Brush *brush, uint32_t rgb, float strength) {
    return wr_faded(wr_rgb(rgb), brush->opacity * strength);
}

static void draw_shape(const Brush *brush, Shape shape, Spot at, float angle, float scale) {
    WrDrawStyle style = {
        .scale = scale, .tint = paint(brush, 0xffffff, 1), .frame = figure_phase(brush->figure)};
    if (shape == NEEDLE || shape == CRESCENT) style.angle = angle * 360 / FULL_TURN;
    painter_loop(brush->painter, brush->art->bodies[shape][hue_of(brush->effects, brush->turn)], at,
                 style);
}

/* Those that are too many to show at once take turns. */
static void draw_marks(const Brush *brush, Spot at) {
    int found[SHOT_MARKS], count = 0;
    for (int i = 0; i < SHOT_MARKS; i++)
        if (brush->effects & marks[i].effect) found[count++] = i;
    int most = brush->opacity < 0.7F ? 1 : MOST_MARKS;
    for (int i = 0; i < wr_min(count, most); i++)
        painter_loop(brush->painter, brush->art->marks[found[(brush->turn / 2 * most + i) % count]],
                     at, (WrDrawStyle){.tint = paint(brush, 0xffffff, 1)});
}

/* What the effects add to any weapon's blow. */
static void draw_effects(const Brush *brush, Spot at, float angle) {
    if (brush->effects & EFFECT_HEAVY) draw_shape(brush, HEAVY, at, angle, ART_SCALE);
    if (brush->effects & EFFECT_PIERCE) draw_shape(brush, NEEDLE, at, angle, ART_SCALE);
    draw_marks(brush, at);
}

static Shape shape_of(const Figure *figure) {
    static const Shape of_form[FORM_COUNT] = {[FORM_CHARGE] = STONE_SHOT,
                                              [FORM_SWING] = CRESCENT,
                                              [FORM_ORBIT] = FIREFLY,
                                              [FORM_SCATTER] = PELLET};
    if (figure->entry && figure->entry->kind == ENTRY_WEAPON)
        return of_form[((const Item *)figure->entry)->form];
    return figure->sprite.role == SPRITE_ORBITER ? FIREFLY : BALL;
}

/* The larger it is, the more shows through it. */
static void draw_large(const Brush *brush, Spot at) {
    const Figure *shot = brush->figure;
    const WrSprite *art = brush->art->bodies[GIANT][0];
    int radius = wr_min(shot->sprite.radius, LARGEST_RADIUS);
    Brush faint = *brush;
    faint.opacity *= fmaxf(0.4F, 0.8F * LARGE_RADIUS / (float)radius);
    if (art) draw_shape(&faint, GIANT, at, 0, 2 * pixels_of(radius) / (float)art->rect.w + 0.2F);
    draw_effects(brush, at, shot->heading);
}

/* A tool, such as the rocket, flies as itself, top first. */
static void draw_shot(const Brush *brush) {
    const Figure *shot = brush->figure;
    Spot at = figure_aloft(shot, brush->painter->blend);
    Shape shape = shape_of(shot);
    if (shot->entry && shot->entry->kind == ENTRY_TOOL) {
        art_draw_centred(
            brush->painter->app, shot->anim.sprite, spot_pixel(at),
            (WrDrawStyle){.scale = ART_SCALE, .angle = shot->heading * 360 / FULL_TURN + 90});
        return;
    }
    if (is_large(shot) && shape != CRESCENT) {
        draw_large(brush, at);
        return;
    }
    if (shape != BALL || !(brush->effects & (EFFECT_HEAVY | EFFECT_PIERCE)))
        draw_shape(brush, shape, at, shot->heading, ART_SCALE);
    draw_effects(brush, at, shot->heading);
}

/* The pieces of one beam join end to end, and each has its marks in the middle. */
static void draw_beam(const Brush *brush) {
    const Sprite *sprite = &brush->figure->sprite;
    Spot from = figure_aloft(brush->figure, 1);
    Spot to = spot_moved(from, pixels_of(sprite->dx), pixels_of(sprite->dy));
    float width = fminf(fmaxf(2 * pixels_of(sprite->radius), 4), TILE_PIXELS);
    float fresh = 1 / (1 + 0.25F * (float)brush->figure->age);
    uint32_t rgb = shot_color(brush->effects, brush->turn);
    painter_stroke(brush->painter, from, to, width, paint(brush, rgb, 0.4F * fresh));
    painter_stroke(brush->painter, from, to, width / 2, paint(brush, rgb, fresh));
    painter_stroke(brush->painter, from, to, 2, paint(brush, WHITE, fresh));
    if (spot_distance(from, to) >= TILE_PIXELS)
        draw_effects(brush, spot_between(from, to, 0.5F), figure_angle(brush->figure));
}

/* The lantern on its chain, and the light that it leaves behind. */
static void draw_swing(const Brush *brush) {
    const Painter *painter = brush->painter;
    const Sprite *sprite = &brush->figure->sprite;
    Spot center = spot_moved(figure_ground(brush->figure, painter->blend), 0, -SWING_HEIGHT);
    float reach =
        fminf(spot_distance((Spot){0, 0}, spot_of(sprite->dx, sprite->dy)), VIEWPORT_HEIGHT);
    float half = (float)wr_min(sprite->radius, 180) * FULL_TURN / 360;
    float start = figure_angle(brush->figure) - half;
    float done = (float)wr_min(sprite->number, 100) / 100;
    float now = start + 2 * half * fminf(1, 0.25F + 1.25F * done);
    uint32_t rgb = shot_color(brush->effects, brush->turn);
    float fading = 1 - done * done * 0.7F;
    painter_arc(painter, (Arc){center, reach, reach * 0.6F, start, now},
                paint(brush, rgb, 0.25F * fading));
    painter_arc(painter, (Arc){center, reach, 8, start + (now - start) / 3, now},
                paint(brush, rgb, 0.6F * fading));
    painter_arc(painter, (Arc){center, reach, 2, start, now}, paint(brush, WHITE, fading));

    Spot lantern = spot_toward(center, now, reach - 8);
    painter_stroke(painter, spot_toward(center, now, 10), lantern, 2, wr_rgb(MIST));
    draw_effects(brush, spot_toward(center, (start + now) / 2, reach - 4), now);
    painter_play(painter, "lantern", lantern, (WrDrawStyle){0});
}

void shots_draw(const Cast *cast, const Painter *painter, const ShotArt *art) {
    Brush brush = {NULL, painter, art, shots_opacity(cast)};
    for (int i = 0; i < cast->count; i++) {
        brush.figure = &cast->figures[i];
        brush.effects = brush.figure->sprite.effects;
        brush.turn = (painter->clock + figure_phase(brush.figure)) / TURN_TICKS;
        switch (brush.figure->sprite.role) {
        case SPRITE_SHOT:
        case SPRITE_ORBITER: draw_shot(&brush); break;
        case SPRITE_BEAM: draw_beam(&brush); break;
        case SPRITE_SWING: draw_swing(&brush); break;
        default: break;
        }
    }
}

void shots_draw_hostile(const Cast *cast, const Painter *painter, const ShotArt *art) {
    for (int i = 0; i < cast->count; i++) {
        const Figure *shot = &cast->figures[i];
        if (shot->sprite.role == SPRITE_ENEMY_SHOT)
            painter_loop(painter, art->enemy, figure_aloft(shot, painter->blend), (WrDrawStyle){0});
    }
}
