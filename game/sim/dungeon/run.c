/* A run from start to end: what it is made of, and the order of one tick. */
#include "sim/dungeon/run.h"
#include "sim/dungeon/actors/enemies.h"
#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/actors/player.h"
#include "sim/dungeon/actors/shots.h"
#include "sim/dungeon/autoplay/autoplay.h"
#include "sim/dungeon/loot/pickups.h"
#include "sim/dungeon/save.h"
#include "sim/dungeon/show.h"
#include "sim/dungeon/world/travel.h"

#include <stdlib.h>

void run_emit(Run *run, EventKind kind, const char *name, WrVec at, int amount) {
    /* The end of the run is told last, so a full list gives up its newest entry. */
    if (run->event_count == FRAME_EVENTS) run->event_count--;
    run->events[run->event_count++] =
        (Event){kind, name, frame_units(at.x), frame_units(at.y), amount};
}

void run_count(Run *run, Stat stat, int amount) {
    assert(amount >= 0);
    run->tally.counts[stat] = wr_min(run->tally.counts[stat] + amount, COUNT_LIMIT);
}

void run_end(Run *run, Outcome outcome, const char *cause) {
    assert(run->outcome == OUTCOME_PLAYING && outcome != OUTCOME_PLAYING);
    run->outcome = outcome;
    run->cause = cause;
}

int run_stream_index(const Run *run, int thing) {
    assert(thing >= 0 && thing < ROOM_TILES);
    return (run->depth * MOST_ROOMS + run->room) * ROOM_TILES + thing;
}

WrRng run_stream(const Run *run, Stream stream, int index) {
    return wr_rng_stream(run->setup.seed, stream, (uint32_t)index);
}

static void destroy(void *state) {
    Run *run = state;
    if (!run) return;
    for (int i = 0; i < LAST_DEPTH; i++) wg_floor_free(run->floors[i]);
    wr_pathfinder_free(run->finder);
    wr_pool_free(&run->enemies);
    wr_pool_free(&run->shots);
    wr_pool_free(&run->enemy_shots);
    wr_pool_free(&run->strikes);
    wr_pool_free(&run->pickups);
    free(run);
}

static bool allocate(Run *run) {
    run->finder = wr_pathfinder_new(2 * CELL_WIDTH, 2 * CELL_HEIGHT);
    return run->finder && wr_pool_init(&run->enemies, sizeof(Enemy), MOST_ENEMIES) &&
           wr_pool_init(&run->shots, sizeof(Shot), MOST_SHOTS) &&
           wr_pool_init(&run->enemy_shots, sizeof(EnemyShot), MOST_ENEMY_SHOTS) &&
           wr_pool_init(&run->strikes, sizeof(Strike), MOST_STRIKES) &&
           wr_pool_init(&run->pickups, sizeof(Pickup), MOST_PICKUPS);
}

static bool generate_floors(Run *run, WrError *error) {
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

static void *create(const Setup *setup, const Content *content, WrError *error) {
    if (setup->depth < 1 || setup->depth > LAST_DEPTH) {
        wr_fail(error, "the dungeon has floors 1 to %d, and no floor %d", LAST_DEPTH, setup->depth);
        return NULL;
    }
    Run *run = calloc(1, sizeof *run);
    if (!run || !allocate(run)) {
        wr_fail(error, "out of memory");
        destroy(run);
        return NULL;
    }
    run->setup = *setup;
    run->content = content;
    run->layouts = content_rooms(content);
    if (!generate_floors(run, error)) {
        destroy(run);
        return NULL;
    }
    player_start(run);
    travel_start_floor(run, setup->depth);
    return run;
}

static void play_room(Run *run, Command command) {
    run->room_ticks = wr_min(run->room_ticks + 1, COUNT_LIMIT);
    player_step(run, command);
    enemies_step(run);
    shots_step(run);
    hazards_step(run);
    pickups_step(run);

    wr_pool_sweep(&run->enemies);
    wr_pool_sweep(&run->shots);
    wr_pool_sweep(&run->enemy_shots);
    wr_pool_sweep(&run->strikes);
    wr_pool_sweep(&run->pickups);
    if (run->outcome == OUTCOME_PLAYING) travel_step(run);
}

static void step(void *state, Commands commands) {
    Command command = commands.seats[0];
    Run *run = state;
    run->event_count = 0;
    if (run->outcome != OUTCOME_PLAYING) return;

    run->ticks = wr_min(run->ticks + 1, COUNT_LIMIT);
    run->player.held = command;
    if (run->slide > 0)
        run->slide--;
    else
        play_room(run, command);

    if (run->outcome == OUTCOME_WON) run_emit(run, EVENT_WON, NULL, run->player.at, 0);
    if (run->outcome == OUTCOME_LOST) run_emit(run, EVENT_LOST, run->cause, run->player.at, 0);
}

static Outcome outcome(const void *state) {
    return ((const Run *)state)->outcome;
}

static Tally tally(const void *state) {
    const Run *run = state;
    Tally figures = run->tally;
    figures.counts[STAT_RUNS] = 1;
    figures.counts[STAT_WINS] = run->outcome == OUTCOME_WON;
    figures.counts[STAT_SECONDS] = run->ticks / SECOND;
    /* Starting lower down is no way to reach a floor. */
    figures.counts[STAT_DEEPEST] = run->setup.depth == 1 ? run->depth : 0;
    return figures;
}

static void show(const void *state, Frame *frame) {
    run_show(state, frame);
}

static Commands autoplay(const void *state) {
    return solo(run_autoplay(state));
}

static void stream(void *state, WrStream *bytes) {
    run_save_or_load(state, bytes);
}

const Rules dungeon_rules = {
    .name = "dungeon",
    .version = 2,
    .create = create,
    .destroy = destroy,
    .step = step,
    .outcome = outcome,
    .show = show,
    .autoplay = autoplay,
    .stream = stream,
    .tally = tally,
};
