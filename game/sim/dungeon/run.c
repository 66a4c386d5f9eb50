/* What every part of the rules does to a run: tell of events, count, and draw random numbers. */
#include "sim/dungeon/run.h"

void run_emit_for(Run *run, int seat, EventKind kind, const char *name, WrVec at, int amount) {
    /* The end of the run is told last, so a full list gives up its newest entry. */
    if (run->event_count == FRAME_EVENTS) run->event_count--;
    run->events[run->event_count++] =
        (Event){kind, name, frame_units(at.x), frame_units(at.y), amount, wr_max(seat, 0)};
}

void run_emit(Run *run, EventKind kind, const char *name, WrVec at, int amount) {
    run_emit_for(run, NOBODY, kind, name, at, amount);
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

bool run_has_met(const Run *run, const Blurb *entry) {
    for (int i = 0; i < run->met_count; i++)
        if (run->met[i] == entry) return true;
    return false;
}

void run_meet(Run *run, const Blurb *entry) {
    assert(entry->kind < ENTRY_PATCH);
    if (!run_has_met(run, entry)) run->met[run->met_count++] = entry;
}

int run_stream_index(const Run *run, int thing) {
    assert(thing >= 0 && thing < ROOM_TILES);
    return (run->depth * MOST_ROOMS + run->room) * ROOM_TILES + thing;
}

WrRng run_stream(const Run *run, Stream stream, int index) {
    return wr_rng_stream(run->setup.seed, stream, (uint32_t)index);
}
