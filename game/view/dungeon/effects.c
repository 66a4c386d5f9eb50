#include "view/dungeon/effects.h"

#include "view/dungeon/shots.h"

#include <warren/input.h>

#include <math.h>

enum {
    SHAKE_TICKS = 9,
    RUMBLE_MILLISECONDS = 150,
    CHEST_HIGH = 10,
    MOTE_EVERY = 10,
    MOTE_LIFE = 200
};

/* An event as it is being answered. */
typedef struct {
    Effects *effects;
    const Surroundings *around;
    const Event *event;
    Spot ground, chest_high;
    uint32_t rgb; /* of whatever the event names */
} Moment;

static void shake(Effects *effects, int size) {
    if (effects->shake_ticks > 0 && effects->shake > size) return;
    effects->shake = size;
    effects->shake_ticks = SHAKE_TICKS;
}

/* A pad plays only the last strength that it is given, so a tick gives it just the greatest. */
static void rumble(Effects *effects, float strength) {
    effects->rumble = fmaxf(effects->rumble, strength);
}

static void play(Particles *particles, const Surroundings *around, const char *name,
                 Particle particle) {
    particle.art = name ? wr_sheet_find(around->sheet, name) : NULL;
    if (!particle.art) return;
    if (particle.life == 0) particle.life = particle.art->frames * particle.art->ticks;
    particles_add(particles, particle);
}

static void leave_mark(const Moment *moment, const char *name, Spot at, WrColor tint) {
    const Scenery *scenery = moment->around->scenery;
    WrPoint tile = {(int)at.x / TILE_PIXELS, (int)at.y / TILE_PIXELS};
    Tile under = plan_tile(&scenery->plan, tile);
    if (under == TILE_FLOOR || under == TILE_RUBBLE)
        debris_add(&moment->effects->debris[scenery->room],
                   (Mark){wr_sheet_find(moment->around->sheet, name), at, tint});
}

static void scatter(const Moment *moment, const char *name, int count, float reach) {
    Particles *particles = &moment->effects->particles;
    for (int i = 0; i < count; i++) {
        Spot at = particles_near(particles, moment->chest_high, reach);
        int life = wr_rng_range(&particles->rng, 16, 40);
        play(particles, moment->around, name,
             (Particle){.at = at, .velocity = {0, -0.4F}, .life = life});
    }
}

static void shot_ended(const Moment *moment) {
    bool hostile = traits_of(moment->event->name)->role == ROLE_ENEMY_SHOT;
    particles_burst(&moment->effects->particles, moment->chest_high, (Burst){6, 1.8F, 0.05F, 14, 4},
                    hostile ? DANGER : shot_color(moment->event->amount, 0));
}

/* A jagged line of sparks, to the one that the spark has jumped to. */
static void spark_jumped(const Moment *moment) {
    enum { JOINTS = 5, DOTS = 8, JAG = 7 };
    const Figure *target = cast_find(moment->around->cast, moment->event->amount);
    if (!target) return;
    Particles *particles = &moment->effects->particles;
    Spot from = moment->chest_high, end = spot_moved(target->to, 0, -CHEST_HIGH);
    for (int joint = 1; joint <= JOINTS; joint++) {
        Spot to = spot_between(moment->chest_high, end, (float)joint / JOINTS);
        if (joint < JOINTS) to = particles_near(particles, to, JAG);
        for (int dot = 0; dot < DOTS; dot++)
            particles_add(particles, (Particle){.at = spot_between(from, to, (float)dot / DOTS),
                                                .life = 10,
                                                .size = 3,
                                                .rgb = dot % 2 ? WHITE : ICE,
                                                .glow = dot == 0 ? 40 : 0});
        from = to;
    }
}

static void enemy_died(const Moment *moment) {
    Particles *particles = &moment->effects->particles;
    leave_mark(moment, "splat", moment->ground, wr_rgba(moment->rgb, 95));
    if (wr_rng_chance(&particles->rng, 35))
        leave_mark(moment, "bones", particles_near(particles, moment->ground, 6),
                   wr_rgba(WHITE, 170));
}

static void boss_died(const Moment *moment) {
    Particles *particles = &moment->effects->particles;
    scatter(moment, "blast", 7, 30);
    scatter(moment, "twinkle", 12, 56);
    for (int i = 0; i < 7; i++)
        leave_mark(moment, i < 5 ? "splat" : "bones", particles_near(particles, moment->ground, 30),
                   wr_rgba(i < 5 ? moment->rgb : WHITE, 130));
}

/* A ring of dust, as wide as the blow. */
static void enemy_landed(const Moment *moment) {
    int radius = wr_clamp(moment->event->amount, FRAME_UNIT / 2, 3 * FRAME_UNIT);
    Burst ring = {radius / 3, pixels_of(radius) / 6, -0.02F, 26, 6};
    particles_burst(&moment->effects->particles, moment->ground, ring,
                    moment->around->scenery->plan.theme->dust);
    if (radius >= FRAME_UNIT) shake(moment->effects, 3);
}

/* Shots that explode do so three times a second, and get a small blast that shakes nothing. */
static void explosion(const Moment *moment) {
    Particles *particles = &moment->effects->particles;
    bool small = traits_of(moment->event->name)->role == ROLE_SHOT;
    play(particles, moment->around, small ? "blast" : "explosion",
         (Particle){.at = moment->ground, .rgb = GOLD, .behind = small, .glow = small ? 70 : 220});
    if (small) return;
    particles_burst(particles, moment->ground, (Burst){28, 8, 0.04F, 36, 5}, AMBER);
    leave_mark(moment, "scorch", moment->ground, (WrColor){0});
    shake(moment->effects, 4);
    rumble(moment->effects, 1);
}

static void player_hurt(const Moment *moment) {
    moment->effects->hurt_ticks = HURT_TICKS;
}

/* What was taken, or what was lacking, floats up. */
static void float_icon(const Moment *moment) {
    Particle icon = {.at = spot_moved(moment->ground, 0, -2 * CHEST_HIGH),
                     .velocity = {0, -2},
                     .drag = 0.1F,
                     .life = 28};
    play(&moment->effects->particles, moment->around, moment->event->name, icon);
}

static void glitter(const Moment *moment) {
    scatter(moment, "twinkle", 7, 22);
}

static void item_taken(const Moment *moment) {
    glitter(moment);
    float_icon(moment);
}

static void doors_moved(const Moment *moment) {
    const Scenery *scenery = moment->around->scenery;
    for (int i = 0; i < scenery->door_count; i++)
        if (scenery->doors[i].tile != TILE_DOOR_HIDDEN)
            particles_burst(&moment->effects->particles, scenery->doors[i].at,
                            (Burst){10, 2.6F, 0, 26, 5}, MIST);
}

static void footstep(const Moment *moment) {
    particles_burst(&moment->effects->particles, spot_moved(moment->ground, 0, 8),
                    (Burst){2, 0.6F, -0.03F, 20, 4}, moment->around->scenery->plan.theme->dust);
}

static void lost(const Moment *moment) {
    Particle ghost = {.at = moment->ground, .velocity = {0, -0.7F}, .life = 90};
    play(&moment->effects->particles, moment->around, "ghost-veil", ghost);
}

static const struct {
    Burst burst;
    uint32_t rgb;       /* of the burst; the colour of what the event names */
    const char *played; /* a sprite, once through */
    int shake;          /* in pixels */
    float rumble;
    void (*more)(const Moment *moment);
} reactions[EVENT_COUNT] = {
    [EVENT_SHOT_ENDED] = {.more = shot_ended},
    [EVENT_SHOT_BOUNCED] = {{4, 1.5F, 0, 10, 3}, CREAM},
    [EVENT_SPARK_JUMPED] = {.more = spark_jumped},
    [EVENT_ENEMY_HIT] = {{5, 2.8F, 0.12F, 20, 4}},
    [EVENT_ENEMY_DIED] = {{14, 3.8F, 0.1F, 30, 6},
                          .played = "poof",
                          .rumble = 0.2F,
                          .more = enemy_died},
    [EVENT_ENEMY_SPAWNED] = {{8, 2, 0, 18, 4}},
    [EVENT_ENEMY_LANDED] = {.more = enemy_landed},
    [EVENT_BOSS_APPEARED] = {.shake = 3, .rumble = 0.6F},
    [EVENT_BOSS_ENRAGED] = {{36, 7, 0, 36, 6}, RED, .shake = 4, .rumble = 0.8F},
    [EVENT_BOSS_DIED] =
        {{56, 8, 0.06F, 60, 8}, .played = "explosion", .shake = 4, .rumble = 1, .more = boss_died},
    [EVENT_PLAYER_HURT] =
        {{14, 3.6F, 0.1F, 26, 5}, RED, .shake = 3, .rumble = 0.7F, .more = player_hurt},
    [EVENT_EXPLOSION] = {.more = explosion},
    [EVENT_ROCK_BROKEN] = {{12, 3.6F, 0.16F, 30, 6}, MIST},
    [EVENT_PICKED_UP] = {{8, 2.2F, -0.04F, 18, 3}, .played = "twinkle"},
    [EVENT_ITEM_TAKEN] = {{24, 4.5F, -0.03F, 36, 4}, CREAM, .rumble = 0.3F, .more = item_taken},
    [EVENT_BOUGHT] = {{8, 2.4F, 0.1F, 22, 4}, GOLD},
    [EVENT_REFUSED] = {.more = float_icon},
    [EVENT_CHEST_OPENED] = {{12, 3, 0.08F, 24, 4}, GOLD, .more = glitter},
    [EVENT_DOORS_SHUT] = {.shake = 2, .rumble = 0.25F, .more = doors_moved},
    [EVENT_DOOR_UNLOCKED] = {{12, 2.8F, 0.1F, 24, 4}, GOLD, .played = "twinkle"},
    [EVENT_SECRET_FOUND] = {{16, 4, 0.12F, 32, 6}, MIST, .more = glitter},
    [EVENT_ROOM_CLEARED] = {.more = doors_moved},
    [EVENT_FOOTSTEP] = {.more = footstep},
    [EVENT_WON] = {{48, 7, 0, 60, 5}, CREAM, .rumble = 0.5F},
    [EVENT_LOST] =
        {{28, 4.5F, -0.04F, 50, 5}, AMBER, .played = "poof", .shake = 4, .rumble = 1, .more = lost},
};

void effects_react(Effects *effects, const Surroundings *around, const Event *event) {
    Spot ground = spot_of(event->x, event->y);
    Moment moment = {effects,
                     around,
                     event,
                     ground,
                     spot_moved(ground, 0, -CHEST_HIGH),
                     traits_of(event->name)->rgb};
    int kind = event->kind;
    particles_burst(&effects->particles, moment.chest_high, reactions[kind].burst,
                    reactions[kind].rgb ? reactions[kind].rgb : moment.rgb);
    if (reactions[kind].played)
        play(&effects->particles, around, reactions[kind].played,
             (Particle){.at = moment.chest_high});
    if (reactions[kind].shake) shake(effects, reactions[kind].shake);
    rumble(effects, reactions[kind].rumble);
    if (reactions[kind].more) reactions[kind].more(&moment);
}

/* A speck that drifts up from somewhere near a figure. */
static void shed(Particles *particles, const Figure *figure, float reach, uint32_t rgb) {
    Spot at = particles_near(particles, figure_aloft(figure, 0), reach);
    if (figure->role != ROLE_SHOT) at.y -= CHEST_HIGH;
    particles_add(particles,
                  (Particle){.at = at, .gravity = -0.03F, .life = 16, .size = 4, .rgb = rgb});
}

static void leave_trail(Particles *particles, const Surroundings *around, const Figure *figure) {
    const Sprite *sprite = &figure->sprite;
    int turn = figure->age / 2;
    if (!figure->art || figure->age % 2) return;
    if (figure->role == ROLE_SHOT) shed(particles, figure, 2, shot_color(sprite->effects, turn));
    if (figure->role == ROLE_LIT_BOMB) shed(particles, figure, 3, AMBER);
    if (figure->role == ROLE_ITEM && turn % 8 == 0) shed(particles, figure, 16, CREAM);
    if (figure->role != ROLE_CREATURE) return;

    float reach = (float)figure->art->rect.w * 0.8F;
    if (sprite->look & (LOOK_BURNING | LOOK_POISON | LOOK_FROZEN))
        shed(particles, figure, reach, shot_color(sprite->look, turn));
    if (sprite->look & LOOK_ENRAGED) shed(particles, figure, reach, RED);
    bool rushing = fabsf(figure->to.x - figure->from.x) + fabsf(figure->to.y - figure->from.y) > 3;
    if (sprite->pose == POSE_HIDDEN || (rushing && sprite->height == 0))
        particles_burst(particles, spot_moved(figure->from, 0, 6), (Burst){2, 1.4F, 0, 20, 6},
                        around->scenery->plan.theme->dust);
}

static void add_mote(Particles *particles, const RoomPlan *plan) {
    Spot at = {plan->width * TILE_PIXELS / 2.0F, plan->height * TILE_PIXELS / 2.0F};
    at.x *= 1 + particles_random(particles);
    at.y *= 1 + particles_random(particles);
    Spot drift = {particles_random(particles) / 6, -plan->theme->mote_rise};
    particles_add(
        particles,
        (Particle){
            .at = at, .velocity = drift, .life = MOTE_LIFE, .size = 2, .rgb = plan->theme->mote});
}

void effects_tick(Effects *effects, const Surroundings *around) {
    Particles *particles = &effects->particles;
    particles_tick(particles);
    for (int i = 0; i < around->cast->count; i++)
        leave_trail(particles, around, &around->cast->figures[i]);
    if (around->clock % MOTE_EVERY == 0) add_mote(particles, &around->scenery->plan);

    if (effects->rumble > 0 && around->options->rumble)
        wr_input_rumble(around->app, effects->rumble, RUMBLE_MILLISECONDS);
    effects->rumble = 0;

    effects->hurt_ticks = wr_max(effects->hurt_ticks - 1, 0);
    int reach = (effects->shake * effects->shake_ticks + SHAKE_TICKS - 1) / SHAKE_TICKS;
    effects->jolt.x = effects->shake_ticks % 2 ? reach : -reach;
    effects->jolt.y = wr_rng_range(&particles->rng, -reach, reach);
    effects->shake_ticks = wr_max(effects->shake_ticks - 1, 0);
}

void effects_celebrate(Effects *effects, const Surroundings *around, Spot player) {
    static const uint32_t colors[] = {GOLD, ICE, LIME, CORAL, CREAM, LILAC};
    enum { EVERY = 7, REACH = 110 };
    if (around->clock % EVERY) return;
    Spot at = particles_near(&effects->particles, player, REACH);
    particles_burst(&effects->particles, at, (Burst){20, 4, 0.03F, 50, 5},
                    colors[around->clock / EVERY % WR_COUNT(colors)]);
    play(&effects->particles, around, "twinkle", (Particle){.at = at});
}
