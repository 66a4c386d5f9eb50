/* The promises of fairness, with the figures written out rather than taken from tuning.h, so that
 * a change of tuning that breaks one is caught. */
#include "invariants.h"
#include "sim/dungeon/actors/enemies.h"
#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/actors/party.h"
#include "sim/dungeon/actors/patches.h"
#include "sim/dungeon/actors/shots.h"
#include "sim/dungeon/loot/pickups.h"

#include <stdlib.h>

enum { HALF_SECOND = 30, WARNING_TICKS = 24, THREE_TILES = 3 * WR_FIX_ONE };

static bool told(const Run *run, EventKind kind) {
    for (int i = 0; i < run->event_count; i++)
        if (run->events[i].kind == (int)kind) return true;
    return false;
}

static bool check_player(const Run *run, const Player *player, Watch *watch, WrError *error) {
    WrBody body = player_body(player->at);
    if (!wr_grid_fits(run_grid(run), &body)) return wr_fail(error, "a player is in a wall");
    if (player->health > player->max_health || player->health < 0)
        return wr_fail(error, "a player's health is out of range");
    if (player->health == 0 && !run->fighting && player->safety == 0 && run->slide == 0 &&
        run->outcome == OUTCOME_PLAYING)
        return wr_fail(error, "a player lies fallen in a room that is clear");
    if (told(run, EVENT_PLAYER_HURT) && !told(run, EVENT_ROOM_ENTERED) &&
        watch->since_door <= HALF_SECOND)
        return wr_fail(error, "a player was hurt %d ticks after a door", watch->since_door);

    WrVec apart = wr_vec_sub(player->at, run->players[0].at);
    return run->outcome != OUTCOME_PLAYING ||
           (abs(apart.x) <= 13 * WR_FIX_ONE + (run_grid(run)->width == 15) * WR_FIX_ONE &&
            abs(apart.y) <= 7 * WR_FIX_ONE + (run_grid(run)->height == 9) * WR_FIX_ONE) ||
           wr_fail(error, "the players do not fit on one screen");
}

static bool check_party(const Run *run, Watch *watch, WrError *error) {
    const Purse *purse = &run->purse;
    if (purse->coins < 0 || purse->keys < 0 || purse->bombs < 0 || purse->oil < 0)
        return wr_fail(error, "the supplies are out of range");
    if ((party_count_standing(run) == 0) != (run->outcome == OUTCOME_LOST))
        return wr_fail(error, "the players' health and the outcome disagree");
    watch->since_door++;
    FOR_PRESENT(player, run) {
        if (!check_player(run, player, watch, error)) return false;
    }
    if (told(run, EVENT_ROOM_ENTERED) || run->slide > 0) watch->since_door = -(run->slide > 0);
    return true;
}

static bool check_warning(const Enemy *enemy, Watch *watch, WrError *error) {
    uint32_t slot = (uint32_t)enemy->id;
    bool known = watch->enemies[slot].id == enemy->id, attacking = enemy->state == STATE_ATTACK;
    int shown = known ? watch->enemies[slot].shown : 0;
    if (!known) watch->enemies[slot].age = 0;
    if (watch->enemies[slot].age++ < HALF_SECOND - 1 && enemy->state != STATE_WAKE && watch->whole)
        return wr_fail(error, "a %s did not wait half a second", enemy->kind->blurb.name);
    if (known && attacking && !watch->enemies[slot].attacking && shown < WARNING_TICKS)
        return wr_fail(error, "a %s attacked %d ticks after it showed", enemy->kind->blurb.name,
                       shown);
    watch->enemies[slot].id = enemy->id;
    watch->enemies[slot].shown = enemy->state == STATE_WINDUP ? shown + 1 : 0;
    watch->enemies[slot].attacking = attacking;
    watch->enemies[slot].roaming = enemy->state == STATE_ROAM;
    return true;
}

static bool check_enemies(const Run *run, Watch *watch, WrError *error) {
    const Enemy *enemies = run->enemies.items;
    for (int i = 0; i < run->enemies.count; i++) {
        const Enemy *enemy = &enemies[i];
        const char *name = enemy->kind->blurb.name;
        WrBody body = enemy_body(enemy->kind, enemy_is_away(enemy) ? enemy->landing : enemy->at);
        if (!wr_grid_fits(run_grid(run), &body)) return wr_fail(error, "a %s is in a wall", name);
        if (enemy->health <= 0) return wr_fail(error, "a dead %s is still there", name);
        if (run->room_ticks == 0 && !enemy->brought &&
            party_is_near(run, enemy->at, THREE_TILES - 1) && told(run, EVENT_ROOM_ENTERED))
            return wr_fail(error, "a %s spawned within 3 tiles of the way in", name);
        if (enemy->state == STATE_ROAM && !wr_vec_near(enemy->velocity, (WrVec){0, 0}, SPEED(55)) &&
            watch->enemies[(uint32_t)enemy->id].roaming)
            return wr_fail(error, "a %s outruns the player", name);
        if (!check_warning(enemy, watch, error)) return false;
    }
    return true;
}

static bool check_shots(const Run *run, WrError *error) {
    const Shot *shots = run->shots.items;
    for (int i = 0; i < run->shots.count; i++)
        if (grid_has(run_grid(run), shots[i].effects & EFFECT_GHOST ? GROUND_WALL : STOPS_SHOT,
                     shot_position(run, &shots[i])))
            return wr_fail(error, "a shot is in a wall");

    const EnemyShot *enemy_shots = run->enemy_shots.items;
    for (int i = 0; i < run->enemy_shots.count; i++) {
        if (grid_has(run_grid(run), STOPS_SHOT, enemy_shots[i].at))
            return wr_fail(error, "an enemy's shot is in a wall");
        WrFix speed = wr_vec_length(enemy_shots[i].velocity);
        if (speed < SPEED(39) || speed > SPEED(61))
            return wr_fail(error, "an enemy's shot does not go 4 to 6 tiles a second");
    }
    const Strike *strikes = run->strikes.items;
    for (int i = 0; i < run->strikes.count; i++)
        if (strikes[i].fuse < WARNING_TICKS) return wr_fail(error, "a strike shows too briefly");
    const Patch *patches = run->patches.items;
    for (const Patch *patch = patches; patch < patches + run->patches.count; patch++)
        if (patch->owner == NOBODY && patch->kind->damage > 0 && patch_is_active(patch) &&
            patch->age < WARNING_TICKS)
            return wr_fail(error, "a %s hurts too soon after it shows", patch->kind->blurb.name);
    return true;
}

static bool check_pickups(const Run *run, WrError *error) {
    const Pickup *pickups = run->pickups.items;
    for (int i = 0; i < run->pickups.count; i++) {
        const Pickup *pickup = &pickups[i];
        bool needed = pickup->toss > 0 || pickup->kind == PICKUP_ITEM || pickup->price > 0 ||
                      pickup->kind >= PICKUP_DEAD_LAMP;
        if (grid_has(&run->rooms[pickup->room].grid, needed ? GROUND_CUT_OFF : STOPS_WALKER,
                     pickup->at))
            return wr_fail(error, "a %s is out of reach", pickup_name(pickup));
    }
    return true;
}

static bool check_doors(const Run *run, WrError *error) {
    if (run->outcome == OUTCOME_PLAYING && run->fighting != (run->enemies.count > 0))
        return wr_fail(error, "the fight and its enemies disagree");
    const WgFloor *floor = run->plan.floor;
    for (int i = 0; i < floor->door_count; i++) {
        const int *rooms = floor->doors[i].rooms;
        bool in_fight = run->fighting && (rooms[0] == run->room || rooms[1] == run->room);
        if (run->doors[i] == (in_fight ? WG_DOOR_OPEN : WG_DOOR_SHUT))
            return wr_fail(error, in_fight ? "a door is open in a fight" : "a door stayed shut");
    }
    return true;
}

bool invariants_hold(const Run *run, Watch *watch, WrError *error) {
    return check_party(run, watch, error) && check_enemies(run, watch, error) &&
           check_shots(run, error) && check_pickups(run, error) && check_doors(run, error);
}
