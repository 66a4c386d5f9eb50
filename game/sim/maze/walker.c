/* Turning a stick or keys into strides. Players press a turn a little early or a little late, or
 * hold two keys at once; each of these does what was meant. */
#include "sim/maze/walker.h"

#include <stdlib.h>

enum {
    LEAST_PUSH = COMMAND_FULL / 8,
    TURN_REACH = 9, /* strides from which a turn alone draws the walker to an opening */
    LATE_REACH = 4, /* strides past an opening in which a running walker still goes back to it */
};

static Facing facing_of(WrPoint step) {
    if (step.x != 0) return step.x < 0 ? FACING_LEFT : FACING_RIGHT;
    return step.y < 0 ? FACING_UP : FACING_DOWN;
}

static bool is_zero(WrPoint step) {
    return step.x == 0 && step.y == 0;
}

static int sign(int value) {
    return wr_clamp(value, -1, 1);
}

Walker walker_at(WrPoint tile) {
    return (Walker){.at = {tile.x * TILE_STRIDES, tile.y * TILE_STRIDES}};
}

WrPoint walker_tile(const Walker *walker) {
    return (WrPoint){(walker->at.x + TILE_STRIDES / 2) / TILE_STRIDES,
                     (walker->at.y + TILE_STRIDES / 2) / TILE_STRIDES};
}

/* How far a coordinate lies beyond the last cell's centre. Cells are at odd tiles. */
static int past_cell(int strides) {
    return (strides + TILE_STRIDES) % CELL_STRIDES;
}

bool walker_in_cell(const Walker *walker) {
    return past_cell(walker->at.x) == 0 && past_cell(walker->at.y) == 0;
}

/* A stick counts on an axis once it leans about 30 degrees toward it. */
static int axis_push(int amount, int other) {
    return abs(amount) >= LEAST_PUSH && 5 * abs(amount) >= 3 * abs(other) ? sign(amount) : 0;
}

/* Whether there is a way on in direction `step` from the cell centred on `at`. */
static bool opens(const WrGrid *grid, WrPoint at, WrPoint step) {
    return !is_zero(step) && !wr_grid_blocked(grid, MAZE_WALL, at.x / TILE_STRIDES + step.x,
                                              at.y / TILE_STRIDES + step.y);
}

/* With two directions held, turning beats going straight on. */
static WrPoint stride_from_cell(const Walker *walker, const WrGrid *grid, WrPoint push) {
    WrPoint sideways = {push.x, 0}, upright = {0, push.y};
    bool was_sideways = walker->facing == FACING_LEFT || walker->facing == FACING_RIGHT;
    WrPoint turn = was_sideways ? upright : sideways;
    WrPoint straight = was_sideways ? sideways : upright;
    if (opens(grid, walker->at, turn)) return turn;
    return opens(grid, walker->at, straight) ? straight : (WrPoint){0, 0};
}

/* The strides to the next cell in direction `way`, or a whole cell's if it has no such turn. */
static int strides_to_turn(const Walker *walker, const WrGrid *grid, WrPoint way, WrPoint turn) {
    int past = past_cell(walker->at.x) + past_cell(walker->at.y);
    int strides = way.x + way.y < 0 ? past : CELL_STRIDES - past;
    WrPoint cell = {walker->at.x + way.x * strides, walker->at.y + way.y * strides};
    return opens(grid, cell, turn) ? strides : CELL_STRIDES;
}

static WrPoint stride_in_passage(Walker *walker, const WrGrid *grid, WrPoint push) {
    bool sideways = past_cell(walker->at.x) != 0;
    WrPoint along = sideways ? (WrPoint){push.x, 0} : (WrPoint){0, push.y};
    WrPoint turn = sideways ? (WrPoint){0, push.y} : (WrPoint){push.x, 0};
    bool turn_is_new = sideways ? push.y != walker->push.y : push.x != walker->push.x;

    if (!is_zero(along)) {
        WrPoint back = {-along.x, -along.y};
        walker->late = (walker->late || turn_is_new) &&
                       strides_to_turn(walker, grid, back, turn) <= LATE_REACH;
        return walker->late ? back : along;
    }

    walker->late = false;
    WrPoint on = {sideways, !sideways}, back = {-on.x, -on.y};
    int strides_on = strides_to_turn(walker, grid, on, turn);
    int strides_back = strides_to_turn(walker, grid, back, turn);
    if (wr_min(strides_on, strides_back) > TURN_REACH) return (WrPoint){0, 0};
    return strides_on <= strides_back ? on : back;
}

void walker_step(Walker *walker, const WrGrid *grid, Command command) {
    WrPoint push = {axis_push(command.move_x, command.move_y),
                    axis_push(command.move_y, command.move_x)};
    WrPoint stride;
    if (walker_in_cell(walker)) {
        walker->late = false;
        stride = stride_from_cell(walker, grid, push);
    } else {
        stride = stride_in_passage(walker, grid, push);
    }

    walker->push = push;
    walker->moving = !is_zero(stride);
    walker->at.x += stride.x;
    walker->at.y += stride.y;
    if (walker->moving && !walker->late) walker->facing = facing_of(stride);
    if (!walker->moving && !is_zero(push)) walker->facing = facing_of(push);
}

Command walker_command_to(const Walker *walker, WrPoint tile) {
    return (Command){
        .move_x = (int8_t)(COMMAND_FULL * sign(tile.x * TILE_STRIDES - walker->at.x)),
        .move_y = (int8_t)(COMMAND_FULL * sign(tile.y * TILE_STRIDES - walker->at.y)),
    };
}

/* A cell's centre, or a place in the open passage to its right or below it. */
static bool on_rails(const Walker *walker, const WrGrid *grid) {
    WrPoint past = {past_cell(walker->at.x), past_cell(walker->at.y)};
    if (is_zero(past)) return true;
    if (past.x != 0 && past.y != 0) return false;
    WrPoint cell = {walker->at.x - past.x, walker->at.y - past.y};
    return opens(grid, cell, (WrPoint){sign(past.x), sign(past.y)});
}

void walker_stream(Walker *walker, const WrGrid *grid, WrStream *stream) {
    wr_stream_int(stream, &walker->at.x, TILE_STRIDES, (grid->width - 2) * TILE_STRIDES);
    wr_stream_int(stream, &walker->at.y, TILE_STRIDES, (grid->height - 2) * TILE_STRIDES);
    if (wr_stream_reading(stream) && !on_rails(walker, grid)) stream->failed = true;
    walker->facing = wr_stream_value(stream, walker->facing, 0, FACING_COUNT - 1);
    wr_stream_int(stream, &walker->push.x, -1, 1);
    wr_stream_int(stream, &walker->push.y, -1, 1);
    wr_stream_bool(stream, &walker->late);
    wr_stream_bool(stream, &walker->moving);
}
