/* Perks choose the lines of a volley, and the weapon's form says what goes down each. Every form
 * sends out a Shot, so whatever an item does to shots, it does with any weapon. */
#include "sim/dungeon/actors/weapons.h"

#include "sim/dungeon/actors/deeds.h"
#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/actors/shots.h"
#include "sim/dungeon/run.h"

WrVec weapons_aim(const Run *run, const Player *player, WrVec pointed) {
    bool idle = vec_is_zero(pointed);
    if (!(player->held.buttons & (idle ? BUTTON_AUTOFIRE : BUTTON_ASSIST))) return pointed;
    Search search = {.from = player->at,
                     .range = player->stats.range,
                     .mask = shot_mask(player->stats.effects),
                     .way = wr_vec_resize(pointed, WR_FIX_ONE),
                     .degrees = ASSIST_DEGREES};
    const Enemy *enemy = enemies_find(run, &search);
    return enemy ? vec_toward(player->at, enemy->at, WR_FIX_ONE) : pointed;
}

static void fire_beam(Run *run, const Player *player, Shot shot) {
    shot.beam = true;
    shot.velocity = wr_vec_resize(shot.velocity, player->stats.shot_speed);
    shots_launch(run, shot);
}

static void fire_pellets(Run *run, const Item *weapon, Shot shot) {
    shot.damage = wr_max(shot.damage / weapon->count, 1);
    for (int i = 0; i < weapon->count; i++) {
        int place = (i + 1) / 2 * (i % 2 ? 1 : -1);
        Shot pellet = shot;
        pellet.velocity =
            wr_vec_turn(shot.velocity, place * weapon->spread / wr_max(weapon->count / 2, 1));
        if (i > 0) pellet.life = percent_of(shot.life, PELLET_RANGE_PERCENT);
        pellet.minor |= i > 0;
        shots_launch(run, pellet);
    }
}

static void swing(Run *run, const Player *player, Shot shot, WrVec way) {
    int degrees = player->weapon->spread;
    WrFix reach = SWING_REACH + (shot.effects & EFFECT_HEAVY ? HEAVY_RADIUS : 0);
    Blow blow = {player->seat, shot.damage, shot.effects, way, shot.minor};
    Enemy *enemies = run->enemies.items;
    for (int i = 0, count = run->enemies.count; i < count; i++)
        if (wr_vec_near(enemies[i].at, shot.at, reach + enemies[i].kind->radius) &&
            (vec_faces(shot.at, way, enemies[i].at, degrees) ||
             wr_vec_near(enemies[i].at, shot.at, enemies[i].kind->radius)) &&
            enemy_can_be_hit(&enemies[i])) {
            shot_remember(&shot, &enemies[i]);
            shots_land(run, &enemies[i], blow);
        }
    hazards_sweep(run, shot.at, reach, way, degrees);
    shots_trace(run, (Trace){.owner = player->seat,
                             .source = shot.source,
                             .from = shot.at,
                             .reach = wr_vec_scale(way, reach),
                             .degrees = wr_max(degrees, 1),
                             .effects = shot.effects,
                             .ticks = SWING_TICKS});
    shot.damage = percent_of(shot.damage, CRESCENT_PERCENT);
    shots_launch(run, shot);
}

static void fire_form(Run *run, const Player *player, Shot shot, WrVec way) {
    switch (player->weapon->form) {
    case FORM_BEAM: fire_beam(run, player, shot); break;
    case FORM_SCATTER: fire_pellets(run, player->weapon, shot); break;
    case FORM_SWING: swing(run, player, shot, way); break;
    default: shots_launch(run, shot); break;
    }
}

typedef struct {
    int percent; /* of the player's damage */
    int size;
    WrVec carry;
    bool minor;
} Volley;

static void fire_line(Run *run, const Player *player, Volley volley, int degrees, int percent) {
    WrVec way = wr_vec_turn(player->aim, degrees);
    Shot shot = shot_of(player, &player->weapon->blurb, player->at, way);
    shot.damage = percent_of(player->stats.damage, percent_of(volley.percent, percent));
    shot.size = volley.size;
    shot.minor = volley.minor || degrees != 0;
    if (player->weapon->form != FORM_BEAM) shot.velocity = wr_vec_add(shot.velocity, volley.carry);
    if (player->stats.perks & PERK_TWIN) {
        WrVec aside = wr_vec_scale((WrVec){-way.y, way.x}, TWIN_OFFSET);
        shot.at = wr_vec_add(player->at, aside);
        fire_form(run, player, shot, way);
        shot.at = wr_vec_sub(player->at, aside);
    }
    fire_form(run, player, shot, way);
}

static void fire_volley(Run *run, const Player *player, Volley volley) {
    static const struct {
        int perk, degrees, percent;
    } lines[] = {
        {PERK_MIRROR, 180, 100},
        {PERK_TRIPLE, TRIPLE_DEGREES, SIDE_SHOT_PERCENT},
        {PERK_TRIPLE, -TRIPLE_DEGREES, SIDE_SHOT_PERCENT},
        {PERK_CROSS, 90, 100},
        {PERK_CROSS, -90, 100},
    };
    fire_line(run, player, volley, 0, 100);
    for (int i = 0; i < WR_COUNT(lines); i++)
        if (player->stats.perks & lines[i].perk)
            fire_line(run, player, volley, lines[i].degrees, lines[i].percent);
}

static void fire(Run *run, Player *player, Volley volley) {
    fire_volley(run, player, volley);
    run_emit_for(run, player->seat, EVENT_SHOT, player->weapon->blurb.name, player->at,
                 player->stats.effects);
    if (player->stats.perks & PERK_ECHO && player->echo == 0) player->echo = ECHO_TICKS;
    if (!volley.minor) deeds_trigger(run, player, ON_FIRE, player->at);
}

static void reload(Run *run, Player *player, bool firing, Volley volley) {
    if (player->reload > 0) player->reload -= player->stats.rate;
    if (player->reload > 0) return;
    player->reload = firing ? player->reload + SHOT_RELOAD : 0;
    if (firing) fire(run, player, volley);
}

/* It goes when let go, or by itself when full. An early shot is weaker for the time that it took.
 */
static void charge(Run *run, Player *player, bool firing, Volley volley) {
    enum { EARLY_PERCENT = 80 };
    if (!firing && player->charge == 0) return;
    player->charge = wr_min(player->charge + player->stats.rate, SHOT_RELOAD);
    int percent = player->charge * 100 / SHOT_RELOAD;
    if (percent < (firing ? 100 : LEAST_CHARGE)) return;
    if (percent == 100) run_emit_for(run, player->seat, EVENT_CHARGED, NULL, player->at, 0);
    volley.minor = percent < 100;
    volley.percent = volley.minor ? percent_of(percent, EARLY_PERCENT) : 100;
    volley.size += percent_of(FULL_CHARGE_SIZE - 100, percent);
    player->charge = 0;
    fire(run, player, volley);
}

int weapons_count_orbiters(const Player *player) {
    if (player->weapon->form != FORM_ORBIT || player->health == 0) return 0;
    return player->weapon->count + (player->stats.perks & PERK_TWIN ? 1 : 0);
}

WrVec weapons_orbiter(const Run *run, const Player *player, int index) {
    int degrees =
        run->room_ticks % 360 * ORBIT_DEGREES + index * 360 / weapons_count_orbiters(player);
    return terrain_clamp(run,
                         wr_vec_add(player->at, wr_vec_turn((WrVec){ORBIT_RADIUS, 0}, degrees)));
}

void weapons_step(Run *run, Player *player, bool firing, WrVec moved) {
    const Stats *stats = &player->stats;
    Volley volley = {100, 100,
                     vec_times(wr_vec_limit(moved, stats->speed), SHOT_CARRY_PERCENT, 100)};
    if (player->echo > 0 && --player->echo == 0)
        fire_volley(run, player, (Volley){ECHO_PERCENT, 100, volley.carry, true});
    (player->weapon->form == FORM_CHARGE ? charge : reload)(run, player, firing, volley);

    for (int i = 0; i < weapons_count_orbiters(player); i++)
        enemies_sting(run, weapons_orbiter(run, player, i), ORBITER_RADIUS,
                      (Blow){player->seat, stats->damage, stats->effects});
}
