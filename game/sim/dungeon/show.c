/* Reduces a run to the Frame that views draw and replays store. */
#include "sim/dungeon/show.h"
#include "sim/chart.h"
#include "sim/dungeon/actors/enemies.h"
#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/actors/player.h"
#include "sim/dungeon/actors/shots.h"
#include "sim/dungeon/loot/pickups.h"
#include "sim/dungeon/run.h"
#include "sim/dungeon/world/travel.h"

#include <string.h>

enum { SHOT_HEIGHT = 20, LEAP_HEIGHT = 90, TOSS_HEIGHT = 40 }; /* in FRAME_UNITs */

typedef enum { SORT_ENEMY, SORT_SHOT, SORT_ENEMY_SHOT, SORT_STRIKE, SORT_PICKUP, SORT_COUNT } Sort;

/* Above zero, and another for each new owner of a pool's slot. */
static int sprite_id(Sort sort, WrId id) {
    enum { GENERATIONS = 64 };
    uint32_t slot = (uint32_t)id, generation = (uint32_t)(id >> 33) % GENERATIONS;
    return 1 + (int)sort + SORT_COUNT * (int)(generation + GENERATIONS * slot);
}

int enemy_sprite_id(const Enemy *enemy) {
    return sprite_id(SORT_ENEMY, enemy->id);
}

static void add(Frame *frame, WrVec at, Sprite sprite) {
    if (frame->sprite_count == FRAME_SPRITES) return;
    sprite.x = frame_units(at.x);
    sprite.y = frame_units(at.y);
    frame->sprites[frame->sprite_count++] = sprite;
}

/* The height of a throw that has `left` of its `ticks` to go. */
static int arc(int height, int left, int ticks) {
    return left < ticks ? 4 * height * left * (ticks - left) / (ticks * ticks) : 0;
}

static void show_player(const Player *player, Frame *frame) {
    Sprite sprite = {
        .name = player->character->blurb.name, .facing = player->facing, .role = SPRITE_PLAYER};
    sprite.pose = vec_is_zero(player->velocity) ? POSE_IDLE : POSE_MOVE;
    if (player->safety > 0) sprite.look |= LOOK_BLINK;
    if (player->safety > SAFETY_TICKS - FLASH_TICKS) sprite.look |= LOOK_FLASH;
    add(frame, player->at, sprite);
    frame->player_count = 1;
    frame->players[0] = (FramePlayer){sprite.name,
                                      "spark",
                                      NULL,
                                      player->health,
                                      player->max_health,
                                      .item_count = player->item_count};
}

static int enemy_pose(const Enemy *enemy) {
    if (enemy->state == STATE_WINDUP) return POSE_WINDUP;
    if (enemy->state == STATE_ATTACK) return enemy_can_be_hit(enemy) ? POSE_ATTACK : POSE_HIDDEN;
    return vec_is_zero(enemy->velocity) ? POSE_IDLE : POSE_MOVE;
}

static int enemy_look(const Enemy *enemy) {
    return (enemy->flash > 0 ? LOOK_FLASH : 0) | (enemy->champion ? LOOK_CHAMPION : 0) |
           (enemy->enraged ? LOOK_ENRAGED : 0) | (enemy->state == STATE_WAKE ? LOOK_WAKING : 0) |
           (enemy->burning > 0 ? LOOK_BURNING : 0) | (enemy->chilled > 0 ? LOOK_FROZEN : 0) |
           (enemy->poison > 0 ? LOOK_POISON : 0);
}

static void show_enemy(const Enemy *enemy, Frame *frame) {
    Sprite sprite = {.id = enemy_sprite_id(enemy),
                     .name = enemy->kind->blurb.name,
                     .pose = enemy_pose(enemy),
                     .facing = facing_of(enemy->heading),
                     .look = enemy_look(enemy),
                     .role = SPRITE_CREATURE};
    if (sprite.pose == POSE_ATTACK && enemy_is_away(enemy))
        sprite.height = arc(LEAP_HEIGHT, enemy->timer, enemy_attack(enemy)->duration);
    add(frame, enemy->at, sprite);
}

static void show_strike(const Strike *strike, Frame *frame) {
    bool is_bomb = strike->enemy == WR_NO_ID;
    add(frame, strike->at,
        (Sprite){.id = sprite_id(SORT_STRIKE, strike->id),
                 .name = is_bomb ? "lit-bomb" : "warning",
                 .role = is_bomb ? SPRITE_BOMB : SPRITE_WARNING,
                 .number = is_bomb ? strike->fuse - strike->age : frame_units(strike->radius)});
}

static void show_pickup(const Pickup *pickup, Frame *frame) {
    WrVec to_go = vec_times(wr_vec_sub(pickup->at, pickup->from), pickup->toss, TOSS_TICKS);
    add(frame, wr_vec_sub(pickup->at, to_go),
        (Sprite){.id = sprite_id(SORT_PICKUP, pickup->id),
                 .name = pickup_name(pickup),
                 .height = arc(TOSS_HEIGHT, pickup->toss, TOSS_TICKS),
                 .role = pickup->kind == PICKUP_ITEM ? SPRITE_OFFER : SPRITE_PICKUP,
                 .number = pickup->price});
}

static void show_shot(Frame *frame, WrVec at, WrVec velocity, Sprite sprite) {
    sprite.height = SHOT_HEIGHT;
    sprite.pose = POSE_MOVE;
    sprite.facing = facing_of(velocity);
    add(frame, at, sprite);
}

/* Whatever can hurt comes first, in case there are more sprites than a frame holds. */
static void show_sprites(const Run *run, Frame *frame) {
    const Enemy *enemies = run->enemies.items;
    const Strike *strikes = run->strikes.items;
    const EnemyShot *enemy_shots = run->enemy_shots.items;
    const Pickup *pickups = run->pickups.items;
    const Shot *shots = run->shots.items;

    frame->sprite_count = 0;
    show_player(&run->player, frame);
    for (int i = 0; i < run->enemies.count; i++) show_enemy(&enemies[i], frame);
    for (int i = 0; i < run->strikes.count; i++) show_strike(&strikes[i], frame);
    for (int i = 0; i < run->enemy_shots.count; i++)
        show_shot(frame, enemy_shots[i].at, enemy_shots[i].velocity,
                  (Sprite){sprite_id(SORT_ENEMY_SHOT, enemy_shots[i].id), "enemy-shot",
                           .role = SPRITE_ENEMY_SHOT});
    for (int i = 0; i < run->pickups.count; i++)
        if (pickups[i].room == run->room) show_pickup(&pickups[i], frame);
    for (int i = 0; i < run->shots.count; i++)
        show_shot(frame, shot_position(run, &shots[i]), shots[i].velocity,
                  (Sprite){sprite_id(SORT_SHOT, shots[i].id), "shot", .role = SPRITE_SHOT,
                           .effects = shots[i].effects});
}

static void show_chart(const Run *run, Chart *chart) {
    chart_of_floor(run->plan.floor, chart);
    for (int i = 0; i < chart->room_count; i++) chart->rooms[i].known = (int)travel_known(run, i);
    for (int i = 0; i < chart->door_count; i++)
        chart->doors[i].tile = ROOM_TILE_NUMBERS.doors[run->doors[i]];
    const Pickup *pickups = run->pickups.items;
    for (int i = 0; i < run->pickups.count; i++)
        chart->rooms[pickups[i].room].loot += pickups[i].kind != PICKUP_OPEN_CHEST;
}

static void show_values(const Run *run, Frame *frame) {
    const Player *player = &run->player;
    const Enemy *boss = enemies_boss(run);
    int gloom = boss ? boss->kind->gloom * (1 + boss->enraged) : 0;
    const int values[VALUE_COUNT] = {
        [VALUE_OUTCOME] = (int)run->outcome,
        [VALUE_DEPTH] = run->depth,
        [VALUE_ROOM] = run->room,
        [VALUE_SLIDE] = run->slide,
        [VALUE_SLIDE_FACING] = run->slide_facing,
        [VALUE_HEALTH] = player->health,
        [VALUE_MAX_HEALTH] = player->max_health,
        [VALUE_COINS] = player->coins,
        [VALUE_KEYS] = player->keys,
        [VALUE_BOMBS] = player->bombs,
        [VALUE_BOSS_HEALTH] = boss ? boss->health : 0,
        [VALUE_BOSS_MAX_HEALTH] = boss ? boss->max_health : 0,
        [VALUE_KILLS] = run->tally.counts[STAT_KILLS],
        [VALUE_ROOMS_CLEARED] = run->tally.counts[STAT_ROOMS],
        [VALUE_LIGHT] = frame_units(percent_of(player->stats.light, 100 - gloom)),
    };
    memcpy(frame->values, values, sizeof values);
    memset(frame->labels, 0, sizeof frame->labels);
    frame->labels[LABEL_BOSS] = boss ? boss->kind->blurb.name : NULL;
    frame->labels[LABEL_CAUSE] = run->cause;
}

void run_show(const Run *run, Frame *frame) {
    const Layout *layout = &run_room(run)->layout;
    frame->width = layout->width;
    frame->height = layout->height;
    frame->tiles = layout->tiles;

    frame->item_count = run->player.item_count;
    for (int i = 0; i < frame->item_count; i++) frame->items[i] = run->player.items[i]->blurb.name;
    frame->event_count = run->event_count;
    memcpy(frame->events, run->events, (size_t)run->event_count * sizeof run->events[0]);

    show_values(run, frame);
    show_sprites(run, frame);
    show_chart(run, &frame->chart);
}
