#include "sim/dungeon/actors/player.h"

#include "sim/dungeon/actors/deeds.h"
#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/actors/party.h"
#include "sim/dungeon/actors/patches.h"
#include "sim/dungeon/actors/weapons.h"
#include "sim/dungeon/run.h"

#include <stdlib.h>

WrBody player_body(WrVec at) {
    return (WrBody){.at = at, .half = PLAYER_HALF, .mask = STOPS_WALKER, .slide = PLAYER_SLIDE};
}

int facing_of(WrVec way) {
    if (abs(way.x) < abs(way.y) || way.x == 0) return way.y < 0 ? FACING_UP : FACING_DOWN;
    return way.x < 0 ? FACING_LEFT : FACING_RIGHT;
}

void player_place(Player *player, WrVec at) {
    player->at = at;
    player->push = (WrVec){0, 0};
    if (player->hop > 0) player->velocity = wr_vec_limit(player->velocity, player->stats.speed);
    player->hop = 0;
}

static void fall(Run *run, Player *player, const char *cause) {
    if (player->stats.perks & PERK_REVIVE && !player->revived) {
        player->revived = true;
        player->health = wr_min(REVIVED_HEALTH, player->max_health);
        player->safety = 2 * SAFETY_TICKS;
        run_emit_for(run, player->seat, EVENT_PLAYER_ROSE, NULL, player->at, 0);
        return;
    }
    player_place(player, player->at);
    player->velocity = (WrVec){0, 0};
    if (party_count_standing(run) == 0)
        run_end(run, OUTCOME_LOST, cause);
    else
        run_emit_for(run, player->seat, EVENT_PLAYER_FELL, cause, player->at, 0);
}

void player_hurt(Run *run, Player *player, int wound, const char *cause, WrVec from) {
    assert(wound > 0 && player->present);
    if (player->health == 0 || player->safety > 0) return;
    if (run->room_ticks <= GRACE_TICKS || run->victory > 0) return;
    if (player->stats.perks & PERK_FRAIL) wound *= 2;
    if (player->shield > 0) {
        player->shield--;
        wound = 0;
    }
    run->wounded |= wound > 0;
    player->health = wr_max(player->health - wound, 0);
    player->safety = SAFETY_TICKS;
    player->push = vec_toward(from, player->at, KNOCK_BACK);
    run_emit_for(run, player->seat, EVENT_PLAYER_HURT, cause, player->at, wound);
    if (player->health == 0)
        fall(run, player, cause);
    else
        deeds_trigger(run, player, ON_HURT, player->at);
}

static WrVec stick(int8_t x, int8_t y) {
    WrVec tilt = {x * WR_FIX_ONE / COMMAND_FULL, y * WR_FIX_ONE / COMMAND_FULL};
    return wr_vec_limit(tilt, WR_FIX_ONE);
}

/* Returns how far the player got. */
static WrVec move(Run *run, Player *player, WrVec delta) {
    WrBody body = player_body(player->at);
    wr_grid_move(run_grid(run), &body, wr_vec_add(delta, push_spend(&player->push)));
    WrVec moved = wr_vec_sub(body.at, player->at);
    player->at = body.at;
    return moved;
}

static WrVec walk(Run *run, Player *player, WrVec way) {
    Footing footing = patches_footing(run, player->at, true);
    WrFix speed = percent_of(player->stats.speed, footing.speed);
    WrVec change = wr_vec_sub(wr_vec_scale(way, speed), player->velocity);
    WrFix grip = player->stats.speed / (footing.slippery ? ICE_RAMP_TICKS : WALK_RAMP_TICKS) + 1;
    player->velocity = wr_vec_add(player->velocity, wr_vec_limit(change, grip));

    WrVec moved = move(run, player, wr_vec_add(player->velocity, footing.drift));
    if (!vec_is_zero(moved) && ++player->stride >= STRIDE_TICKS) {
        player->stride = 0;
        run_emit_for(run, player->seat, EVENT_FOOTSTEP, NULL, player->at, 0);
    }
    return moved;
}

/* The way that the player walks, or else faces. */
static void take_off(Run *run, Player *player, WrVec way) {
    static const WrVec ahead[FACING_COUNT] = {
        {0, WR_FIX_ONE}, {0, -WR_FIX_ONE}, {-WR_FIX_ONE, 0}, {WR_FIX_ONE, 0}};
    if (player->hop > 0 || player->hop_wait > 0 || player->stats.perks & PERK_NO_HOP) return;
    if (vec_is_zero(way)) way = ahead[player->facing];
    player->velocity = wr_vec_resize(way, HOP_LENGTH / HOP_TICKS);
    player->hop = HOP_TICKS;
    run_count(run, STAT_HOPS, 1);
    run_emit_for(run, player->seat, EVENT_HOPPED, NULL, player->at, 0);
    deeds_trigger(run, player, ON_HOP, player->at);
}

static WrVec fly(Run *run, Player *player, WrVec way) {
    WrVec moved = move(run, player, player->velocity);
    if (player->stats.perks & PERK_THORNS)
        enemies_sting(run, player->at, PLAYER_HALF,
                      (Blow){player->seat, percent_of(player->stats.power, THORNS_PERCENT)});
    if (--player->hop > 0) return moved;
    player->velocity = wr_vec_scale(way, player->stats.speed);
    player->hop_wait = HOP_WAIT;
    deeds_trigger(run, player, ON_LAND, player->at);
    return moved;
}

static void drop_bomb(Run *run, const Player *player) {
    Purse *purse = &run->purse;
    bool from_oil = player->stats.perks & PERK_OIL_BOMBS && purse->oil >= OIL_FOR_A_BOMB;
    if ((purse->bombs == 0 && !from_oil) || !hazards_light_bomb(run, player)) return;
    if (purse->bombs > 0)
        purse->bombs--;
    else
        purse->oil -= OIL_FOR_A_BOMB;
}

void player_step(Run *run, Player *player) {
    count_down(&player->safety);
    if (player->health == 0) return;
    Command command = player->held;
    WrVec way = stick(command.move_x, command.move_y);
    WrVec aim = weapons_aim(run, player, stick(command.aim_x, command.aim_y));
    player->still = vec_is_zero(way) ? wr_min(player->still + 1, STILL_TICKS) : 0;
    player->firing = vec_is_zero(aim) ? wr_max(player->firing - 2, 0)
                                      : wr_min(player->firing + 1, FIRING_TICKS + SECOND / 2);
    gifts_follow_conditions(run, player);

    player->hop_wait = wr_max(player->hop_wait - player->stats.hop_rate, 0);
    if (command.buttons & BUTTON_HOP) take_off(run, player, way);
    WrVec moved = player->hop > 0 ? fly(run, player, way) : walk(run, player, way);
    if (!vec_is_zero(aim) || (!vec_is_zero(way) && player->charge == 0 && player->echo == 0)) {
        player->aim = wr_vec_resize(vec_is_zero(aim) ? way : aim, WR_FIX_ONE);
        player->facing = facing_of(player->aim);
    }
    weapons_step(run, player, !vec_is_zero(aim), moved);

    if (command.buttons & BUTTON_BOMB) drop_bomb(run, player);
    if (command.buttons & BUTTON_TOOL) deeds_use_tool(run, player);
    if (player->hop == 0 && grid_has(run_grid(run), GROUND_SPIKES, player->at))
        player_hurt(run, player, run->odds.wound, "spikes", wr_tile_center(wr_tile_at(player->at)));
}
