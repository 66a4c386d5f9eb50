#include "arena.h"
#include "sim/dungeon/world/terrain.h"
#include "sim/dungeon/world/travel.h"

#include <stdlib.h>
#include <string.h>

Run *arena_start(Arena *arena, Setup setup, const Content *content) {
    dungeon_rules.destroy(arena->run);
    memset(arena, 0, sizeof *arena);
    int depth = setup.depth;
    setup.depth = 1;
    setup.unlocks.all = true;
    arena->run = dungeon_rules.create(&setup, content ? content : shipped_entries(), NULL);
    assert_non_null(arena->run);
    if (depth > 1) floors_start(arena->run, content_floor(arena->run->content, depth));
    arena_step(arena, STILL, GRACE_TICKS);
    return arena->run;
}

Run *arena_restart(Arena *arena, uint64_t seed, int depth, const Content *content) {
    return arena_start(arena, (Setup){.kind = GAME_DUNGEON, .seed = seed, .depth = depth}, content);
}

const Item *item_named(const char *name) {
    const Blurb *entry = content_entry(shipped_entries(), name);
    assert_true(entry && entry->kind <= ENTRY_TOOL);
    return (const Item *)entry;
}

const EnemyKind *enemy_named(const char *name) {
    const Blurb *entry = content_entry(shipped_entries(), name);
    assert_true(entry && (entry->kind == ENTRY_ENEMY || entry->kind == ENTRY_BOSS));
    return (const EnemyKind *)entry;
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
    arena_step_both(arena, solo(command), ticks);
}

void arena_step_both(Arena *arena, Commands commands, int ticks) {
    Run *run = arena->run;
    wr_pool_sweep(&run->enemies); /* a test may have killed some */
    for (int tick = 0; tick < ticks; tick++) {
        FOR_PRESENT(player, run) {
            if (arena->immortal) player->health = player->max_health;
        }
        dungeon_rules.step(run, commands);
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
    gifts_take(arena->run, arena->run->players, item_named(item));
}

Enemy *arena_spawn(Arena *arena, const char *kind, WrVec at) {
    Run *run = arena->run;
    run->fighting = true;
    wg_rooms_shut(&run->plan, run->room);
    terrain_refresh(run, run->room);
    return enemy_spawn(run, enemy_named(kind), at, false);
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
        enemies_blast(run, run->players->at, TILES(4000), (Blow){0, MOST_DAMAGE});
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
    run->rooms[outside.room].visited = run->rooms[outside.room].cleared = true;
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
           test_save() + test_autoplay() + test_erratic() + test_answers() + test_gear() +
           test_party() + test_risks();
}
