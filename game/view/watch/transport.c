/* Playing, pausing and winding. */
#include "view/watch/transport.h"

#include <warren/scene.h>

enum { PATIENCE = 50 }; /* the seconds that a trace takes, at most, at the speed it starts with */

static const int speeds[] = {1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 4000, 15000, 60000};

void transport_load(Transport *transport, int length) {
    transport->step = transport->sixtieths = 0;
    transport->last = wr_max(length - 1, 0);
    transport->direction = RUN_FORWARD;
    if (transport->gear_is_set) return;
    transport->gear = 1;
    while (transport->gear < WR_COUNT(speeds) - 1 && speeds[transport->gear] * PATIENCE < length)
        transport->gear++;
}

void transport_tick(Transport *transport) {
    if (transport->direction == RUN_PAUSED) return;
    transport->sixtieths += transport_speed(transport);
    int steps = transport->sixtieths / WR_TICKS_PER_SECOND;
    transport->sixtieths %= WR_TICKS_PER_SECOND;
    transport->step = wr_clamp(transport->step + transport->direction * steps, 0, transport->last);

    int goal = transport->direction == RUN_FORWARD ? transport->last : 0;
    if (transport->step == goal) transport->direction = RUN_PAUSED;
}

void transport_toggle(Transport *transport) {
    if (transport->direction != RUN_PAUSED) {
        transport->direction = RUN_PAUSED;
        return;
    }
    if (transport_at_end(transport)) transport->step = 0;
    transport->direction = RUN_FORWARD;
}

void transport_rewind(Transport *transport) {
    if (transport->direction == RUN_BACKWARD)
        transport_seek(transport, 0);
    else
        transport->direction = RUN_BACKWARD;
}

void transport_seek(Transport *transport, int step) {
    transport->step = wr_clamp(step, 0, transport->last);
    transport->direction = RUN_PAUSED;
    transport->sixtieths = 0;
}

void transport_shift(Transport *transport, int gears) {
    transport->gear = wr_clamp(transport->gear + gears, 0, WR_COUNT(speeds) - 1);
    transport->gear_is_set = true;
}

int transport_speed(const Transport *transport) {
    return speeds[transport->gear];
}
