#include "view/dungeon/effects.h"

#include "view/dungeon/shots.h"

#include <warren/seat.h>

#include <math.h>
#include <string.h>

enum {
    MOST_PARTICLES = 384,
    SHAKE_TICKS = 9,
    RUMBLE_MILLISECONDS = 150,
    CHEST_HIGH = 10,
    WIDEST_WAVE = 8 * FRAME_UNIT,
};

bool effects_open(Effects *effects, WrApp *app, uint64_t seed) {
    effects->rng = wr_rng_stream(seed, 0, 0);
    effects->front = wr_particles_new(app, MOST_PARTICLES);
    effects->behind = wr_particles_new(app, MOST_PARTICLES);
    return effects->front && effects->behind;
}

void effects_close(Effects *effects) {
    wr_particles_free(effects->front);
    wr_particles_free(effects->behind);
}

void effects_burst(WrParticles *particles, Spot at, Burst burst, uint32_t rgb) {
    if (burst.count == 0) return;
    WrEmitter emitter = {.count = (float)burst.count,
                         .life = burst.life,
                         .speed = burst.speed,
                         .vary = 0.5F,
                         .gravity = burst.gravity,
                         .drag = 0.09F,
                         .size = (float)burst.size,
                         .color = wr_rgb(rgb),
                         .shrink = true};
    wr_particles_emit(particles, &emitter, at.x, at.y);
}

/* An event as it is being answered. */
typedef struct {
    Effects *effects;
    const Surroundings *around;
    const Event *event;
    Spot ground, chest_high;
    const Blurb *entry; /* of whatever the event names, or NULL */
    uint32_t rgb;
} Moment;

static void shake(Effects *effects, int size, float rumble) {
    effects->shake = wr_max(effects->shake, size);
    for (int seat = 0; seat < FRAME_PLAYERS; seat++)
        effects->rumble[seat] = fmaxf(effects->rumble[seat], rumble);
}

/* A sprite, once through. With flashes off it is NAME-calm, if there is one, and gives no light. */
static void play(WrParticles *particles, const Painter *painter, const char *name, Spot at,
                 WrEmitter emitter) {
    if (!painter->options->flashes) {
        emitter.sprite = art_variant(painter->app, painter->content, name, "-calm");
        emitter.glow = 0;
    }
    if (!emitter.sprite) emitter.sprite = painter_art(painter, name);
    if (emitter.size == 0) emitter.size = ART_SCALE;
    if (emitter.sprite) wr_particles_emit(particles, &emitter, at.x, at.y);
}

static Spot somewhere_near(Effects *effects, Spot at, int reach) {
    at.x += (float)wr_rng_range(&effects->rng, -reach, reach);
    at.y += (float)wr_rng_range(&effects->rng, -reach, reach);
    return at;
}

static void leave_mark(const Moment *moment, const char *name, int reach, WrColor tint) {
    const Scenery *scenery = moment->around->scenery;
    Spot at = somewhere_near(moment->effects, moment->ground, reach);
    if (plan_is_ground(&scenery->plan, (WrPoint){(int)at.x / TILE_PIXELS, (int)at.y / TILE_PIXELS}))
        debris_add(&moment->effects->debris[scenery->room],
                   (Mark){painter_art(moment->around->painter, name), at, tint});
}

static void scatter(const Moment *moment, const char *name, int count, float reach) {
    play(moment->effects->front, moment->around->painter, name, moment->chest_high,
         (WrEmitter){
             .count = (float)count, .radius = reach, .life = 40, .vary = 0.6F, .gravity = -0.02F});
}

static bool names(const Event *event, const char *name) {
    return event->name && strcmp(event->name, name) == 0;
}

static void shot_ended(const Moment *moment) {
    bool hostile = names(moment->event, "enemy-shot");
    effects_burst(moment->effects->behind, moment->chest_high, (Burst){4, 1.8F, 0.05F, 14, 4},
                  hostile ? MIST : shot_color(moment->event->amount, 0));
}

/* A jagged line of sparks, to the one that the spark has jumped to. */
static void spark_jumped(const Moment *moment) {
    enum { JOINTS = 5, DOTS = 8, JAG = 7 };
    const Figure *target = cast_find(moment->around->cast, moment->event->amount);
    if (!target) return;
    bool flashes = moment->around->painter->options->flashes;
    Spot from = moment->chest_high, end = spot_moved(target->to, 0, -CHEST_HIGH);
    for (int joint = 1; joint <= JOINTS; joint++) {
        Spot to = spot_between(moment->chest_high, end, (float)joint / JOINTS);
        if (joint < JOINTS) to = somewhere_near(moment->effects, to, JAG);
        for (int dot = 0; dot < DOTS; dot++) {
            Spot at = spot_between(from, to, (float)dot / DOTS);
            WrEmitter spark = {.life = 10,
                               .size = 3,
                               .shrink = true,
                               .color = wr_rgb(!flashes  ? SKY
                                               : dot % 2 ? WHITE
                                                         : ICE)};
            wr_particles_emit(moment->effects->behind, &spark, at.x, at.y);
        }
        from = to;
    }
}

static void enemy_died(const Moment *moment) {
    leave_mark(moment, "splat", 0, wr_rgba(moment->rgb, 95));
    if (wr_rng_chance(&moment->effects->rng, 35))
        leave_mark(moment, "bones", 6, wr_rgba(WHITE, 170));
}

static void boss_died(const Moment *moment) {
    scatter(moment, "blast", 7, 36);
    scatter(moment, "twinkle", 12, 64);
    for (int i = 0; i < 7; i++)
        leave_mark(moment, i < 5 ? "splat" : "bones", 30,
                   wr_rgba(i < 5 ? moment->rgb : WHITE, 130));
}

static uint32_t dust_of(const Moment *moment) {
    return moment->around->scenery->plan.look.dust;
}

/* A ring of dust, as wide as the blow. */
static void enemy_landed(const Moment *moment) {
    int radius = wr_clamp(moment->event->amount, FRAME_UNIT / 2, 3 * FRAME_UNIT);
    Burst ring = {radius / 3, pixels_of(radius) / 6, -0.02F, 26, 6};
    effects_burst(moment->effects->front, moment->ground, ring, dust_of(moment));
    if (radius >= FRAME_UNIT) shake(moment->effects, 3, 0);
}

/* A bomb's or an enemy's. Shots and items make theirs many times a second, so those are faint, and
 * shake nothing. */
static void explosion(const Moment *moment) {
    Effects *effects = moment->effects;
    const Painter *painter = moment->around->painter;
    if (!names(moment->event, "lit-bomb") && !(moment->entry && moment->entry->voice)) {
        bool wide = moment->event->amount > FRAME_UNIT * 5 / 4;
        play(effects->behind, painter, wide ? "explosion" : "blast", moment->ground,
             (WrEmitter){.color = wr_rgba(0xffffff, 150)});
        return;
    }
    float size = moment->event->amount > 2 * FRAME_UNIT ? 3 : ART_SCALE;
    play(effects->front, painter, "explosion", moment->ground,
         (WrEmitter){.size = size, .glow = 220});
    effects_burst(effects->front, moment->ground, (Burst){28, 8, 0.04F, 36, 5}, AMBER);
    leave_mark(moment, "scorch", 0, (WrColor){0});
    shake(effects, 4, 1);
}

static void player_hurt(const Moment *moment) {
    moment->effects->hurt_ticks = HURT_TICKS;
}

/* What was taken, used or lacking floats up. */
static void float_icon(const Moment *moment) {
    const char *name = moment->entry ? moment->entry->sprite : moment->event->name;
    WrEmitter icon = {.speed = 2, .angle = -90, .spread = wr_exact(0), .drag = 0.1F, .life = 28};
    if (name)
        play(moment->effects->front, moment->around->painter, name,
             spot_moved(moment->ground, 0, -2 * CHEST_HIGH), icon);
}

static void glitter(const Moment *moment) {
    scatter(moment, "twinkle", 7, 26);
}

static void item_taken(const Moment *moment) {
    glitter(moment);
    float_icon(moment);
}

/* A ring that spreads as far as `radius` in the frame's units. */
static void send_wave(const Moment *moment, int radius, uint32_t rgb) {
    const WrSprite *wave = painter_art(moment->around->painter, "wave");
    if (!wave || radius <= 0) return;
    float size = 2 * pixels_of(wr_min(radius, WIDEST_WAVE)) / (float)wave->rect.w;
    play(moment->effects->behind, moment->around->painter, "wave", moment->ground,
         (WrEmitter){.size = size, .color = wr_rgba(rgb, 170), .fade = true});
}

static void deed(const Moment *moment) {
    send_wave(moment, moment->event->amount, moment->rgb);
}

static void tool_used(const Moment *moment) {
    deed(moment);
    float_icon(moment);
}

static void fanfare(const Moment *moment) {
    send_wave(moment, 4 * FRAME_UNIT, GOLD);
    scatter(moment, "twinkle", 12, 56);
}

static void doors_moved(const Moment *moment) {
    const Scenery *scenery = moment->around->scenery;
    for (int i = 0; i < scenery->door_count; i++)
        if (scenery->doors[i].tile != TILE_DOOR_HIDDEN)
            effects_burst(moment->effects->front, scenery->doors[i].at, (Burst){10, 2.6F, 0, 26, 5},
                          MIST);
}

static void footstep(const Moment *moment) {
    bool hop = moment->event->kind == EVENT_HOPPED;
    effects_burst(moment->effects->behind, spot_moved(moment->ground, 0, 8),
                  hop ? (Burst){8, 1.8F, -0.02F, 22, 6} : (Burst){2, 0.6F, -0.03F, 20, 4},
                  dust_of(moment));
}

static void mended(const Moment *moment) {
    scatter(moment, "plus", 3, 14);
}

static void give_up_ghost(const Moment *moment) {
    play(moment->effects->front, moment->around->painter, "ghost-veil", moment->ground,
         (WrEmitter){.speed = 0.7F, .angle = -90, .spread = wr_exact(0), .life = 90, .fade = true});
}

static const struct {
    Burst burst;
    uint32_t rgb;       /* of the burst; the colour of what the event names */
    const char *played; /* a sprite, once through */
    int shake;          /* in pixels */
    float rumble;       /* of both players' pads */
    float own_rumble;   /* of the one's whom it concerns */
    void (*more)(const Moment *moment);
} reactions[EVENT_COUNT] = {
    [EVENT_SHOT_ENDED] = {.more = shot_ended},
    [EVENT_SHOT_BOUNCED] = {{3, 1.5F, 0, 10, 3}, CREAM},
    [EVENT_SPARK_JUMPED] = {.more = spark_jumped},
    [EVENT_ENEMY_HIT] = {{4, 2.8F, 0.12F, 20, 4}},
    [EVENT_ENEMY_DIED] = {{14, 3.8F, 0.1F, 30, 6},
                          .played = "poof",
                          .own_rumble = 0.2F,
                          .more = enemy_died},
    [EVENT_ENEMY_SPAWNED] = {{8, 2, 0, 18, 4}},
    [EVENT_ENEMY_LANDED] = {.more = enemy_landed},
    [EVENT_BOSS_APPEARED] = {.shake = 3, .rumble = 0.6F},
    [EVENT_BOSS_ENRAGED] = {{36, 7, 0, 36, 6}, RED, .shake = 4, .rumble = 0.8F},
    [EVENT_BOSS_DIED] =
        {{56, 8, 0.06F, 60, 8}, .played = "explosion", .shake = 4, .rumble = 1, .more = boss_died},
    [EVENT_PLAYER_HURT] =
        {{14, 3.6F, 0.1F, 26, 5}, RED, .shake = 3, .own_rumble = 0.7F, .more = player_hurt},
    [EVENT_EXPLOSION] = {.more = explosion},
    [EVENT_ROCK_BROKEN] = {{12, 3.6F, 0.16F, 30, 6}, MIST},
    [EVENT_PICKED_UP] = {{8, 2.2F, -0.04F, 18, 3}, CREAM, .played = "twinkle"},
    [EVENT_ITEM_TAKEN] = {{24, 4.5F, -0.03F, 36, 4}, CREAM, .own_rumble = 0.3F, .more = item_taken},
    [EVENT_BOUGHT] = {{8, 2.4F, 0.1F, 22, 4}, GOLD},
    [EVENT_REFUSED] = {.more = float_icon},
    [EVENT_CHEST_OPENED] = {{12, 3, 0.08F, 24, 4}, GOLD, .more = glitter},
    [EVENT_DOORS_SHUT] = {.shake = 2, .rumble = 0.25F, .more = doors_moved},
    [EVENT_DOOR_UNLOCKED] = {{12, 2.8F, 0.1F, 24, 4}, GOLD, .played = "twinkle"},
    [EVENT_SECRET_FOUND] = {{16, 4, 0.12F, 32, 6}, MIST, .more = glitter},
    [EVENT_ROOM_CLEARED] = {.more = doors_moved},
    [EVENT_FOOTSTEP] = {.more = footstep},
    [EVENT_WON] = {{48, 7, 0, 60, 5}, CREAM, .rumble = 0.5F},
    [EVENT_LOST] = {{28, 4.5F, -0.04F, 50, 5},
                    AMBER,
                    .played = "poof",
                    .shake = 4,
                    .rumble = 1,
                    .more = give_up_ghost},
    [EVENT_HOPPED] = {.more = footstep},
    [EVENT_CHARGED] = {{6, 2, 0, 14, 3}, CREAM, .own_rumble = 0.15F},
    [EVENT_TOOL_USED] = {{10, 3, -0.03F, 22, 4}, .own_rumble = 0.3F, .more = tool_used},
    [EVENT_DEED] = {.more = deed},
    [EVENT_PAIR_MADE] = {{32, 6, -0.02F, 44, 5}, ICE, .own_rumble = 0.5F, .more = fanfare},
    [EVENT_LAMP_LIT] = {{40, 6, -0.06F, 56, 5}, GOLD, .rumble = 0.5F, .more = fanfare},
    [EVENT_SACRIFICED] = {{24, 3.6F, -0.08F, 44, 6}, RED, .shake = 2, .own_rumble = 0.6F},
    [EVENT_CHALLENGE_STARTED] = {.shake = 3, .rumble = 0.5F, .more = fanfare},
    [EVENT_CHALLENGE_WON] = {{24, 5, 0.04F, 40, 5}, GOLD, .more = glitter},
    [EVENT_FLAWLESS] = {.more = fanfare},
    [EVENT_REROLLED] = {{12, 3, 0, 22, 4}, LILAC, .played = "poof"},
    [EVENT_BLOCKED] = {{5, 3, 0, 10, 3}, BONE, .played = "twinkle"},
    [EVENT_ENEMY_MENDED] = {.more = mended},
    [EVENT_STOLEN] = {{8, 3, 0.14F, 24, 4}, GOLD, .own_rumble = 0.3F},
    [EVENT_PLAYER_JOINED] = {{16, 3.6F, -0.03F, 30, 4}, ICE, .played = "poof", .own_rumble = 0.4F},
    [EVENT_PLAYER_LEFT] = {.played = "poof"},
    [EVENT_PLAYER_FELL] =
        {{20, 4, -0.04F, 40, 5}, AMBER, .shake = 3, .own_rumble = 1, .more = give_up_ghost},
    [EVENT_PLAYER_ROSE] = {{16, 3, -0.08F, 36, 4}, CREAM, .own_rumble = 0.3F, .more = glitter},
};

void effects_react(Effects *effects, const Surroundings *around, const Event *event) {
    Spot ground = spot_of(event->x, event->y);
    const Blurb *entry = content_entry(around->painter->content, event->name);
    Moment moment = {effects,
                     around,
                     event,
                     ground,
                     spot_moved(ground, 0, -CHEST_HIGH),
                     entry,
                     entry ? entry->rgb : BONE};
    int kind = event->kind;
    effects_burst(effects->front, moment.chest_high, reactions[kind].burst,
                  reactions[kind].rgb ? reactions[kind].rgb : moment.rgb);
    if (reactions[kind].played)
        play(effects->front, around->painter, reactions[kind].played, moment.chest_high,
             (WrEmitter){0});
    shake(effects, reactions[kind].shake, reactions[kind].rumble);
    effects->rumble[event->owner] =
        fmaxf(effects->rumble[event->owner], reactions[kind].own_rumble);
    if (reactions[kind].more) reactions[kind].more(&moment);
}

void effects_tick(Effects *effects, const Surroundings *around, WrCamera *camera) {
    WrApp *app = around->painter->app;
    const ViewOptions *options = around->painter->options;
    wr_particles_tick(effects->front);
    wr_particles_tick(effects->behind);
    effects->hurt_ticks = wr_max(effects->hurt_ticks - 1, 0);

    if (effects->shake > 0 && options->shake)
        wr_camera_shake(app, camera, effects->shake, SHAKE_TICKS);
    effects->shake = 0;
    for (int seat = 0; seat < FRAME_PLAYERS; seat++) {
        if (effects->rumble[seat] > 0 && options->rumble)
            wr_seat_rumble(app, seat, effects->rumble[seat], RUMBLE_MILLISECONDS);
        effects->rumble[seat] = 0;
    }
}

void effects_celebrate(Effects *effects, const Surroundings *around, Spot player) {
    static const uint32_t colors[] = {GOLD, ICE, LIME, CORAL, CREAM, LILAC};
    enum { EVERY = 7, REACH = 110 };
    int clock = around->painter->clock;
    if (clock % EVERY) return;
    Spot at = somewhere_near(effects, player, REACH);
    effects_burst(effects->front, at, (Burst){20, 4, 0.03F, 50, 5},
                  colors[clock / EVERY % WR_COUNT(colors)]);
    play(effects->front, around->painter, "twinkle", at, (WrEmitter){0});
}
