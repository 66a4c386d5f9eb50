/* Plays the rooms example through three keys, the well and the stairs, floor after floor. */
#define LAUNCH_ARGUMENTS int argc, char **argv
#include "examples/example.h"

#include "gen/examples/rooms.c" /* NOLINT(bugprone-suspicious-include) */
#undef main

static Game *game(void) {
    return first_state();
}

/* The door place of this room that leads toward another, through locks whose keys are in hand. */
static int way_to(int goal) {
    const WgFloor *floor = game()->floor;
    int queue[MAX_ROOMS] = {goal}, count = 1;
    bool queued[MAX_ROOMS] = {false};
    queued[goal] = true;
    for (int head = 0; head < count; head++) {
        for (int i = 0; i < 2 * floor->door_count; i++) {
            const WgDoor *door = &floor->doors[i / 2];
            int from = door->rooms[i % 2];
            if (door->rooms[1 - i % 2] != queue[head] || queued[from]) continue;
            if (door->key && !(game()->keys >> door->key & 1)) continue;
            if (from == game()->room) return door->places[i % 2];
            queued[from] = true;
            queue[count++] = from;
        }
    }
    return WG_NONE;
}

/* One tick's walk toward a tile, which may be a locked door. */
static void step_toward(WrPoint goal) {
    WrGrid *grid = &game()->grid;
    WrPathfinder *finder = wr_pathfinder_new(grid->width, grid->height);
    int32_t steps[sizeof game()->tiles];
    wr_grid_distances(grid, SOLID, goal, finder, steps);
    wr_pathfinder_free(finder);
    WrPoint here = wr_tile_at(game()->player.at), next = here;
    for (WgSide side = 0; side < WG_SIDES; side++) {
        WrPoint beside = wg_beside(here, side);
        if (!wr_grid_contains(grid, beside.x, beside.y)) continue;
        int there = steps[beside.y * grid->width + beside.x];
        if (there >= 0 && there < steps[next.y * grid->width + next.x]) next = beside;
    }
    WrVec gap = wr_vec_sub(wr_tile_center(next), game()->player.at);
    steer(SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, gap.x, WR_FIX(1, 10));
    steer(SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, gap.y, WR_FIX(1, 10));
    rig_frames(bench, 1);
}

/* Until the prize of that room is taken. */
static void fetch(int goal) {
    int depth = game()->desc.depth;
    for (int tick = 0; game()->desc.depth == depth && !game()->emptied[goal]; tick++) {
        assert_true(tick < 100 * WR_TICKS_PER_SECOND);
        int place = prize(game()) ? WG_NONE : way_to(goal), room = game()->room;
        assert_true(place != WG_NONE || prize(game()));
        step_toward(place == WG_NONE ? wr_tile_at(middle(game()))
                                     : wg_rooms_place_tile(&game()->rooms, place));
        if (game()->room != room && depth == 1)
            look(strchr(files[game()->design_of[game()->room]], '/') + 1);
    }
}

RIG_TEST(three_keys_in_order_lead_to_the_stairs) {
    bench = rig;
    launch(2, (char *[]){"rooms", "7"});
    for (int depth = 1; depth <= 2; depth++) {
        int stairs = wg_floor_find(game()->floor, WG_ROOM_BOSS);
        for (int key = 1; key <= KEYS; key++) {
            int room = 0;
            while (game()->floor->rooms[room].key != key) room++;
            assert_int_equal(way_to(stairs), WG_NONE);
            fetch(room);
            assert_int_equal(game()->keys, (2 << key) - 2);
        }
        fetch(wg_floor_find(game()->floor, WELL));
        fetch(stairs);
        assert_true(game()->desc.depth == depth + 1 && game()->gems == depth && game()->keys == 0);
    }
}

RIG_TEST(every_floor_has_designs_and_fits_the_arrays) {
    bench = rig;
    launch(2, (char *[]){"rooms", "8"});
    int used[DESIGNS] = {0};
    for (int depth = 0; depth < 2000; depth++) {
        assert_true(go_down(game(), NULL));
        assert_true(game()->floor->room_count <= MAX_ROOMS &&
                    game()->floor->door_count <= MAX_DOORS);
        for (int i = 0; i < DESIGNS; i++) used[i] += game()->uses[i];
    }
    for (int i = 0; i < DESIGNS; i++) assert_true(used[i] > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(three_keys_in_order_lead_to_the_stairs),
        RIG_CASE(every_floor_has_designs_and_fits_the_arrays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
