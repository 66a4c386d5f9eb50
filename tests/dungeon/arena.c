#include "arena.h"
#include "sim/dungeon/actors/enemies.h"
#include "sim/dungeon/actors/player.h"
#include "sim/dungeon/world/terrain.h"
#include "sim/dungeon/world/travel.h"

#include <stdlib.h>
#include <string.h>

Run *arena_restart(Arena *arena, uint64_t seed, int depth, const LayoutSet *layouts) {
    dungeon_rules.destroy(arena->run);
    memset(arena, 0, sizeof *arena);
    Setup setup = {
        .kind = GAME_DUNGEON, .seed = seed, .depth = 1, .unlocks = (Unlocks){.all = true}};
    arena->run = dungeon_rules.create(&setup, with_rooms(layouts), NULL);
    assert_non_null(arena->run);
    if (depth > 1) travel_start_floor(arena->run, depth);
    arena_step(arena, STILL, GRACE_TICKS);
    return arena->run;
}

int arena_set_up(void **state) {
    *state = calloc(1, sizeof(Arena));
    return *state && arena_restart(*state, 1, 1, NULL) ? 0 : -1;
}

int arena_tear_down(void **state) {
    dungeon_rules.destroy(((Arena *)*state)->run);
    free(*state);
    return 0;
}

void arena_step(Arena *arena, Command command, int ticks) {
    Run *run = arena->run;
    wr_pool_sweep(&run->enemies); /* a test may have killed some */
    for (int tick = 0; tick < ticks; tick++) {
        if (arena->immortal) run->player.health = run->player.max_health;
        arena->watch.health = run->player.health;
        dungeon_rules.step(run, solo(command));
        WrError error;
        if (!invariants_hold(run, &arena->watch, &error)) fail_msg("%s", error.message);
        for (int i = 0; i < run->event_count; i++) {
            arena->told[run->events[i].kind]++;
            arena->latest[run->events[i].kind] = run->events[i];
        }
    }
}

int arena_until(Arena *arena, Command command, EventKind kind, int limit) {
    int before = arena->told[kind], ticks = 0;
    for (; arena->told[kind] == before; ticks++) {
        if (ticks == limit) fail_msg("no event %d in %d ticks", kind, limit);
        arena_step(arena, command, 1);
    }
    return ticks;
}

void arena_shoot(Arena *arena) {
    arena_until(arena, FIRE_RIGHT, EVENT_SHOT, SECOND);
    for (int tick = 0; arena->run->shots.count > 0; tick++) {
        assert_in_range(tick, 0, 10 * SECOND);
        arena_step(arena, STILL, 1);
    }
}

void arena_paint(Arena *arena, WrRect area, Tile tile) {
    Run *run = arena->run;
    Layout *layout = &run->rooms[run->room].layout;
    for (int y = area.y; y < area.y + area.h; y++)
        memset(&layout->tiles[y * layout->width + area.x], (int)tile, (size_t)area.w);
    terrain_refresh(run, run->room);
}

Tile arena_tile(const Arena *arena, int x, int y) {
    const Layout *layout = &run_room(arena->run)->layout;
    return (Tile)layout->tiles[y * layout->width + x];
}

void arena_give(Arena *arena, const char *item) {
    assert_non_null(item_find(item));
    player_take_item(&arena->run->player, item_find(item));
}

Enemy *arena_spawn(Arena *arena, const char *kind, WrVec at) {
    Run *run = arena->run;
    assert_non_null(enemy_kind_find(kind));
    run->fighting = true;
    wg_rooms_shut(&run->plan, run->room);
    terrain_refresh(run, run->room);
    return enemy_spawn(run, enemy_kind_find(kind), at, false);
}

Enemy *arena_dummy(Arena *arena, WrVec at) {
    Enemy *dummy = arena_spawn(arena, "puffcap", at);
    dummy->timer = COUNT_LIMIT;
    dummy->health = dummy->max_health = 100000;
    return dummy;
}

void arena_kill_all(Arena *arena) {
    Run *run = arena->run;
    while (run->fighting) {
        enemies_blast(run, run->player.at, TILES(4000), COUNT_LIMIT, 0);
        arena_step(arena, STILL, 1);
    }
}

Command arena_face_room(Arena *arena, WgRoomKind kind) {
    Run *run = arena->run;
    const WgFloor *floor = run->plan.floor;
    int room = wg_floor_find(floor, kind);
    assert_int_not_equal(room, WG_NONE);
    int place = floor->rooms[room].first_place;
    while (floor->places[place].door == WG_NONE) place++;

    WgCrossing outside = wg_rooms_beyond(&run->plan, place);
    run->rooms[outside.room].visited = true;
    travel_enter(run, outside.room, outside.arrival);
    arena_step(arena, STILL, GRACE_TICKS);
    WrPoint way = wg_beside((WrPoint){0, 0}, wg_opposite(outside.side));
    return (Command){(int8_t)(way.x * COMMAND_FULL), (int8_t)(way.y * COMMAND_FULL)};
}

const Frame *arena_frame(Arena *arena) {
    dungeon_rules.show(arena->run, &arena->frame);
    return &arena->frame;
}

const Sprite *arena_sprite(Arena *arena, const char *name) {
    const Frame *frame = arena_frame(arena);
    for (int i = 0; i < frame->sprite_count; i++)
        if (strcmp(frame->sprites[i].name, name) == 0) return &frame->sprites[i];
    return NULL;
}

uint64_t run_hash(Run *run) {
    WrStream hasher = wr_stream_hasher();
    dungeon_rules.stream(run, &hasher);
    return hasher.hash;
}

int main(void) {
    return test_player() + test_items() + test_enemies() + test_travel() + test_loot() +
           test_save() + test_autoplay() + test_erratic();
}
