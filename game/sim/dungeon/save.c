/* Saves, loads and hashes a run, with one list of its fields.
 *
 * Items, enemies, pick-ups and figures go by name and the floor's rooms by value, so a save
 * outlives added or reordered content and a removed room file. The floor's plan comes from the
 * seed. Every number has bounds within which no later step can overflow or leave an array. */
#include "sim/dungeon/save.h"
#include "sim/dungeon/actors/enemies.h"
#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/actors/player.h"
#include "sim/dungeon/actors/shots.h"
#include "sim/dungeon/loot/pickups.h"
#include "sim/dungeon/run.h"
#include "sim/dungeon/world/furnish.h"
#include "sim/dungeon/world/terrain.h"
#include "sim/dungeon/world/travel.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_TICKS = 100 * SECOND, /* of any timer */
    MOST_DAMAGE = 1000000,
    FASTEST = WR_FIX_ONE,      /* a tick */
    HARDEST_PUSH = TILES(300), /* also bounds a heading and a strike's radius */
    SHOT_EFFECTS = (EFFECT_RETURN << 1) - 1,
};

/* A writer is held to it too, so that what it saves will load. */
static void require(WrStream *stream, bool condition) {
    if (!condition) stream->failed = true;
}

/* Writes `name` or reads one, into `text` either way. Returns whether it read. */
static bool stream_name(WrStream *stream, const char *name, char text[ENTRY_NAME_SIZE]) {
    snprintf(text, ENTRY_NAME_SIZE, "%s", name && !wr_stream_reading(stream) ? name : "");
    wr_stream_text(stream, text, ENTRY_NAME_SIZE);
    return wr_stream_reading(stream);
}

static void stream_item(WrStream *stream, const Item **item) {
    char name[ENTRY_NAME_SIZE];
    if (!stream_name(stream, *item ? (*item)->blurb.name : NULL, name)) return;
    const Item *found = item_find(name);
    require(stream, found);
    *item = found ? found : &items[0];
}

static void stream_enemy_kind(WrStream *stream, const EnemyKind **kind) {
    char name[ENTRY_NAME_SIZE];
    if (!stream_name(stream, *kind ? (*kind)->blurb.name : NULL, name)) return;
    const EnemyKind *found = enemy_kind_find(name);
    require(stream, found);
    *kind = found ? found : &enemy_kinds[0];
}

static void stream_vec(WrStream *stream, WrVec *vec, WrFix most) {
    vec->x = wr_stream_value(stream, vec->x, -most, most);
    vec->y = wr_stream_value(stream, vec->y, -most, most);
}

static void stream_position(WrStream *stream, WrVec *at, const Room *room) {
    at->x = wr_stream_value(stream, at->x, 0, room->layout.width * WR_FIX_ONE - 1);
    at->y = wr_stream_value(stream, at->y, 0, room->layout.height * WR_FIX_ONE - 1);
}

static void stream_ticks(WrStream *stream, int *ticks) {
    wr_stream_int(stream, ticks, 0, MOST_TICKS);
}

static void stream_rng(WrStream *stream, WrRng *rng) {
    uint64_t any = 0;
    for (int i = 0; i < WR_COUNT(rng->state); i++) {
        wr_stream_u64(stream, &rng->state[i]);
        any |= rng->state[i];
    }
    require(stream, any != 0); /* a state of zeroes would give zeroes for ever */
}

/* The ring of wall and doors is the plan's, so only what lies within it is stored. */
static void stream_tiles(WrStream *stream, Layout *layout) {
    for (int y = 1; y < layout->height - 1; y++) {
        uint8_t *row = &layout->tiles[y * layout->width + 1];
        wr_stream_bytes(stream, row, (size_t)layout->width - 2);
        for (int x = 0; wr_stream_reading(stream) && x < layout->width - 2; x++) {
            require(stream, row[x] <= TILE_STAIRS);
            if (stream->failed) row[x] = TILE_FLOOR;
        }
    }
}

static void stream_room(WrStream *stream, Run *run, int index) {
    Room *room = &run->rooms[index];
    Layout *layout = &room->layout;
    if (wr_stream_reading(stream)) *layout = furnish_bare_layout(run, index);
    wr_stream_text(stream, layout->name, sizeof layout->name);
    wr_stream_bool(stream, &room->visited);
    stream_tiles(stream, layout);
    wr_stream_int(stream, &layout->spawn_count, 0, LAYOUT_SPAWNS);
    for (int i = 0; i < layout->spawn_count; i++) {
        Spawn *mark = &layout->spawns[i];
        mark->kind = (SpawnKind)wr_stream_value(stream, (int)mark->kind, 0, SPAWN_COUNT - 1);
        wr_stream_int(stream, &mark->tile.x, 1, layout->width - 2);
        wr_stream_int(stream, &mark->tile.y, 1, layout->height - 2);
    }
    if (wr_stream_reading(stream)) terrain_refresh(run, index);
}

static void stream_floor(WrStream *stream, Run *run) {
    int depth = wr_stream_value(stream, run->depth, 1, LAST_DEPTH);
    if (wr_stream_reading(stream)) travel_set_depth(run, depth);
    const WgFloor *floor = run->plan.floor;
    wr_stream_value(stream, floor->room_count, floor->room_count, floor->room_count);
    for (int i = 0; i < floor->door_count; i++)
        run->doors[i] = (uint8_t)wr_stream_value(stream, run->doors[i], 0, WG_DOOR_STATE_COUNT - 1);
    for (int i = 0; i < floor->room_count; i++) stream_room(stream, run, i);
    wr_stream_int(stream, &run->fights, 0, MOST_ROOMS);

    wr_stream_int(stream, &run->room, 0, floor->room_count - 1);
    wr_stream_int(stream, &run->room_ticks, 0, COUNT_LIMIT);
    wr_stream_int(stream, &run->slide, 0, SLIDE_TICKS);
    wr_stream_int(stream, &run->slide_facing, 0, FACING_COUNT - 1);
    wr_stream_bool(stream, &run->fighting);
    stream_rng(stream, &run->behaviour);
    stream_rng(stream, &run->kill_luck);
}

static void stream_command(WrStream *stream, Command *command) {
    int8_t *axes[] = {&command->move_x, &command->move_y, &command->aim_x, &command->aim_y};
    for (int i = 0; i < WR_COUNT(axes); i++)
        *axes[i] = (int8_t)wr_stream_value(stream, *axes[i], INT8_MIN, INT8_MAX);
    wr_stream_bytes(stream, &command->buttons, 1);
}

static void stream_player(WrStream *stream, Player *player, const Room *room) {
    stream_position(stream, &player->at, room);
    stream_vec(stream, &player->velocity, FASTEST);
    stream_vec(stream, &player->push, HARDEST_PUSH);
    stream_command(stream, &player->held);
    wr_stream_int(stream, &player->facing, 0, FACING_COUNT - 1);
    wr_stream_int(stream, &player->max_health, 1, MOST_HEALTH);
    wr_stream_int(stream, &player->health, 0, player->max_health);
    wr_stream_int(stream, &player->coins, 0, MOST_SUPPLIES);
    wr_stream_int(stream, &player->keys, 0, MOST_SUPPLIES);
    wr_stream_int(stream, &player->bombs, 0, MOST_SUPPLIES);
    wr_stream_int(stream, &player->reload, -SHOT_RELOAD, MOST_DAMAGE);
    stream_ticks(stream, &player->safety);
    stream_ticks(stream, &player->stride);
    wr_stream_bool(stream, &player->shell_spent);
    wr_stream_bool(stream, &player->at_keyhole);

    wr_stream_int(stream, &player->item_count, 0, item_count);
    for (int i = 0; i < player->item_count; i++) {
        stream_item(stream, &player->items[i]);
        for (int earlier = 0; earlier < i; earlier++)
            require(stream, player->items[earlier] != player->items[i]);
    }
    if (wr_stream_reading(stream) && !stream->failed) player->stats = player_stats(player);
}

static void stream_enemy(WrStream *stream, Run *run, void *item, WrId id) {
    Enemy *enemy = item;
    enemy->id = id;
    stream_enemy_kind(stream, &enemy->kind);
    stream_position(stream, &enemy->at, run_room(run));
    stream_position(stream, &enemy->landing, run_room(run));
    stream_vec(stream, &enemy->velocity, FASTEST);
    stream_vec(stream, &enemy->push, HARDEST_PUSH);
    stream_vec(stream, &enemy->heading, HARDEST_PUSH);
    wr_stream_int(stream, &enemy->max_health, 1, MOST_DAMAGE);
    wr_stream_int(stream, &enemy->health, 1, enemy->max_health);
    wr_stream_bool(stream, &enemy->champion);
    wr_stream_bool(stream, &enemy->enraged);
    enemy->state = (EnemyState)wr_stream_value(stream, (int)enemy->state, 0, STATE_COUNT - 1);
    wr_stream_int(stream, &enemy->attack, 0, ATTACKS - 1);
    wr_stream_int(stream, &enemy->timer, 0, COUNT_LIMIT); /* its kind's row sets it, to anything */
    int *timers[] = {&enemy->round, &enemy->turn_timer, &enemy->flash, &enemy->burning,
                     &enemy->chilled};
    for (int i = 0; i < WR_COUNT(timers); i++) stream_ticks(stream, timers[i]);
    wr_stream_int(stream, &enemy->poison, 0, POISON_DOSES);

    bool idle = enemy->attack == 0 && enemy->state != STATE_WINDUP && enemy->state != STATE_ATTACK;
    require(stream, idle || enemy_attack(enemy)->pattern != PATTERN_NONE);
}

static void stream_shot(WrStream *stream, Run *run, void *item, WrId id) {
    Shot *shot = item;
    shot->id = id;
    stream_position(stream, &shot->at, run_room(run));
    stream_vec(stream, &shot->velocity, FASTEST);
    stream_ticks(stream, &shot->age);
    stream_ticks(stream, &shot->life);
    wr_stream_int(stream, &shot->damage, 0, MOST_DAMAGE);
    wr_stream_int(stream, &shot->effects, 0, SHOT_EFFECTS);
    wr_stream_bool(stream, &shot->returning);
    for (int i = 0; i < SHOT_MEMORY; i++) wr_stream_u64(stream, &shot->struck[i]);
}

static void stream_enemy_shot(WrStream *stream, Run *run, void *item, WrId id) {
    EnemyShot *shot = item;
    shot->id = id;
    stream_enemy_kind(stream, &shot->source);
    stream_position(stream, &shot->at, run_room(run));
    stream_vec(stream, &shot->velocity, FASTEST);
    stream_ticks(stream, &shot->age);
}

static void stream_strike(WrStream *stream, Run *run, void *item, WrId id) {
    Strike *strike = item;
    strike->id = id;
    wr_stream_u64(stream, &strike->enemy);
    stream_position(stream, &strike->at, run_room(run));
    strike->radius = wr_stream_value(stream, strike->radius, 0, HARDEST_PUSH);
    stream_ticks(stream, &strike->fuse);
    wr_stream_int(stream, &strike->age, 0, strike->fuse);
}

static void stream_pickup(WrStream *stream, Run *run, void *item, WrId id) {
    Pickup *pickup = item;
    pickup->id = id;
    char name[ENTRY_NAME_SIZE];
    if (stream_name(stream, pickup_kind_name(pickup->kind), name)) {
        for (int kind = 0; kind < PICKUP_COUNT; kind++)
            if (strcmp(pickup_kind_name((PickupKind)kind), name) == 0)
                pickup->kind = (PickupKind)kind;
        require(stream, strcmp(pickup_kind_name(pickup->kind), name) == 0);
    }
    if (pickup->kind == PICKUP_ITEM) stream_item(stream, &pickup->item);
    wr_stream_int(stream, &pickup->room, 0, run->plan.floor->room_count - 1);
    stream_position(stream, &pickup->at, &run->rooms[pickup->room]);
    stream_position(stream, &pickup->from, &run->rooms[pickup->room]);
    wr_stream_int(stream, &pickup->toss, 0, TOSS_TICKS);
    wr_stream_int(stream, &pickup->price, 0, MOST_SUPPLIES);
    wr_stream_int(stream, &pickup->stream_index, 0, COUNT_LIMIT);
    wr_stream_bool(stream, &pickup->choice);
    wr_stream_bool(stream, &pickup->touched);
}

static void stream_pool(WrStream *stream, Run *run, WrPool *pool,
                        void (*stream_one)(WrStream *, Run *, void *, WrId)) {
    wr_pool_stream(pool, stream);
    for (int i = 0; i < pool->count; i++) {
        WrId id = wr_pool_id(pool, i);
        stream_one(stream, run, wr_pool_get(pool, id), id);
    }
}

/* A figure that this version does not keep is passed over. */
static void stream_tally(WrStream *stream, Tally *tally) {
    enum { MOST_FIGURES = 256 };
    int count = wr_stream_value(stream, STAT_COUNT, 0, MOST_FIGURES);
    for (int i = 0; i < count; i++) {
        char name[ENTRY_NAME_SIZE];
        bool read = stream_name(stream, stat_name((Stat)(i % STAT_COUNT)), name);
        int figure = wr_stream_value(stream, tally->counts[i % STAT_COUNT], 0, COUNT_LIMIT);
        for (int stat = 0; read && stat < STAT_COUNT; stat++)
            if (strcmp(stat_name((Stat)stat), name) == 0) tally->counts[stat] = figure;
    }
}

static void stream_outcome(WrStream *stream, Run *run) {
    wr_stream_int(stream, &run->ticks, 0, COUNT_LIMIT);
    stream_ticks(stream, &run->victory);
    run->outcome = (Outcome)wr_stream_value(stream, (int)run->outcome, 0, OUTCOME_LOST);
    require(stream, (run->player.health == 0) == (run->outcome == OUTCOME_LOST));

    char name[ENTRY_NAME_SIZE];
    if (stream_name(stream, run->cause, name)) {
        const EnemyKind *known = enemy_kind_find(name);
        run->cause = known                           ? known->blurb.name
                     : strcmp(name, "spikes") == 0   ? "spikes"
                     : strcmp(name, "lit-bomb") == 0 ? "lit-bomb"
                                                     : NULL;
    }
    stream_tally(stream, &run->tally);
}

/* A later version may have made a creature larger than the gap that it was saved in. */
static void free_from_walls(Run *run) {
    WrBody body = player_body(run->player.at);
    if (!wr_grid_fits(run_grid(run), &body))
        run->player.at = terrain_free_spot(run, body.at, body.half, 0);
    Enemy *enemies = run->enemies.items;
    for (int i = 0; i < run->enemies.count; i++) {
        WrVec *at = enemy_is_away(&enemies[i]) ? &enemies[i].landing : &enemies[i].at;
        body = enemy_body(enemies[i].kind, *at);
        if (!wr_grid_fits(run_grid(run), &body)) *at = terrain_free_spot(run, *at, body.half, 0);
    }
}

void run_save_or_load(Run *run, WrStream *stream) {
    enum { FORMAT = 1 };
    wr_stream_value(stream, FORMAT, FORMAT, FORMAT);
    stream_floor(stream, run);
    stream_player(stream, &run->player, run_room(run));
    stream_pool(stream, run, &run->enemies, stream_enemy);
    stream_pool(stream, run, &run->shots, stream_shot);
    stream_pool(stream, run, &run->enemy_shots, stream_enemy_shot);
    stream_pool(stream, run, &run->strikes, stream_strike);
    stream_pool(stream, run, &run->pickups, stream_pickup);
    stream_outcome(stream, run);
    if (!wr_stream_reading(stream) || stream->failed) return;
    run->event_count = 0;
    free_from_walls(run);
}
