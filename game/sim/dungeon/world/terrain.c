/* The ground of a room: what its tiles block, where things may be put, and the way to the player.
 */
#include "sim/dungeon/world/terrain.h"
#include "sim/dungeon/actors/enemies.h"
#include "sim/dungeon/actors/party.h"
#include "sim/dungeon/loot/drops.h"
#include "sim/dungeon/loot/pickups.h"
#include "sim/dungeon/run.h"

#include <string.h>

const WgRoomTiles ROOM_TILE_NUMBERS = {
    .floor = TILE_FLOOR,
    .wall = TILE_WALL,
    .doors = {TILE_DOOR_OPEN, TILE_DOOR_SHUT, TILE_DOOR_LOCKED, TILE_DOOR_HIDDEN},
};

static const uint8_t tile_ground[TILE_COUNT] = {
    [TILE_WALL] = GROUND_WALL,        [TILE_ROCK] = GROUND_ROCK,
    [TILE_BLOCK] = GROUND_PILLAR,     [TILE_PIT] = GROUND_PIT,
    [TILE_SPIKES] = GROUND_SPIKES,    [TILE_STAIRS] = GROUND_STAIRS,
    [TILE_DOOR_SHUT] = GROUND_WALL,   [TILE_DOOR_LOCKED] = GROUND_WALL,
    [TILE_DOOR_HIDDEN] = GROUND_WALL,
};

/* Every room has a door place here, and layout_check sees that all of its places are joined. */
static const WrPoint FIRST_DOORSTEP = {CELL_WIDTH / 2, 1};

void terrain_refresh(Run *run, int index) {
    Room *room = &run->rooms[index];
    Layout *layout = &room->layout;
    WrGrid tiles = {layout->width, layout->height, layout->tiles};
    wg_rooms_fill_doors(&run->plan, index, &ROOM_TILE_NUMBERS, &tiles);

    int count = layout->width * layout->height;
    room->grid = (WrGrid){layout->width, layout->height, room->ground};
    for (int i = 0; i < count; i++) room->ground[i] = tile_ground[layout->tiles[i]];

    int32_t steps[ROOM_TILES];
    wr_grid_distances(&room->grid, STOPS_WALKER | GROUND_SPIKES, FIRST_DOORSTEP, run->finder,
                      steps);
    for (int i = 0; i < count; i++)
        if (steps[i] == WR_NO_PATH) room->ground[i] |= GROUND_CUT_OFF;

    for (int i = 0; i < WR_COUNT(run->distances); i++)
        run->distances[i][0].current = run->distances[i][1].current = false;
}

static void break_rock(Run *run, WrPoint tile) {
    Layout *layout = &run->rooms[run->room].layout;
    int index = tile.y * layout->width + tile.x;
    layout->tiles[index] = TILE_RUBBLE;
    terrain_refresh(run, run->room);
    run_emit(run, EVENT_ROCK_BROKEN, NULL, wr_tile_center(tile), 0);
    run_count(run, STAT_ROCKS, 1);

    WrRng rng = run_stream(run, STREAM_ROCKS, run_stream_index(run, index));
    loot_drop(run, run->content->loot[LOOT_ROCK], &rng, wr_tile_center(tile));
}

void terrain_blast(Run *run, WrVec at, WrFix radius) {
    const WrGrid *grid = run_grid(run);
    WrPoint middle = wr_tile_at(at);
    int span = wr_fix_floor(radius) + 1;
    for (int y = middle.y - span; y <= middle.y + span; y++)
        for (int x = middle.x - span; x <= middle.x + span; x++) {
            WrPoint tile = {x, y};
            if (wr_grid_contains(grid, x, y) && wr_grid_blocked(grid, GROUND_ROCK, x, y) &&
                wr_vec_near(wr_tile_center(tile), at, radius))
                break_rock(run, tile);
        }
}

static void mark_taken(const WrGrid *grid, WrVec at, bool *taken) {
    WrPoint tile = wr_tile_at(at);
    if (wr_grid_contains(grid, tile.x, tile.y)) taken[tile.y * grid->width + tile.x] = true;
}

static void find_taken_tiles(const Run *run, bool *taken) {
    const Pickup *pickups = run->pickups.items;
    for (int i = 0; i < run->pickups.count; i++)
        if (pickups[i].room == run->room && wr_pool_get(&run->pickups, pickups[i].id))
            mark_taken(run_grid(run), pickups[i].at, taken);
    const Enemy *enemies = run->enemies.items;
    for (int i = 0; i < run->enemies.count; i++)
        if (enemies[i].health > 0) mark_taken(run_grid(run), enemies[i].at, taken);
}

WrVec terrain_free_spot(const Run *run, WrVec near, WrFix half, WrFix clearance) {
    /* Each fault outweighs all of those after it, and any distance. */
    enum { TOO_TIGHT = 1 << 28, TOO_CLOSE = 1 << 27, TAKEN = 1 << 26 };
    const WrGrid *grid = run_grid(run);
    bool taken[ROOM_TILES] = {false};
    find_taken_tiles(run, taken);

    WrVec best = wr_tile_center(FIRST_DOORSTEP);
    int least = INT32_MAX;
    for (int y = 1; y < grid->height - 1; y++)
        for (int x = 1; x < grid->width - 1; x++) {
            if (wr_grid_blocked(grid, GROUND_CUT_OFF | GROUND_STAIRS, x, y)) continue;
            WrBody body = {wr_tile_center((WrPoint){x, y}), half, STOPS_WALKER};
            int across = frame_units(body.at.x - near.x), down = frame_units(body.at.y - near.y);
            int cost = across * across + down * down;
            if (cost >= least) continue;
            if (!wr_grid_fits(grid, &body)) cost += TOO_TIGHT;
            if (clearance > 0 && party_is_near(run, body.at, clearance)) cost += TOO_CLOSE;
            if (taken[y * grid->width + x]) cost += TAKEN;
            if (cost >= least) continue;
            least = cost;
            best = body.at;
        }
    return best;
}

/* Whether some of the room can be reached only over this tile. */
static bool is_bottleneck(Run *run, int index) {
    const WrGrid *room = run_grid(run);
    uint8_t ground[ROOM_TILES];
    memcpy(ground, run_room(run)->ground, sizeof ground);
    for (int i = 0; i < room->width * room->height; i++)
        if (i == index || run_room(run)->layout.tiles[i] == TILE_STAIRS)
            ground[i] |= GROUND_CUT_OFF;
    int32_t steps[ROOM_TILES];
    wr_grid_distances(&(WrGrid){room->width, room->height, ground}, GROUND_CUT_OFF, FIRST_DOORSTEP,
                      run->finder, steps);
    for (int i = 0; i < room->width * room->height; i++)
        if (steps[i] == WR_NO_PATH && !(ground[i] & GROUND_CUT_OFF)) return true;
    return false;
}

/* Each tile tried is flagged as stairs for the time being, so that it is not offered again. */
WrPoint terrain_open_stairs(Run *run, WrVec near, WrFix clearance) {
    Room *room = &run->rooms[run->room];
    int index;
    bool tried_all;
    do {
        WrPoint tile = wr_tile_at(terrain_free_spot(run, near, PLAYER_HALF, clearance));
        index = tile.y * room->layout.width + tile.x;
        tried_all = room->ground[index] & (GROUND_STAIRS | GROUND_CUT_OFF);
        room->ground[index] |= GROUND_STAIRS;
    } while (!tried_all && is_bottleneck(run, index));
    room->layout.tiles[index] = TILE_STAIRS;
    terrain_refresh(run, run->room);
    return (WrPoint){index % room->layout.width, index / room->layout.width};
}

/* Each player has fields of their own, and any other goal shares the last. */
static const int32_t *steps_to(Run *run, WrVec goal, bool flies) {
    int seat = 0;
    while (seat < MOST_PLAYERS && !vec_is_zero(wr_vec_sub(run->players[seat].at, goal))) seat++;
    DistanceField *field = &run->distances[seat][flies];
    WrPoint tile = wr_tile_at(goal);
    if (!field->current || field->from.x != tile.x || field->from.y != tile.y) {
        wr_grid_distances(run_grid(run), flies ? STOPS_FLYER : STOPS_WALKER, tile, run->finder,
                          field->steps);
        field->from = tile;
        field->current = true;
    }
    return field->steps;
}

WrVec terrain_way(Run *run, WrVec from, WrVec goal, bool flies) {
    const WrGrid *grid = run_grid(run);
    if (wr_grid_line_clear(grid, flies ? STOPS_FLYER : STOPS_WALKER, from, goal))
        return vec_toward(from, goal, WR_FIX_ONE);

    const int32_t *steps = steps_to(run, goal, flies);
    int fewest = INT32_MAX;
    for (int side = 0; side < WG_SIDES; side++) {
        WrPoint next = wg_beside(wr_tile_at(from), (WgSide)side);
        if (!wr_grid_contains(grid, next.x, next.y)) continue;
        int left = steps[next.y * grid->width + next.x];
        if (left == WR_NO_PATH || left >= fewest) continue;
        fewest = left;
        goal = wr_tile_center(next);
    }
    return vec_toward(from, goal, WR_FIX_ONE);
}

WrVec terrain_clamp(const Run *run, WrVec at) {
    const WrGrid *grid = run_grid(run);
    return (WrVec){wr_clamp(at.x, WR_FIX_ONE, (grid->width - 1) * WR_FIX_ONE - 1),
                   wr_clamp(at.y, WR_FIX_ONE, (grid->height - 1) * WR_FIX_ONE - 1)};
}

WrVec push_spend(WrVec *push) {
    WrVec left = vec_times(*push, 2, 3);
    WrVec spent = wr_vec_sub(*push, left);
    *push = left;
    return spent;
}
