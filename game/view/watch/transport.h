/* Where in a trace the watcher is, and how fast that moves: the controls of a tape player. */
#ifndef VIEW_WATCH_TRANSPORT_H
#define VIEW_WATCH_TRANSPORT_H

#include <stdbool.h>

typedef enum { RUN_BACKWARD = -1, RUN_PAUSED, RUN_FORWARD } RunDirection;

typedef struct {
    int step, last;
    RunDirection direction;
    int gear;         /* a place in the list of speeds */
    bool gear_is_set; /* by the watcher, so the next trace keeps it */
    int sixtieths;    /* of a step, left over from earlier ticks */
} Transport;

/* Starts playing a trace of `length` steps, at a speed that suits it. */
void transport_load(Transport *transport, int length);

void transport_tick(Transport *transport);

/* Pauses, or plays on; at the end, plays again from the start. */
void transport_toggle(Transport *transport);

/* Runs backward; when it is doing so already, jumps to the start. */
void transport_rewind(Transport *transport);

/* Pauses at a step, or at the nearest that there is. */
void transport_seek(Transport *transport, int step);

/* Goes `gears` faster or slower. */
void transport_shift(Transport *transport, int gears);

/* In steps a second. */
int transport_speed(const Transport *transport);

static inline bool transport_at_end(const Transport *transport) {
    return transport->step == transport->last;
}

#endif
