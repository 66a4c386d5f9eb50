/* Frame timing, in integers: milliseconds in, ticks of 1/60 s out. */
#ifndef WARREN_CORE_CLOCK_H
#define WARREN_CORE_CLOCK_H

#include <warren/scene.h>

/* After a longer stall (a breakpoint, a laptop's sleep) the time is dropped, not caught up. */
enum { WR_MAX_CATCH_UP = 6 };

typedef struct {
    int speed;        /* in percent; yours to change */
    uint64_t last_ms; /* when it was last advanced */
    uint64_t owed;    /* the part of a tick that has passed but not run */

    uint64_t origin_ms; /* pacing: frame n is due n / rate seconds after this */
    uint64_t frames;
    int rate;
} WrClock;

WrClock wr_clock_start(uint64_t now_ms);

/* How many ticks to run now: 0 to WR_MAX_CATCH_UP. */
int wr_clock_advance(WrClock *clock, uint64_t now_ms);

/* How far time has gone toward the next tick, from 0 to 1. */
float wr_clock_blend(const WrClock *clock);

/* Counts a frame, and returns the milliseconds to sleep so that `rate` frames fill a second.
 * Deadlines are absolute, so a sleep that runs long is made up for by the next. */
uint32_t wr_clock_pace(WrClock *clock, uint64_t now_ms, int rate);

#endif
