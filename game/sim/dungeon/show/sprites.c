/* A sprite for each thing in the room. */
#include "sim/dungeon/actors/attacks.h"
#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/actors/helpers.h"
#include "sim/dungeon/actors/party.h"
#include "sim/dungeon/actors/patches.h"
#include "sim/dungeon/actors/shots.h"
#include "sim/dungeon/actors/weapons.h"
#include "sim/dungeon/loot/pickups.h"
#include "sim/dungeon/run.h"
#include "sim/dungeon/show/show.h"

/* In FRAME_UNITs. */
enum { SHOT_HEIGHT = 20, LEAP_HEIGHT = 90, TOSS_HEIGHT = 40, HOP_HEIGHT = 36 };

typedef enum {
    SORT_ENEMY,
    SORT_SHOT,
    SORT_ENEMY_SHOT,
    SORT_STRIKE,
    SORT_PICKUP,
    SORT_TRACE,
    SORT_PATCH,
    SORT_HELPER,
    SORT_ORBITER,
    SORT_SIGNPOST,
    SORT_COUNT
} Sort;

/* Above zero, and another for each new owner of a pool's slot. */
static int sprite_id(Sort sort, WrId id) {
    enum { GENERATIONS = 64 };
    uint32_t slot = (uint32_t)id, generation = (uint32_t)(id >> 33) % GENERATIONS;
    return 1 + (int)sort + SORT_COUNT * (int)(generation + GENERATIONS * slot);
}

int enemy_sprite_id(const Enemy *enemy) {
    return sprite_id(SORT_ENEMY, enemy->id);
}

static void add(Frame *frame, WrVec at, WrVec way, Sprite sprite) {
    if (frame->sprite_count == FRAME_SPRITES) return;
    sprite.x = frame_units(at.x);
    sprite.y = frame_units(at.y);
    if (!vec_is_zero(way)) {
        sprite.dx = frame_units(way.x);
        sprite.dy = frame_units(way.y);
    }
    frame->sprites[frame->sprite_count++] = sprite;
}

static const WrVec NO_WAY = {0, 0};

/* The height of a throw that has `left` of its `ticks` to go. */
static int arc(int height, int left, int ticks) {
    return left < ticks ? 4 * height * left * (ticks - left) / (ticks * ticks) : 0;
}

static void show_player(const Player *player, Frame *frame) {
    Sprite sprite = {.id = -player->seat,
                     .name = player->character->blurb.name,
                     .height = arc(HOP_HEIGHT, player->hop, HOP_TICKS),
                     .pose = vec_is_zero(player->velocity) ? POSE_IDLE : POSE_MOVE,
                     .facing = player->facing,
                     .role = SPRITE_PLAYER,
                     .owner = player->seat};
    if (player->hop > 0) sprite.pose = POSE_HOP;
    if (player->health == 0) sprite.pose = POSE_FALLEN;
    if (player->safety > 0 && player->health > 0) sprite.look |= LOOK_BLINK;
    if (player->safety > SAFETY_TICKS - FLASH_TICKS && player->safety <= SAFETY_TICKS)
        sprite.look |= LOOK_FLASH;
    if (player->shield > 0) sprite.look |= LOOK_SHIELDED;
    add(frame, player->at, player->aim, sprite);
}

static int enemy_pose(const Enemy *enemy) {
    if (enemy->state == STATE_WINDUP) return POSE_WINDUP;
    if (enemy->state == STATE_ATTACK) return enemy_can_be_hit(enemy) ? POSE_ATTACK : POSE_HIDDEN;
    return wr_vec_near(enemy->velocity, NO_WAY, SPEED(1)) ? POSE_IDLE : POSE_MOVE;
}

static int enemy_look(const Enemy *enemy) {
    return (enemy->flash > 0 ? LOOK_FLASH : 0) | (enemy->champion ? LOOK_CHAMPION : 0) |
           (enemy->enraged ? LOOK_ENRAGED : 0) | (enemy->state == STATE_WAKE ? LOOK_WAKING : 0) |
           (enemy->burning > 0 ? LOOK_BURNING : 0) | (enemy->chilled > 0 ? LOOK_FROZEN : 0) |
           (enemy->poison > 0 ? LOOK_POISON : 0) | (enemy->stunned > 0 ? LOOK_STUNNED : 0) |
           (enemy->afraid > 0 ? LOOK_AFRAID : 0) | (enemy->marked > 0 ? LOOK_MARKED : 0) |
           (enemy_blocks(enemy, NO_WAY) ? LOOK_SHIELDED : 0) |
           (enemy_kind_is_boss(enemy->kind) ? LOOK_BOSS : 0);
}

static void show_enemy(const Enemy *enemy, Frame *frame) {
    Sprite sprite = {.id = enemy_sprite_id(enemy),
                     .name = enemy->kind->blurb.name,
                     .pose = enemy_pose(enemy),
                     .look = enemy_look(enemy),
                     .role = SPRITE_CREATURE,
                     .radius = frame_units(enemy->kind->radius)};
    if (sprite.pose == POSE_ATTACK && enemy_is_away(enemy))
        sprite.height = arc(LEAP_HEIGHT, enemy->timer, enemy_attack(enemy)->duration);
    bool aims =
        enemy->state == STATE_WINDUP && patterns[enemy_attack(enemy)->pattern].keeps_its_line;
    bool guards = enemy->kind->traits & TRAIT_SHIELD && sprite.look & LOOK_SHIELDED;
    sprite.facing = facing_of(guards ? enemy->guard : enemy->heading);
    add(frame, enemy->at, guards ? enemy->guard : aims ? enemy->heading : NO_WAY, sprite);
}

static void show_strike(const Strike *strike, Frame *frame) {
    bool bomb = strike_is_bomb(strike);
    add(frame, strike->at, NO_WAY,
        (Sprite){.id = sprite_id(SORT_STRIKE, strike->id),
                 .name = bomb ? "lit-bomb" : "warning",
                 .role = bomb ? SPRITE_BOMB : SPRITE_WARNING,
                 .owner = strike->owner,
                 .number = bomb ? strike->fuse - strike->age : frame_units(strike->radius)});
}

static void show_patch(const Patch *patch, Frame *frame) {
    add(frame, patch->at, patch->kind->drift > 0 ? patch->way : NO_WAY,
        (Sprite){.id = sprite_id(SORT_PATCH, patch->id),
                 .name = patch->kind->blurb.name,
                 .pose = patch_is_active(patch) ? POSE_ATTACK : POSE_WINDUP,
                 .look = patch->owner == NOBODY ? LOOK_HOSTILE : 0,
                 .role = SPRITE_PATCH,
                 .owner = wr_max(patch->owner, 0),
                 .radius = frame_units(patch->kind->radius)});
}

static SpriteRole pickup_role(const Pickup *pickup) {
    if (pickup->kind < PICKUP_CHEST) return SPRITE_PICKUP;
    if (pickup->kind == PICKUP_ITEM) return SPRITE_OFFER;
    return pickup->kind <= PICKUP_OPEN_CHEST ? SPRITE_CHEST : SPRITE_FIXTURE;
}

static void show_pickup(const Run *run, const Pickup *pickup, Frame *frame) {
    Sprite sprite = {.id = sprite_id(SORT_PICKUP, pickup->id),
                     .name = pickup_name(pickup),
                     .height = arc(TOSS_HEIGHT, pickup->toss, TOSS_TICKS),
                     .pose = pickup->kind == PICKUP_LIT_LAMP ? POSE_ATTACK : POSE_IDLE,
                     .number = pickup_price(run, pickup),
                     .role = (int)pickup_role(pickup)};
    sprite.look = (pickup->on_sale ? LOOK_SALE : 0) | (pickup->for_hearts ? LOOK_HEART_PRICE : 0) |
                  (pickup->kind == PICKUP_DEAD_LAMP ? LOOK_OIL_PRICE : 0) |
                  (pickup->item && pickup->item->cursed ? LOOK_CURSED : 0) |
                  (pickup->choice != CHOICE_NONE ? LOOK_CHOICE : 0);
    if (pickup->hold > 0) {
        sprite.pose = POSE_WINDUP;
        sprite.dx = pickup->hold * 100 / HOLD_TICKS;
    }
    FOR_PRESENT(player, run) {
        const Item *pair = pickup->item ? gifts_pair_for(run, player, pickup->item) : NULL;
        if (pair && !sprite.detail) sprite.detail = pair->blurb.name;
    }
    WrVec to_go = vec_times(wr_vec_sub(pickup->at, pickup->from), pickup->toss, TOSS_TICKS);
    add(frame, wr_vec_sub(pickup->at, to_go), NO_WAY, sprite);
}

static void show_signposts(const Run *run, Frame *frame) {
    for (int i = 0; run_room_kind(run, run->room) == WG_ROOM_BOSS && i < run->stairway_count; i++) {
        WrVec at = wr_tile_center(run->stairways[i].tile);
        at.x += at.x < run_room_center(run).x ? -TILES(75) : TILES(75);
        add(frame, at, NO_WAY,
            (Sprite){sprite_id(SORT_SIGNPOST, (WrId)i), "signpost", .role = SPRITE_FIXTURE,
                     .detail = run->stairways[i].to->blurb.name});
    }
}

static void show_flying(Frame *frame, WrVec at, WrVec velocity, Sprite sprite) {
    sprite.height = SHOT_HEIGHT;
    sprite.pose = POSE_MOVE;
    sprite.facing = facing_of(velocity);
    add(frame, at, wr_vec_resize(velocity, WR_FIX_ONE), sprite);
}

static void show_shot(const Run *run, const Shot *shot, Frame *frame) {
    show_flying(frame, shot_position(run, shot), shot->velocity,
                (Sprite){sprite_id(SORT_SHOT, shot->id), shot->source->name, .role = SPRITE_SHOT,
                         .owner = shot->owner, .effects = shot->effects,
                         .radius = frame_units(shot_radius(shot))});
}

static void show_trace(const Trace *trace, Frame *frame) {
    bool swing = trace->degrees > 0;
    int ticks = swing ? SWING_TICKS : BEAM_TICKS;
    add(frame, trace->from, trace->reach,
        (Sprite){sprite_id(SORT_TRACE, trace->id), trace->source->name, .height = SHOT_HEIGHT,
                 .number = wr_max(ticks - trace->ticks, 0) * 100 / ticks,
                 .role = swing ? SPRITE_SWING : SPRITE_BEAM, .owner = trace->owner,
                 .effects = trace->effects,
                 .radius = swing ? trace->degrees : frame_units(trace->radius)});
}

static void show_orbiters(const Run *run, const Player *player, Frame *frame) {
    for (int i = 0; i < weapons_count_orbiters(player); i++)
        show_flying(frame, weapons_orbiter(run, player, i), NO_WAY,
                    (Sprite){sprite_id(SORT_ORBITER, (WrId)i * MOST_PLAYERS + (WrId)player->seat),
                             player->weapon->blurb.name, .role = SPRITE_ORBITER,
                             .owner = player->seat, .effects = player->stats.effects,
                             .radius = frame_units(ORBITER_RADIUS)});
}

static void show_helper(const Helper *helper, Frame *frame) {
    add(frame, helper->at, NO_WAY,
        (Sprite){sprite_id(SORT_HELPER, helper->id), helper->source->name,
                 .pose = vec_is_zero(helper->velocity) ? POSE_IDLE : POSE_MOVE,
                 .facing = facing_of(helper->velocity), .role = SPRITE_HELPER,
                 .owner = helper->owner});
}

static void show_threats(const Run *run, Frame *frame) {
    const Enemy *enemies = run->enemies.items;
    const Strike *strikes = run->strikes.items;
    const EnemyShot *shots = run->enemy_shots.items;
    const Patch *patches = run->patches.items;
    for (int i = 0; i < run->enemies.count; i++) show_enemy(&enemies[i], frame);
    for (int i = 0; i < run->strikes.count; i++) show_strike(&strikes[i], frame);
    for (int i = 0; i < run->enemy_shots.count; i++)
        show_flying(frame, shots[i].at, shots[i].velocity,
                    (Sprite){sprite_id(SORT_ENEMY_SHOT, shots[i].id), "enemy-shot",
                             .role = SPRITE_ENEMY_SHOT, .radius = frame_units(ENEMY_SHOT_RADIUS)});
    for (int i = 0; i < run->patches.count; i++)
        if (patches[i].age >= 0) show_patch(&patches[i], frame);
}

/* Whatever can hurt comes first, in case there are more sprites than a frame holds. */
void show_sprites(const Run *run, Frame *frame) {
    const Pickup *pickups = run->pickups.items;
    const Helper *helpers = run->helpers.items;
    const Trace *traces = run->traces.items;
    const Shot *shots = run->shots.items;

    frame->sprite_count = 0;
    FOR_PRESENT(player, run) show_player(player, frame);
    show_threats(run, frame);
    show_signposts(run, frame);
    for (int i = 0; i < run->pickups.count; i++)
        if (pickups[i].room == run->room) show_pickup(run, &pickups[i], frame);
    for (int i = 0; i < run->helpers.count; i++) show_helper(&helpers[i], frame);
    FOR_PRESENT(player, run) show_orbiters(run, player, frame);
    for (int i = 0; i < run->traces.count; i++) show_trace(&traces[i], frame);
    for (int i = 0; i < run->shots.count; i++) show_shot(run, &shots[i], frame);
}
