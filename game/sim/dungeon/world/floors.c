#include "sim/dungeon/world/floors.h"

#include "sim/dungeon/actors/deeds.h"
#include "sim/dungeon/run.h"
#include "sim/dungeon/world/layouts.h"
#include "sim/dungeon/world/travel.h"

enum { STAIRS_CLEARANCE = TILES(150) };

static void add_tier(Tier *sum, const Tier *tier) {
    int *totals[] = {&sum->health, &sum->boss_health, &sum->eagerness,  &sum->boss_eagerness,
                     &sum->pace,   &sum->champions,   &sum->hazards,    &sum->prices,
                     &sum->oil,    &sum->hearts,      &sum->heavy_wound};
    const int more[] = {tier->health, tier->boss_health, tier->eagerness,  tier->boss_eagerness,
                        tier->pace,   tier->champions,   tier->hazards,    tier->prices,
                        tier->oil,    tier->hearts,      tier->heavy_wound};
    for (int i = 0; i < WR_COUNT(totals); i++)
        *totals[i] = wr_clamp(*totals[i] + more[i], -90, 900);
    sum->no_mercy |= tier->no_mercy;
}

bool floors_plan(Run *run, WrError *error) {
    for (int i = 0; i < run->setup.tier; i++)
        add_tier(&run->tier, content_at(run->content, ENTRY_TIER, i));
    for (int i = 0; i < LAST_DEPTH; i++) {
        WgFloorDesc desc = setup_floor(&run->setup);
        desc.depth = i + 1;
        run->floors[i] = wg_floor_new(&desc, error);
        if (!run->floors[i]) return false;
        assert(run->floors[i]->room_count <= MOST_ROOMS);
        assert(run->floors[i]->door_count <= CHART_DOORS);
    }
    return true;
}

const FloorKind *floors_draw(const Run *run, int depth, const FloorKind *other) {
    WrRng rng = run_stream(run, STREAM_STAIRWAYS, 2 * depth + (other != NULL));
    const FloorKind *chosen = NULL;
    uint32_t choices = 0;
    for (int i = 0; i < content_count(run->content, ENTRY_FLOOR); i++) {
        const FloorKind *floor = content_at(run->content, ENTRY_FLOOR, i);
        if (floor->depth == depth && floor != other && wr_rng_below(&rng, ++choices) == 0)
            chosen = floor;
    }
    return chosen;
}

static int more_by(int value, int percent) {
    return wr_max(percent_of(value, 100 + percent), value > 0);
}

static FloorKind at_tier(FloorKind floor, const Tier *tier) {
    floor.health = more_by(floor.health, tier->health);
    floor.boss_health = more_by(floor.boss_health, tier->boss_health);
    floor.eagerness = more_by(floor.eagerness, tier->eagerness);
    floor.boss_eagerness = more_by(floor.boss_eagerness, tier->boss_eagerness);
    floor.pace = more_by(floor.pace, tier->pace);
    floor.champions = more_by(floor.champions, tier->champions);
    floor.hazard_rooms = more_by(floor.hazard_rooms, tier->hazards);
    floor.oil = more_by(floor.oil, tier->oil);
    floor.heavy_wound += tier->heavy_wound;
    floor.mercy &= !tier->no_mercy;
    return floor;
}

void floors_set(Run *run, const FloorKind *floor) {
    run->depth = floor->depth;
    run->floor = floor;
    run->odds = at_tier(*floor, &run->tier);
    run->plan = (WgRooms){.floor = run->floors[floor->depth - 1],
                          .cell = {CELL_WIDTH, CELL_HEIGHT},
                          .doors = run->doors};
    wg_rooms_reset(&run->plan);
}

/* In a normal room that has none yet. */
static void place_feature(Run *run, WrRng *rng, Feature feature, int chance) {
    Room *chosen = NULL;
    uint32_t choices = 0;
    for (int i = 0; i < run->plan.floor->room_count; i++)
        if (run_room_kind(run, i) == WG_ROOM_NORMAL && run->rooms[i].feature == FEATURE_NONE &&
            wr_rng_below(rng, ++choices) == 0)
            chosen = &run->rooms[i];
    if (chosen && wr_rng_chance(rng, chance)) chosen->feature = feature;
}

void floors_start(Run *run, const FloorKind *floor) {
    wr_pool_clear(&run->pickups);
    run->fights = run->room = run->stairway_count = 0;
    run->revealed = run->fighting = false;
    floors_set(run, floor);
    run_meet(run, &floor->blurb);
    for (int i = 0; i < run->plan.floor->room_count; i++) {
        run->rooms[i] = (Room){.layout = layouts_of_room(run, i)};
        terrain_refresh(run, i);
    }
    WrRng rng = run_stream(run, STREAM_FEATURES, run->depth);
    place_feature(run, &rng, FEATURE_LAMP, 100);
    place_feature(run, &rng, FEATURE_ALTAR, floor->altar);
    place_feature(run, &rng, FEATURE_CHALLENGE, floor->challenge);

    wr_pool_clear(&run->enemies);
    travel_enter(run, 0, terrain_free_spot(run, run_room_center(run), PLAYER_HALF, 0));
    run_emit(run, EVENT_FLOOR_ENTERED, floor->blurb.name, run->players[0].at, run->depth);
    FOR_PRESENT(player, run) {
        player->velocity = (WrVec){0, 0};
        deeds_trigger(run, player, ON_FLOOR, player->at);
    }
}

/* They open away from the players and off the lines between the doors and the prize, so that
 * nobody goes down by accident. */
void floors_open_stairways(Run *run) {
    const FloorKind *first = floors_draw(run, run->depth + 1, NULL);
    const FloorKind *ways[MOST_STAIRWAYS] = {first, floors_draw(run, run->depth + 1, first)};
    WrVec center = run_room_center(run), corner = {TILES(300), -TILES(200)};
    if (ways[1] || run->players[0].at.x > center.x) corner.x = -corner.x;
    for (run->stairway_count = 0; run->stairway_count < MOST_STAIRWAYS && ways[run->stairway_count];
         corner.x = -corner.x) {
        WrPoint tile = terrain_open_stairs(run, wr_vec_add(center, corner), STAIRS_CLEARANCE);
        run->stairways[run->stairway_count] = (Stairway){tile, ways[run->stairway_count]};
        run->stairway_count++;
    }
}

/* The stairs of a save of version 1 have no sign, and lead where they did then. */
const FloorKind *floors_below(const Run *run, WrPoint tile) {
    for (int i = 0; i < run->stairway_count; i++)
        if (run->stairways[i].tile.x == tile.x && run->stairways[i].tile.y == tile.y)
            return run->stairways[i].to;
    return content_floor(run->content, run->depth + 1);
}
