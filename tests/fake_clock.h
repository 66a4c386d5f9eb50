/* A clock for an app, which moves only when the app sleeps and never makes it wait. */
#ifndef TESTS_FAKE_CLOCK_H
#define TESTS_FAKE_CLOCK_H

#include "app/app.h"

static inline uint64_t fake_clock_read(void *now) {
    return *(uint64_t *)now;
}

static inline void fake_clock_sleep(void *now, uint32_t milliseconds) {
    *(uint64_t *)now += milliseconds;
}

/* `now` is in milliseconds, and must outlive the app. */
static inline WrTimeSource fake_clock(uint64_t *now) {
    return (WrTimeSource){fake_clock_read, fake_clock_sleep, now};
}

#endif
