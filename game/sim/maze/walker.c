/* Turning a stick or keys into strides. Players press a turn a little early or a little late, or
 * hold two keys at once, and few passages lie just the way that a key points; each of these does
 * what was meant. */
#include "sim/maze/walker.h"

#include <stdlib.h>

enum {
    LEAST_PUSH = COMMAND_FULL / 8,
    TURN_REACH = 9, /* strides from which a turn alone draws the walker to an opening */
    LATE_REACH = 4, /* strides past an opening in which a running walker still goes back to it */
    WIDEST = 15,    /* cos² of 67 degrees, in percent: a push takes no passage farther off */
};

WrPoint walker_place(const Walker *walker, const Paths *paths) {
    return paths_place(paths, walker->cell, walker->link, walker->strides);
}

WrPoint walker_tile(const Walker *walker, const Paths *paths) {
    WrPoint place = walker_place(walker, paths);
    return (WrPoint){place.x / FRAME_UNIT, place.y / FRAME_UNIT};
}

int walker_nearest(const Walker *walker) {
    const Link *link = walker->link;
    return link && 2 * walker->strides > link->strides ? link->to : walker->cell;
}

static Facing facing_of(int x, int y) {
    if (abs(x) >= abs(y)) return x < 0 ? FACING_LEFT : FACING_RIGHT;
    return y < 0 ? FACING_UP : FACING_DOWN;
}

/* A stick counts on an axis once it leans about 30 degrees toward it. */
static int axis_push(int amount, int other) {
    bool leans = abs(amount) >= LEAST_PUSH && 5 * abs(amount) >= 3 * abs(other);
    return leans ? wr_clamp(amount, -1, 1) : 0;
}

WrPoint walker_keys(Command command) {
    return (WrPoint){axis_push(command.move_x, command.move_y),
                     axis_push(command.move_y, command.move_x)};
}

/* Among squares there are only the ways that keys point. Elsewhere a stick's own direction counts.
 */
static WrPoint push_of(const Paths *paths, Command command) {
    WrPoint keys = walker_keys(command);
    bool as_keys = paths->plan->desc.grid == WG_SQUARE || (keys.x == 0 && keys.y == 0);
    return as_keys ? keys : (WrPoint){command.move_x, command.move_y};
}

/* How well a push suits a link: above 0 if it leads along it, below 0 if back, else 0. */
static int pull(WrPoint push, const Link *link) {
    int64_t dot = push.x * link->dx + push.y * link->dy;
    int64_t lengths = (int64_t)(push.x * push.x + push.y * push.y) * COMMAND_FULL * COMMAND_FULL;
    return 100 * dot * dot >= WIDEST * lengths ? (int)dot : 0;
}

/* Between two that suit a push equally, turning beats going straight on. */
static int turn_of(const Walker *walker, const Link *link) {
    bool sideways = walker->facing == FACING_LEFT || walker->facing == FACING_RIGHT;
    return abs(sideways ? link->dy : link->dx);
}

/* The passage that a push takes from a cell, other than the one to `not_to`; or NULL. */
static const Link *choice_but(const Walker *walker, const Paths *paths, int cell, int not_to,
                              WrPoint push, uint64_t keys) {
    const Link *best = NULL;
    EACH_LINK(link, paths, cell) {
        if (link->to == not_to || !link_allows(link, keys) || pull(push, link) <= 0) continue;
        int lead = best ? pull(push, link) - pull(push, best) : 1;
        if (lead > 0 || (lead == 0 && turn_of(walker, link) > turn_of(walker, best))) best = link;
    }
    return best;
}

/* One end of the walker's passage: `way` is 1 for the far one, and -1 for the walker's cell. */
typedef struct {
    int cell, strides;
    const Link *turn; /* the other passage that the push would take from there */
} End;

static End end_of(const Walker *walker, const Paths *paths, int way, WrPoint push, uint64_t keys) {
    int near = walker->cell, far = walker->link->to;
    End end = way > 0 ? (End){far, walker->link->strides - walker->strides}
                      : (End){near, walker->strides};
    end.turn = choice_but(walker, paths, end.cell, way > 0 ? near : far, push, keys);
    return end;
}

static bool prefers(WrPoint push, const Link *turn, const Link *passage, int way) {
    return pull(push, turn) > 0 && pull(push, turn) >= way * pull(push, passage);
}

/* 1 for a stride on, -1 for one back, or 0. */
static int way_in_passage(Walker *walker, const Paths *paths, WrPoint push, uint64_t keys) {
    const Link *link = walker->link;
    bool was_late = walker->late;
    walker->late = false;
    if (link->drop) return 1;

    int way = wr_clamp(pull(push, link), -1, 1);
    if (way != 0) {
        End behind = end_of(walker, paths, -way, push, keys);
        walker->late = behind.turn && behind.strides <= LATE_REACH &&
                       prefers(push, behind.turn, link, way) &&
                       (was_late || !prefers(walker->push, behind.turn, link, way));
        return walker->late ? -way : way;
    }

    End on = end_of(walker, paths, 1, push, keys), back = end_of(walker, paths, -1, push, keys);
    bool can_on = on.turn && on.strides <= TURN_REACH;
    bool can_back = back.turn && back.strides <= TURN_REACH;
    if (!can_on || !can_back) return can_on - can_back;
    if (on.strides == back.strides) return on.cell > back.cell ? 1 : -1;
    return on.strides < back.strides ? 1 : -1;
}

void walker_step(Walker *walker, const Paths *paths, Command command, uint64_t keys) {
    WrPoint push = push_of(paths, command);
    int way;
    if (walker->link) {
        way = way_in_passage(walker, paths, push, keys);
    } else {
        walker->late = false;
        walker->link = choice_but(walker, paths, walker->cell, NO_CELL, push, keys);
        way = walker->link != NULL;
    }
    walker->push = push;
    walker->moving = way != 0;
    if (way == 0) {
        if (push.x != 0 || push.y != 0) walker->facing = facing_of(push.x, push.y);
        return;
    }

    const Link *link = walker->link;
    if (!walker->late) walker->facing = facing_of(way * link->dx, way * link->dy);
    walker->returning = way < 0;
    walker->strides += way;
    if (walker->strides == link->strides) walker->cell = link->to;
    walker->strides %= link->strides;
    if (walker->strides == 0) walker->link = NULL;
}

Command link_command(const Link *link, bool backward) {
    int way = backward ? -1 : 1;
    return (Command){.move_x = (int8_t)(way * link->dx), .move_y = (int8_t)(way * link->dy)};
}

Command walker_command_via(const Walker *walker, const Paths *paths, int next) {
    if (walker->link) return link_command(walker->link, walker->link->to != next);
    const Link *link = paths_link(paths, walker->cell, next);
    return link ? link_command(link, false) : (Command){0};
}

/* Version 1 had squares only, and held a walker's place in strides from the centre of tile 0, 0. */
static void stream_square_place(Walker *walker, const Paths *paths, WrStream *stream) {
    WrPoint place = walker_place(walker, paths);
    int x = ((place.x + 1) * TILE_STRIDES) / FRAME_UNIT - TILE_STRIDES / 2;
    int y = ((place.y + 1) * TILE_STRIDES) / FRAME_UNIT - TILE_STRIDES / 2;
    wr_stream_int(stream, &x, TILE_STRIDES, (paths->size.x - 2) * TILE_STRIDES);
    wr_stream_int(stream, &y, TILE_STRIDES, (paths->size.y - 2) * TILE_STRIDES);
    if (!wr_stream_reading(stream)) return;

    WrPoint past = {(x - TILE_STRIDES) % CELL_STRIDES, (y - TILE_STRIDES) % CELL_STRIDES};
    WrPoint tile = {(x - past.x) / TILE_STRIDES, (y - past.y) / TILE_STRIDES};
    *walker = (Walker){.cell = paths_centred_in(paths, tile)};
    walker->link = choice_but(walker, paths, walker->cell, NO_CELL, past, 0);
    if (walker->link) walker->strides = past.x + past.y;
    if (walker->strides != past.x + past.y || (past.x != 0 && past.y != 0)) stream->failed = true;
}

static void stream_place(Walker *walker, const Paths *paths, WrStream *stream) {
    wr_stream_int(stream, &walker->cell, 0, paths->count - 1);
    int to = wr_stream_value(stream, walker->link ? walker->link->to : NO_CELL, NO_CELL,
                             paths->count - 1);
    walker->link = paths_link(paths, walker->cell, to);
    if (to != NO_CELL && (!walker->link || walker->link->cliff)) stream->failed = true;
    wr_stream_int(stream, &walker->strides, walker->link != NULL,
                  walker->link ? walker->link->strides - 1 : 0);
    wr_stream_bool(stream, &walker->returning);
}

void walker_stream(Walker *walker, const Paths *paths, WrStream *stream) {
    (wr_stream_since(stream, 2) ? stream_place : stream_square_place)(walker, paths, stream);
    walker->facing = wr_stream_value(stream, walker->facing, 0, FACING_COUNT - 1);
    wr_stream_int(stream, &walker->push.x, INT8_MIN, INT8_MAX);
    wr_stream_int(stream, &walker->push.y, INT8_MIN, INT8_MAX);
    wr_stream_bool(stream, &walker->late);
    wr_stream_bool(stream, &walker->moving);
}
