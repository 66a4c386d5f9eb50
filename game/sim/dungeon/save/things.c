/* All that a run keeps in pools. What format 1 lacks comes last in each. */
#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/actors/helpers.h"
#include "sim/dungeon/actors/patches.h"
#include "sim/dungeon/actors/shots.h"
#include "sim/dungeon/loot/pickups.h"
#include "sim/dungeon/save/archive.h"

#include <string.h>

static void stream_position(Archive *archive, WrVec *at) {
    archive_position(archive, at, archive->run->room);
}

static const Blurb *stream_source(Archive *archive, const Blurb *source) {
    return archive_entry(archive, source, ENTRY_ITEM, ENTRY_CHARACTER);
}

static void stream_enemy(Archive *archive, void *item) {
    Enemy *enemy = item;
    enemy->kind = archive_entry(archive, enemy->kind, ENTRY_ENEMY, ENTRY_BOSS);
    stream_position(archive, &enemy->at);
    stream_position(archive, &enemy->landing);
    archive_vec(archive, &enemy->velocity, FASTEST);
    archive_vec(archive, &enemy->push, HARDEST_PUSH);
    archive_vec(archive, &enemy->heading, HARDEST_PUSH);
    archive_int(archive, &enemy->max_health, 1, MOST_DAMAGE);
    archive_int(archive, &enemy->health, 1, enemy->max_health);
    archive_bool(archive, &enemy->champion);
    archive_bool(archive, &enemy->enraged);
    enemy->state =
        (EnemyState)wr_stream_value(archive->stream, (int)enemy->state, 0, STATE_COUNT - 1);
    archive_int(archive, &enemy->attack, 0, COUNT_LIMIT);
    archive_int(archive, &enemy->timer, 0, COUNT_LIMIT);
    int *timers[] = {&enemy->round, &enemy->turn_timer, &enemy->flash, &enemy->burning,
                     &enemy->chilled};
    for (int i = 0; i < WR_COUNT(timers); i++) archive_ticks(archive, timers[i]);
    archive_int(archive, &enemy->poison, 0, POISON_DOSES);

    /* Its entry may have fewer attacks now than when it was saved. */
    if (archive->reading && enemy->attack >= enemy->kind->attack_count) {
        enemy->attack = 0;
        if (enemy->state == STATE_WINDUP || enemy->state == STATE_ATTACK)
            enemy->state = STATE_RECOVER;
    }
    if (archive->old) {
        enemy->brought = enemy->kind->weight == 0 && !enemy_kind_is_boss(enemy->kind);
        return;
    }
    archive_vec(archive, &enemy->guard, HARDEST_PUSH);
    archive_bool(archive, &enemy->brought);
    archive_bool(archive, &enemy->provoked);
    int *more[] = {&enemy->stunned, &enemy->afraid, &enemy->marked,
                   &enemy->stung,   &enemy->winded, &enemy->blocks};
    for (int i = 0; i < WR_COUNT(more); i++) archive_ticks(archive, more[i]);
    archive_int(archive, &enemy->stolen, 0, THEFT);
    archive_seat(archive, &enemy->foe);
}

static void stream_shot(Archive *archive, void *item) {
    Shot *shot = item;
    stream_position(archive, &shot->at);
    archive_vec(archive, &shot->velocity, FASTEST);
    archive_ticks(archive, &shot->age);
    archive_ticks(archive, &shot->life);
    archive_int(archive, &shot->damage, 0, MOST_DAMAGE);
    archive_effects(archive, &shot->effects);
    archive_bool(archive, &shot->returning);
    for (int i = 0; i < SHOT_MEMORY; i++) wr_stream_u64(archive->stream, &shot->struck[i]);
    if (archive->old) {
        shot->source = &archive->run->players[0].weapon->blurb;
        shot->size = 100;
        return;
    }
    archive_seat(archive, &shot->owner);
    shot->source = stream_source(archive, shot->source);
    archive_int(archive, &shot->size, 0, LARGEST_SHOT);
    archive_bool(archive, &shot->beam);
    archive_bool(archive, &shot->minor);
    archive_bool(archive, &shot->lingering);
}

static void stream_enemy_shot(Archive *archive, void *item) {
    EnemyShot *shot = item;
    shot->source = archive_entry(archive, shot->source, ENTRY_ENEMY, ENTRY_BOSS);
    stream_position(archive, &shot->at);
    archive_vec(archive, &shot->velocity, FASTEST);
    archive_ticks(archive, &shot->age);
}

static void stream_strike(Archive *archive, void *item) {
    Strike *strike = item;
    wr_stream_u64(archive->stream, &strike->enemy);
    stream_position(archive, &strike->at);
    strike->radius = wr_stream_value(archive->stream, strike->radius, 0, HARDEST_PUSH);
    archive_ticks(archive, &strike->fuse);
    archive_int(archive, &strike->age, 0, strike->fuse);
    if (archive->old) return;
    strike->corpse = archive_optional(archive, strike->corpse, ENTRY_ENEMY, ENTRY_ENEMY);
    archive_seat(archive, &strike->owner);
}

static void stream_pickup_kind(Archive *archive, Pickup *pickup) {
    SavedName name = archive_name(archive, pickup_names[pickup->kind]);
    for (int kind = 0; archive->reading && kind < PICKUP_COUNT; kind++)
        if (strcmp(pickup_names[kind], name.text) == 0) pickup->kind = (PickupKind)kind;
    archive_require(archive, strcmp(pickup_names[pickup->kind], name.text) == 0);
    if (pickup->kind != PICKUP_ITEM) return;
    pickup->item = archive_entry(archive, pickup->item, ENTRY_ITEM, ENTRY_TOOL);
    archive_require(archive, pickup->item && pickup->item->blurb.kind != ENTRY_PAIR);
}

static void stream_pickup(Archive *archive, void *item) {
    enum { SEATS = (1 << MOST_PLAYERS) - 1 };
    Pickup *pickup = item;
    stream_pickup_kind(archive, pickup);
    archive_int(archive, &pickup->room, 0, archive->run->plan.floor->room_count - 1);
    archive_position(archive, &pickup->at, pickup->room);
    archive_position(archive, &pickup->from, pickup->room);
    archive_int(archive, &pickup->toss, 0, TOSS_TICKS);
    archive_int(archive, &pickup->price, 0, MOST_SUPPLIES);
    archive_int(archive, &pickup->stream_index, 0, COUNT_LIMIT);
    if (archive->old) {
        bool choice = false, touched = false;
        archive_bool(archive, &choice);
        archive_bool(archive, &touched);
        pickup->choice = choice ? CHOICE_OFFERS : CHOICE_NONE;
        pickup->touching = touched;
        pickup->sources = pickup->price > 0 ? FROM_SHOP : FROM_TREASURE;
        return;
    }
    pickup->choice =
        (Choice)wr_stream_value(archive->stream, (int)pickup->choice, 0, CHOICE_COUNT - 1);
    archive_int(archive, &pickup->touching, 0, SEATS);
    archive_int(archive, &pickup->barred, 0, SEATS);
    archive_int(archive, &pickup->sources, 0, 2 * FROM_SECRET - 1);
    archive_int(archive, &pickup->hold, MUST_STEP_OFF, HOLD_TICKS);
    archive_bool(archive, &pickup->on_sale);
    archive_bool(archive, &pickup->for_hearts);
}

static void stream_trace(Archive *archive, void *item) {
    Trace *trace = item;
    archive_seat(archive, &trace->owner);
    trace->source = stream_source(archive, trace->source);
    stream_position(archive, &trace->from);
    archive_vec(archive, &trace->reach, 2 * CELL_WIDTH * WR_FIX_ONE);
    trace->radius = wr_stream_value(archive->stream, trace->radius, 0, HARDEST_PUSH);
    archive_int(archive, &trace->degrees, 0, 180);
    archive_effects(archive, &trace->effects);
    archive_ticks(archive, &trace->ticks);
}

static void stream_patch(Archive *archive, void *item) {
    Patch *patch = item;
    bool hostile = patch->owner == NOBODY;
    patch->kind = archive_entry(archive, patch->kind, ENTRY_PATCH, ENTRY_PATCH);
    archive_bool(archive, &hostile);
    if (!hostile) archive_seat(archive, &patch->owner);
    if (hostile) patch->owner = NOBODY;
    stream_position(archive, &patch->at);
    archive_vec(archive, &patch->way, 2 * WR_FIX_ONE);
    archive_int(archive, &patch->age, -MOST_TICKS, MOST_TICKS);
}

static void stream_helper(Archive *archive, void *item) {
    Helper *helper = item;
    archive_seat(archive, &helper->owner);
    helper->source = stream_source(archive, helper->source);
    helper->job = (Pet)wr_stream_value(archive->stream, (int)helper->job, 0, PET_BITER);
    stream_position(archive, &helper->at);
    archive_vec(archive, &helper->velocity, FASTEST);
    archive_ticks(archive, &helper->timer);
}

/* Each sort of thing begins with its id. */
static void stream_pool(Archive *archive, WrPool *pool, void (*stream_one)(Archive *, void *)) {
    wr_pool_stream(pool, archive->stream);
    for (int i = 0; i < pool->count; i++) {
        WrId id = wr_pool_id(pool, i), *item = wr_pool_get(pool, id);
        *item = id;
        stream_one(archive, item);
    }
}

void archive_things(Archive *archive) {
    Run *run = archive->run;
    stream_pool(archive, &run->enemies, stream_enemy);
    stream_pool(archive, &run->shots, stream_shot);
    stream_pool(archive, &run->enemy_shots, stream_enemy_shot);
    stream_pool(archive, &run->strikes, stream_strike);
    stream_pool(archive, &run->pickups, stream_pickup);
    if (archive->old) {
        helpers_gather(run);
        return;
    }
    stream_pool(archive, &run->traces, stream_trace);
    stream_pool(archive, &run->patches, stream_patch);
    stream_pool(archive, &run->helpers, stream_helper);
}
