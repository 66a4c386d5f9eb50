/* How the autoplayer keeps out of harm. It supposes that whatever it has noticed will keep going
 * straight, tries each way of walking for a third of a second, and takes the safest that is
 * nearest to its intent. */
#include "sim/dungeon/actors/attacks.h"
#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/actors/patches.h"
#include "sim/dungeon/autoplay/autoplay.h"

enum {
    REACTION_TICKS = 14, /* before it notices anything new */
    GLANCE_TICKS = 20,   /* for each of these, its eyes may be on its target alone */
    LAPSE_PERCENT = 25,
    NERVE_TICKS = 40 * SECOND, /* in a fight this long, it starts to take more chances */

    SAMPLES = 6,
    SAMPLE_TICKS = 4,
    HORIZON = SAMPLES * SAMPLE_TICKS,
    SPIKE_SAMPLES = 2,
    MOST_THREATS = 64,
    SHOT_MARGIN = TILES(18),
    BODY_MARGIN = TILES(55),

    /* Danger is how deep a threat comes, in FRAME_UNITs, times how soon. */
    SPIKE_DANGER = 150,
    DETOUR_COST = 16, /* for each unit between a way and the intent */
    SWERVE_COST = 10, /* and between it and the way it is going */
};

typedef struct {
    WrVec at, velocity;
    WrFix radius;
    int delay; /* ticks until it moves */
} Threat;

typedef struct {
    const Player *player;
    bool spikes; /* false when the only way lies over them */
    int count;
    Threat list[MOST_THREATS];
} Threats;

static void notice(Threats *threats, Threat threat) {
    WrFix closing = (threats->player->stats.speed + wr_vec_length(threat.velocity)) * HORIZON;
    if (threats->count < MOST_THREATS &&
        wr_vec_near(threat.at, threats->player->at, threat.radius + closing))
        threats->list[threats->count++] = threat;
}

static void notice_enemy(Threats *threats, const Enemy *enemy) {
    if (enemy_is_away(enemy) || enemy->kind->traits & TRAIT_THIEF) return;
    Threat threat = {enemy->at, enemy->velocity, enemy->kind->radius + PLAYER_HURT + BODY_MARGIN};
    const Attack *attack = enemy->state == STATE_WINDUP ? enemy_attack(enemy) : NULL;
    if (attack && patterns[attack->pattern].keeps_its_line &&
        attack->windup - enemy->timer >= REACTION_TICKS) {
        threat.velocity = wr_vec_scale(enemy->heading, attack->rush);
        threat.delay = enemy->timer / 2;
    }
    notice(threats, threat);
}

/* A fixed function of the clock, so the same state always gives the same command. */
static bool in_a_lapse(const Run *run, const Player *player) {
    if (!run->fighting) return false;
    WrRng rng = wr_rng_stream(0, (uint32_t)player->seat, (uint32_t)(run->ticks / GLANCE_TICKS));
    return wr_rng_chance(&rng, LAPSE_PERCENT + run->room_ticks / NERVE_TICKS * 5);
}

static void notice_all(Threats *threats, const Run *run) {
    threats->count = 0;
    if (in_a_lapse(run, threats->player)) return;
    const Enemy *enemies = run->enemies.items;
    for (int i = 0; i < run->enemies.count; i++) notice_enemy(threats, &enemies[i]);

    const Strike *strikes = run->strikes.items;
    for (int i = 0; i < run->strikes.count; i++)
        if (strikes[i].age >= REACTION_TICKS && run->fighting)
            notice(threats, (Threat){strikes[i].at, .radius = strikes[i].radius + BODY_MARGIN});

    const Patch *patches = run->patches.items;
    for (const Patch *patch = patches; patch < patches + run->patches.count; patch++)
        if (patch->owner == NOBODY && patch->kind->damage > 0 && patch->age >= REACTION_TICKS)
            notice(threats, (Threat){patch->at, wr_vec_scale(patch->way, patch->kind->roams),
                                     patch->kind->radius + SHOT_MARGIN});

    const EnemyShot *shots = run->enemy_shots.items;
    WrFix radius = ENEMY_SHOT_RADIUS + PLAYER_HURT + SHOT_MARGIN;
    for (int i = 0; i < run->enemy_shots.count; i++)
        if (shots[i].age >= REACTION_TICKS)
            notice(threats, (Threat){shots[i].at, shots[i].velocity, radius});
}

static int danger_at(const Threats *threats, WrVec at, int ticks) {
    int danger = 0;
    for (int i = 0; i < threats->count; i++) {
        const Threat *threat = &threats->list[i];
        int moving = wr_max(ticks - threat->delay, 0);
        WrVec there = wr_vec_add(threat->at, vec_times(threat->velocity, moving, 1));
        if (wr_vec_near(there, at, threat->radius))
            danger += frame_units(threat->radius - wr_vec_length(wr_vec_sub(there, at)));
    }
    return danger;
}

/* Gives up, with at least `limit`, once the way is known to be no better than that. */
static int danger_of(const Run *run, const Threats *threats, WrVec way, int limit) {
    const Player *player = threats->player;
    WrVec stride = vec_times(wr_vec_scale(way, player->stats.speed), SAMPLE_TICKS, 1);
    WrVec coasting = vec_times(player->velocity, SAMPLE_TICKS, 1);
    WrBody body = player_body(player->at);
    int samples = threats->count > 0 ? SAMPLES : SPIKE_SAMPLES, danger = 0;
    for (int i = 0; i < samples && danger < limit; i++) {
        wr_grid_move(run_grid(run), &body,
                     i == 0 ? vec_times(wr_vec_add(stride, vec_times(coasting, 2, 1)), 1, 3)
                            : stride);
        danger += danger_at(threats, body.at, (i + 1) * SAMPLE_TICKS) * (SAMPLES - i);
        if (threats->spikes && i < SPIKE_SAMPLES && grid_has(run_grid(run), GROUND_SPIKES, body.at))
            danger += SPIKE_DANGER;
    }
    return danger;
}

static int difference(WrVec a, WrVec b, int cost) {
    return wr_fix_mul(wr_vec_length(wr_vec_sub(a, b)), cost);
}

static WrVec safest_way(const Run *run, const Threats *threats, WrVec way) {
    enum { ONE = WR_FIX_ONE, SLANT = WR_FIX(707, 1000) };
    static const WrVec keys[] = {{ONE, 0},  {SLANT, SLANT},  {0, ONE}, {-SLANT, SLANT}, {-ONE, 0},
                                 {0, -ONE}, {SLANT, -SLANT}, {0, 0},   {-SLANT, -SLANT}};
    int least = danger_of(run, threats, way, INT32_MAX);
    if (least == 0) return way;

    /* Half the intent is how to take a corner among spikes. */
    WrVec going = wr_vec_resize(threats->player->velocity, WR_FIX_ONE), best = way;
    least += difference(way, going, SWERVE_COST);
    for (int i = 0; i <= WR_COUNT(keys); i++) {
        WrVec choice = i < WR_COUNT(keys) ? keys[i] : vec_times(way, 1, 2);
        int cost = difference(choice, way, DETOUR_COST) + difference(choice, going, SWERVE_COST);
        cost += danger_of(run, threats, choice, least - cost);
        if (cost >= least) continue;
        least = cost;
        best = choice;
    }
    return best;
}

/* When a shot that it has seen is about to hit it all the same, and the ground ahead is clear. */
static bool should_hop(const Run *run, const Threats *threats, WrVec way) {
    const Player *player = threats->player;
    if (threats->count == 0 || player->hop > 0 || player->hop_wait > 0 || vec_is_zero(way))
        return false;
    const EnemyShot *shots = run->enemy_shots.items;
    WrVec soon = wr_vec_add(player->at, vec_times(player->velocity, 2 * SAMPLE_TICKS, 1));
    bool doomed = false;
    for (const EnemyShot *shot = shots; shot < shots + run->enemy_shots.count; shot++)
        doomed |= shot->age >= REACTION_TICKS &&
                  wr_vec_near(wr_vec_add(shot->at, vec_times(shot->velocity, 2 * SAMPLE_TICKS, 1)),
                              soon, ENEMY_SHOT_RADIUS + PLAYER_HURT + SHOT_MARGIN);
    if (!doomed) return false;
    WrBody body = player_body(player->at);
    wr_grid_move(run_grid(run), &body, wr_vec_resize(way, HOP_LENGTH));
    return !grid_has(run_grid(run), GROUND_SPIKES, body.at) &&
           danger_at(threats, body.at, HOP_TICKS) == 0;
}

void autoplay_dodge(const RoomView *view, Intent *intent) {
    Threats threats;
    threats.player = view->player;
    threats.spikes = view->mask & GROUND_SPIKES;
    notice_all(&threats, view->run);
    intent->way = safest_way(view->run, &threats, intent->way);
    if (should_hop(view->run, &threats, intent->way)) intent->buttons |= BUTTON_HOP;
}
