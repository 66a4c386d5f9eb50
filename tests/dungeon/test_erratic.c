/* What the autoplayer and the shipped rooms never show: players who press anything, come and go,
 * and quit at any tick, in the oddest rooms that the validator lets through. */
#include "arena.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    WgRoomKind kind;
    int columns, rows; /* of cells */
    SpawnKind first_mark, last_mark;
} shapes[] = {
    {WG_ROOM_START, 1, 1, SPAWN_CHEST, SPAWN_PICKUP},
    {WG_ROOM_NORMAL, 1, 1, SPAWN_ENEMY, SPAWN_SHOOTER},
    {WG_ROOM_NORMAL, 1, 1, SPAWN_ENEMY, SPAWN_PICKUP},
    {WG_ROOM_NORMAL, 2, 1, SPAWN_ENEMY, SPAWN_PICKUP},
    {WG_ROOM_NORMAL, 1, 2, SPAWN_ENEMY, SPAWN_PICKUP},
    {WG_ROOM_NORMAL, 2, 2, SPAWN_ENEMY, SPAWN_PICKUP},
    {WG_ROOM_BOSS, 1, 1, SPAWN_BOSS, SPAWN_BOSS},
    {WG_ROOM_TREASURE, 1, 1, SPAWN_ITEM, SPAWN_ITEM},
    {WG_ROOM_SHOP, 1, 1, SPAWN_WARE, SPAWN_CHEST},
    {WG_ROOM_SECRET, 1, 1, SPAWN_ITEM, SPAWN_PICKUP},
};

static WrPoint any_tile(const Layout *layout, WrRng *rng) {
    int x = wr_rng_range(rng, 1, layout->width - 2);
    return (WrPoint){x, wr_rng_range(rng, 1, layout->height - 2)};
}

static void add_mark(Layout *layout, int shape, WrRng *rng) {
    Spawn *mark = &layout->spawns[layout->spawn_count++];
    mark->kind =
        (SpawnKind)wr_rng_range(rng, (int)shapes[shape].first_mark, (int)shapes[shape].last_mark);
    mark->tile = any_tile(layout, rng);
}

static void add_obstacle(Layout *layout, WrRng *rng) {
    static const Tile tiles[] = {TILE_WALL, TILE_ROCK, TILE_BLOCK, TILE_PIT, TILE_SPIKES};
    Tile tile = tiles[wr_rng_below(rng, WR_COUNT(tiles))];
    WrPoint at = any_tile(layout, rng);
    bool across = wr_rng_chance(rng, 50);
    for (int left = wr_rng_range(rng, 1, 5); left > 0 && !layout_is_edge(layout, at); left--) {
        layout->tiles[at.y * layout->width + at.x] = (uint8_t)tile;
        at = wg_beside(at, across ? WG_RIGHT : WG_DOWN);
    }
}

/* Scribbles on a bare room, and keeps each stroke that the validator allows. */
static Layout odd_room(int shape, WrRng *rng) {
    enum { MARKS = 8, OBSTACLES = 70 };
    Layout room = {.kind = (int)shapes[shape].kind,
                   .max_depth = LAYOUT_DEEPEST,
                   .width = shapes[shape].columns * CELL_WIDTH,
                   .height = shapes[shape].rows * CELL_HEIGHT};
    for (int i = 0; i < room.width * room.height; i++)
        room.tiles[i] = layout_is_edge(&room, (WrPoint){i % room.width, i / room.width})
                            ? TILE_WALL
                            : TILE_FLOOR;
    for (int stroke = 0; stroke < MARKS + OBSTACLES; stroke++) {
        Layout changed = room;
        if (stroke < MARKS || room.spawn_count == 0)
            add_mark(&changed, shape, rng);
        else
            add_obstacle(&changed, rng);
        if (layout_check(&changed, NULL)) room = changed;
    }
    assert_true(layout_check(&room, NULL));
    return room;
}

static Command any_command(WrRng *rng) {
    uint64_t bits = wr_rng_next(rng);
    return (Command){(int8_t)bits, (int8_t)(bits >> 8), (int8_t)(bits >> 16), (int8_t)(bits >> 24),
                     wr_rng_chance(rng, 20) ? (uint8_t)(1 << wr_rng_below(rng, 8)) : 0};
}

/* The run that was loaded takes the place of `twin`, which then has to keep pace with the arena. */
static Run *resumed(Run *twin) {
    WrStream writer = wr_stream_writer(0);
    dungeon_rules.stream(twin, &writer);
    WrStream reader = wr_stream_reader(writer.data, writer.size);
    Run *loaded = dungeon_rules.create(&twin->setup, twin->content, NULL);
    dungeon_rules.stream(loaded, &reader);
    assert_false(writer.failed || reader.failed);
    wr_stream_free(&writer);
    return loaded;
}

/* The autoplayer has the controls for most of the time, or the run would never get far. */
static void play_a_spell(Arena *arena, WrRng *rng) {
    Run *run = arena->run;
    FOR_STANDING(player, run) {
        gifts_give(run, player, &(Gift){.max_health = MOST_HEALTH, .health = MOST_HEALTH});
    }
    run->purse.bombs = wr_max(run->purse.bombs, 1);
    Run *twin = resumed(run);
    bool erratic = wr_rng_chance(rng, 30);
    Commands commands = solo(any_command(rng));
    for (int left = wr_rng_range(rng, 1, 2 * SECOND); left > 0; left--) {
        if (!erratic)
            commands = dungeon_rules.autoplay(run);
        else if (wr_rng_chance(rng, 16))
            commands.seats[left % MOST_PLAYERS] = any_command(rng);
        arena_step_both(arena, commands, 1);
        dungeon_rules.step(twin, commands);
    }
    assert_int_equal(run_hash(twin), run_hash(run));
    dungeon_rules.destroy(twin);
}

ARENA_TEST(erratic_play_in_odd_rooms_breaks_no_rule_and_resumes_from_any_tick) {
    int seeds = getenv("WARREN_QUICK") ? 1 : count_of(ENTRY_WEAPON);
    for (int seed = 0; seed < seeds; seed++) {
        WrRng rng = wr_rng_stream((uint64_t)seed, 0, 0);
        Layout layouts[WR_COUNT(shapes)];
        for (int i = 0; i < WR_COUNT(shapes); i++) layouts[i] = odd_room(i, &rng);
        Content content = *shipped_entries();
        content.rooms = (LayoutSet){WR_COUNT(layouts), layouts};
        int depth = 1 + seed % LAST_DEPTH;
        run = arena_restart(arena, (uint64_t)seed, depth, &content);
        gifts_take(run, run->players, content_at(&content, ENTRY_WEAPON, seed));
        for (int i = 0; i < count_of(ENTRY_ITEM); i++)
            if (wr_rng_chance(&rng, 6 * depth)) gifts_take(run, run->players, item_at(i));
        while (run->depth == depth && run->outcome == OUTCOME_PLAYING) {
            if (run->ticks > 3600 * SECOND) fail_msg("seed %d is stuck", seed);
            play_a_spell(arena, &rng);
        }
        assert_int_equal(arena->told[EVENT_BOSS_DIED], 1);
    }
}

int test_erratic(void) {
    const struct CMUnitTest tests[] = {
        ARENA(erratic_play_in_odd_rooms_breaks_no_rule_and_resumes_from_any_tick),
    };
    return cmocka_run_group_tests_name("erratic", tests, NULL, NULL);
}
