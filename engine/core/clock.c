#include "core/clock.h"

/* `owed` grows by ticks a second times percent for each millisecond, so this much is one tick. */
enum { ONE_TICK = 1000 * 100, LONGEST_GAP_MS = 60 * 1000 };

WrClock wr_clock_start(uint64_t now_ms) {
    return (WrClock){
        .speed = 100, .last_ms = now_ms, .origin_ms = now_ms, .rate = WR_TICKS_PER_SECOND};
}

int wr_clock_advance(WrClock *clock, uint64_t now_ms) {
    uint64_t elapsed = now_ms > clock->last_ms ? now_ms - clock->last_ms : 0;
    if (elapsed > LONGEST_GAP_MS) elapsed = LONGEST_GAP_MS;
    clock->last_ms = now_ms;
    clock->owed += elapsed * WR_TICKS_PER_SECOND * (uint64_t)clock->speed;

    uint64_t ticks = clock->owed / ONE_TICK;
    clock->owed %= ONE_TICK;
    return ticks > WR_MAX_CATCH_UP ? WR_MAX_CATCH_UP : (int)ticks;
}

float wr_clock_blend(const WrClock *clock) {
    return (float)clock->owed / ONE_TICK;
}

static uint64_t next_deadline(WrClock *clock) {
    uint64_t rate = (uint64_t)clock->rate;
    clock->frames++;
    return clock->origin_ms + (clock->frames * 1000 + rate - 1) / rate;
}

uint32_t wr_clock_pace(WrClock *clock, uint64_t now_ms, int rate) {
    uint64_t deadline = next_deadline(clock);
    bool far_behind = now_ms > deadline + WR_MAX_CATCH_UP * 1000 / WR_TICKS_PER_SECOND;
    if (far_behind || rate != clock->rate) {
        clock->origin_ms = now_ms;
        clock->frames = 0;
        clock->rate = rate;
        deadline = next_deadline(clock);
    }
    return deadline > now_ms ? (uint32_t)(deadline - now_ms) : 0;
}
