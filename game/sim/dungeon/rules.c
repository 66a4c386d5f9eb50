/* A run from start to end: what it is made of, and the order of one tick. */
#include "sim/dungeon/actors/hazards.h"
#include "sim/dungeon/actors/helpers.h"
#include "sim/dungeon/actors/party.h"
#include "sim/dungeon/actors/patches.h"
#include "sim/dungeon/actors/shots.h"
#include "sim/dungeon/autoplay/autoplay.h"
#include "sim/dungeon/save/save.h"
#include "sim/dungeon/show/show.h"
#include "sim/dungeon/world/floors.h"
#include "sim/dungeon/world/layouts.h"
#include "sim/dungeon/world/travel.h"

#include <stddef.h>
#include <stdlib.h>

static const struct {
    size_t offset, item_size;
    int capacity;
} pools[] = {
    {offsetof(Run, enemies), sizeof(Enemy), MOST_ENEMIES},
    {offsetof(Run, shots), sizeof(Shot), MOST_SHOTS},
    {offsetof(Run, traces), sizeof(Trace), MOST_TRACES},
    {offsetof(Run, enemy_shots), sizeof(EnemyShot), MOST_ENEMY_SHOTS},
    {offsetof(Run, strikes), sizeof(Strike), MOST_STRIKES},
    {offsetof(Run, patches), sizeof(Patch), MOST_PATCHES},
    {offsetof(Run, helpers), sizeof(Helper), MOST_HELPERS},
    {offsetof(Run, pickups), sizeof(Pickup), MOST_PICKUPS},
};

static WrPool *pool_at(Run *run, int index) {
    return (WrPool *)((char *)run + pools[index].offset);
}

static void destroy(void *state) {
    Run *run = state;
    if (!run) return;
    for (int i = 0; i < LAST_DEPTH; i++) wg_floor_free(run->floors[i]);
    for (int i = 0; i < WR_COUNT(pools); i++) wr_pool_free(pool_at(run, i));
    for (int seat = 0; seat < MOST_PLAYERS; seat++) free((void *)run->players[seat].items);
    free((void *)run->met);
    wr_pathfinder_free(run->finder);
    free(run);
}

static bool allocate(Run *run) {
    size_t entries = 1;
    for (int kind = 0; kind < ENTRY_PATCH; kind++)
        entries += (size_t)content_count(run->content, (EntryKind)kind);
    run->finder = wr_pathfinder_new(2 * CELL_WIDTH, 2 * CELL_HEIGHT);
    run->met = (const Blurb **)calloc(entries, sizeof(Blurb *));
    bool good = run->finder && run->met;
    for (int seat = 0; good && seat < MOST_PLAYERS; seat++) {
        run->players[seat] =
            (Player){.seat = seat, .items = (const Item **)calloc(entries, sizeof(Item *))};
        good = run->players[seat].items;
    }
    for (int i = 0; good && i < WR_COUNT(pools); i++)
        good = wr_pool_init(pool_at(run, i), pools[i].item_size, pools[i].capacity);
    return good;
}

static bool check_setup(const Setup *setup, const Content *content, WrError *error) {
    int tiers = content_count(content, ENTRY_TIER);
    if (setup->depth < 1 || setup->depth > LAST_DEPTH)
        return wr_fail(error, "the dungeon has floors 1 to %d, and no floor %d", LAST_DEPTH,
                       setup->depth);
    return (setup->tier >= 0 && setup->tier <= tiers) ||
           wr_fail(error, "the dungeon has tiers 0 to %d, and no tier %d", tiers, setup->tier);
}

static void *create(const Setup *setup, const Content *content, WrError *error) {
    assert(content);
    if (!check_setup(setup, content, error)) return NULL;
    Run *run = calloc(1, sizeof *run);
    if (run) {
        run->setup = *setup;
        run->content = content;
    }
    bool good = (run && allocate(run)) || wr_fail(error, "out of memory");
    if (!run || !good || !floors_plan(run, error) || !layouts_deal(run, error)) {
        destroy(run);
        return NULL;
    }
    run->depth = setup->depth;
    for (int seat = 0; seat < wr_clamp(setup->players, 1, MOST_PLAYERS); seat++)
        party_equip(run, &run->players[seat]);
    floors_start(run, floors_draw(run, setup->depth, NULL));
    return run;
}

static void play_room(Run *run) {
    run->room_ticks = wr_min(run->room_ticks + 1, COUNT_LIMIT);
    FOR_PRESENT(player, run) player_step(run, player);
    helpers_step(run);
    enemies_step(run);
    shots_step(run);
    hazards_step(run);
    patches_step(run);
    pickups_step(run);
    wr_pool_sweep(&run->enemies);
    if (run->outcome != OUTCOME_PLAYING) return;
    travel_step(run);
    party_step(run);
}

static void step(void *state, Commands commands) {
    Run *run = state;
    run->event_count = 0;
    if (run->outcome != OUTCOME_PLAYING) return;

    run->ticks = wr_min(run->ticks + 1, COUNT_LIMIT);
    party_take_commands(run, commands);
    if (run->slide > 0)
        run->slide--;
    else
        play_room(run);
    for (int i = 0; i < WR_COUNT(pools); i++) wr_pool_sweep(pool_at(run, i));

    WrVec at = run->players[0].at;
    if (run->outcome == OUTCOME_WON) run_emit(run, EVENT_WON, NULL, at, 0);
    if (run->outcome == OUTCOME_LOST) run_emit(run, EVENT_LOST, run->cause, at, 0);
}

static Outcome outcome(const void *state) {
    return ((const Run *)state)->outcome;
}

/* Starting lower down is no way to reach a floor, or to win a tier. */
static Tally tally(const void *state) {
    const Run *run = state;
    bool whole = run->setup.depth == 1, won = run->outcome == OUTCOME_WON;
    Tally figures = run->tally;
    figures.counts[STAT_RUNS] = 1;
    figures.counts[STAT_WINS] = won;
    figures.counts[STAT_SECONDS] = run->ticks / SECOND;
    figures.counts[STAT_DEEPEST] = whole ? run->depth : 0;
    figures.counts[STAT_TIERS] = whole && won ? run->setup.tier + 1 : 0;
    return figures;
}

static void show(const void *state, Frame *frame) {
    run_show(state, frame);
}

static Commands autoplay(const void *state) {
    return run_autoplay(state);
}

static void stream(void *state, WrStream *bytes) {
    run_save_or_load(state, bytes);
}

static const Blurb *met(const void *state, int index) {
    const Run *run = state;
    return index >= 0 && index < run->met_count ? run->met[index] : NULL;
}

static const char *layout(const void *state, int index) {
    const Run *run = state;
    return index >= 0 && index < run->entered_count ? run->entered[index] : NULL;
}

static const char *lacking(const void *state) {
    const Run *run = state;
    return run->lacking[0] ? run->lacking : NULL;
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
    .met = met,
    .layout = layout,
    .lacking = lacking,
};
