#include "view/dungeon/trails.h"

#include "view/dungeon/shots.h"

enum { CHEST_HIGH = 10, MOTE_EVERY = 10, MOTE_LIFE = 200, RUSHING = 3 };

/* A speck that drifts up from somewhere near a figure. */
static void shed(WrParticles *particles, const Figure *figure, float reach, uint32_t rgb) {
    Spot at = figure_aloft(figure, 0);
    if (figure->sprite.role != SPRITE_SHOT) at.y -= CHEST_HIGH;
    WrEmitter speck = {.radius = reach,
                       .gravity = -0.03F,
                       .life = 16,
                       .size = 4,
                       .color = wr_rgb(rgb),
                       .shrink = true};
    wr_particles_emit(particles, &speck, at.x, at.y);
}

static void creature_trail(Effects *effects, const Surroundings *around, const Figure *figure) {
    const Sprite *sprite = &figure->sprite;
    float reach = figure->anim.sprite ? (float)figure->anim.sprite->rect.w : 0;
    int ailments = (sprite->look & LOOK_BURNING ? EFFECT_BURNING : 0) |
                   (sprite->look & LOOK_POISON ? EFFECT_POISON : 0) |
                   (sprite->look & LOOK_FROZEN ? EFFECT_FROZEN : 0);
    if (ailments) shed(effects->front, figure, reach, shot_color(ailments, figure->age / 2));
    if (sprite->look & LOOK_ENRAGED) shed(effects->front, figure, reach, RED);
    bool rushing = sprite->height == 0 && spot_distance(figure->from, figure->to) > RUSHING;
    if (sprite->pose == POSE_HIDDEN || rushing)
        effects_burst(effects->behind, spot_moved(figure->from, 0, 6), (Burst){2, 1.4F, 0, 20, 6},
                      around->scenery->plan.look.dust);
}

/* Among many shots, none leaves anything. */
static void shot_trail(Effects *effects, const Surroundings *around, const Figure *figure) {
    if (shots_opacity(around->cast) < 0.8F) return;
    shed(effects->behind, figure, 2, shot_color(figure->sprite.effects, figure->age / 2));
}

static void add_mote(Effects *effects, const RoomPlan *plan) {
    float rise = (float)plan->look.mote_rise / 100;
    WrEmitter mote = {.life = MOTE_LIFE,
                      .speed = rise < 0 ? -rise : rise,
                      .angle = rise < 0 ? 90 : -90,
                      .spread = 50,
                      .color = wr_rgb(plan->look.mote),
                      .shrink = true};
    int x = wr_rng_range(&effects->rng, 0, plan->width * TILE_PIXELS);
    int y = wr_rng_range(&effects->rng, 0, plan->height * TILE_PIXELS);
    wr_particles_emit(effects->front, &mote, (float)x, (float)y);
}

void trails_tick(Effects *effects, const Surroundings *around) {
    const Cast *cast = around->cast;
    for (const Figure *figure = cast->figures; figure < cast->figures + cast->count; figure++) {
        if (figure->age % 2) continue;
        uint32_t aura = figure->sprite.look & LOOK_CURSED ? VIOLET : CREAM;
        switch (figure->sprite.role) {
        case SPRITE_CREATURE: creature_trail(effects, around, figure); break;
        case SPRITE_SHOT: shot_trail(effects, around, figure); break;
        case SPRITE_BOMB: shed(effects->front, figure, 3, AMBER); break;
        case SPRITE_OFFER:
            if (figure->age % (aura == VIOLET ? 4 : 16) == 0)
                shed(effects->front, figure, 16, aura);
            break;
        default: break;
        }
    }
    if (around->painter->clock % MOTE_EVERY == 0 && !around->painter->options->high_contrast)
        add_mote(effects, &around->scenery->plan);
}
