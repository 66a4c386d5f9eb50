/* The player: walking, firing, wounds, and what items add up to. */
#include "sim/dungeon/actors/player.h"
#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/actors/shots.h"
#include "sim/dungeon/loot/drops.h"
#include "sim/dungeon/run.h"
#include "sim/dungeon/world/terrain.h"

#include <stdlib.h>

WrBody player_body(WrVec at) {
    return (WrBody){.at = at, .half = PLAYER_HALF, .mask = STOPS_WALKER, .slide = PLAYER_SLIDE};
}

int facing_of(WrVec way) {
    if (abs(way.x) < abs(way.y) || way.x == 0) return way.y < 0 ? FACING_UP : FACING_DOWN;
    return way.x < 0 ? FACING_LEFT : FACING_RIGHT;
}

static void add_stats(Stats *stats, const Gift *gift) {
    stats->damage += percent_of(stats->damage, gift->damage);
    stats->rate += percent_of(stats->rate, gift->rate);
    stats->speed += percent_of(stats->speed, gift->speed);
    stats->range += percent_of(stats->range, gift->range);
    stats->shot_speed += percent_of(stats->shot_speed, gift->shot_speed);
    stats->light += percent_of(stats->light, gift->light);
    stats->luck += gift->luck;
    stats->effects |= gift->effects;
    stats->perks |= gift->perks;
}

Stats player_stats(const Player *player) {
    Stats stats = {.damage = SHOT_DAMAGE,
                   .rate = 100,
                   .speed = WALK_SPEED,
                   .range = SHOT_RANGE,
                   .shot_speed = SHOT_SPEED,
                   .light = LANTERN};
    add_stats(&stats, &player->character->gift);
    for (int i = 0; i < player->item_count; i++) add_stats(&stats, &player->items[i]->gift);
    return stats;
}

void player_receive(Player *player, const Gift *gift) {
    player->max_health = wr_min(player->max_health + gift->max_health, MOST_HEALTH);
    player->health = wr_min(player->health + gift->health, player->max_health);
    player->coins = wr_min(player->coins + gift->coins, MOST_SUPPLIES);
    player->keys = wr_min(player->keys + gift->keys, MOST_SUPPLIES);
    player->bombs = wr_min(player->bombs + gift->bombs, MOST_SUPPLIES);
}

bool player_has_item(const Player *player, const Item *item) {
    for (int i = 0; i < player->item_count; i++)
        if (player->items[i] == item) return true;
    return false;
}

void player_take_item(Player *player, const Item *item) {
    if (player_has_item(player, item)) return;
    assert(player->item_count < FRAME_ITEMS);
    player->items[player->item_count++] = item;
    player_receive(player, &item->gift);
    player->stats = player_stats(player);
}

/* A run that starts lower down gets what each floor above would have given. */
static void pack_for_depth(Run *run) {
    static const int sources[] = {FROM_TREASURE, FROM_BOSS};
    for (int skipped = 0; skipped < run->setup.depth - 1; skipped++)
        for (int i = 0; i < WR_COUNT(sources); i++) {
            const Item *item = loot_item(run, sources[i], skipped * WR_COUNT(sources) + i).item;
            if (item) player_take_item(&run->player, item);
        }
    if (run->setup.depth > 1) player_receive(&run->player, &(Gift){.keys = 1});
}

void player_start(Run *run) {
    const Character *character = character_find(run->setup.character);
    Player *player = &run->player;
    *player = (Player){.character = character ? character : &characters[0]};
    player_receive(player, &player->character->gift);
    player->stats = player_stats(player);
    pack_for_depth(run);
}

void player_hurt(Run *run, int wound, const char *cause, WrVec from) {
    Player *player = &run->player;
    if (player->safety > 0 || run->room_ticks <= GRACE_TICKS || run->victory > 0) return;
    if (player->stats.perks & PERK_SHELL && !player->shell_spent) {
        player->shell_spent = true;
        wound = 0;
    }
    player->health = wr_max(player->health - wound, 0);
    player->safety = SAFETY_TICKS;
    player->push = vec_toward(from, player->at, KNOCK_BACK);
    run_emit(run, EVENT_PLAYER_HURT, cause, player->at, wound);
    if (player->health == 0) run_end(run, OUTCOME_LOST, cause);
}

static WrVec stick(int8_t x, int8_t y) {
    WrVec tilt = {x * WR_FIX_ONE / COMMAND_FULL, y * WR_FIX_ONE / COMMAND_FULL};
    return wr_vec_limit(tilt, WR_FIX_ONE);
}

/* Returns how far the player got. */
static WrVec walk(Run *run, WrVec way) {
    Player *player = &run->player;
    WrVec change = wr_vec_sub(wr_vec_scale(way, player->stats.speed), player->velocity);
    WrFix grip = player->stats.speed / WALK_RAMP_TICKS + 1;
    player->velocity = wr_vec_add(player->velocity, wr_vec_limit(change, grip));

    WrBody body = player_body(player->at);
    wr_grid_move(run_grid(run), &body, wr_vec_add(player->velocity, push_spend(&player->push)));
    WrVec moved = wr_vec_sub(body.at, player->at);
    player->at = body.at;

    if (!vec_is_zero(moved) && ++player->stride >= STRIDE_TICKS) {
        player->stride = 0;
        run_emit(run, EVENT_FOOTSTEP, NULL, player->at, 0);
    }
    return moved;
}

static void fire(Run *run, WrVec aim, WrVec moved) {
    Player *player = &run->player;
    if (player->reload > 0) player->reload -= player->stats.rate;
    if (player->reload > 0) return;
    if (vec_is_zero(aim)) {
        player->reload = 0;
        return;
    }
    player->reload += SHOT_RELOAD;
    WrVec carry = vec_times(wr_vec_limit(moved, player->stats.speed), SHOT_CARRY_PERCENT, 100);
    shots_fire(run, wr_vec_resize(aim, WR_FIX_ONE), carry);
}

void player_step(Run *run, Command command) {
    Player *player = &run->player;
    count_down(&player->safety);

    WrVec way = stick(command.move_x, command.move_y), aim = stick(command.aim_x, command.aim_y);
    fire(run, aim, walk(run, way));
    if (!vec_is_zero(aim))
        player->facing = facing_of(aim);
    else if (!vec_is_zero(way))
        player->facing = facing_of(way);

    if (command.buttons & BUTTON_BOMB && player->bombs > 0 && hazards_light_bomb(run))
        player->bombs--;
    if (grid_has(run_grid(run), GROUND_SPIKES, player->at))
        player_hurt(run, floor_kind(run->depth)->wound, "spikes",
                    wr_tile_center(wr_tile_at(player->at)));
}
