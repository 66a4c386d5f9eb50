/* Recursive division: the one algorithm that builds walls instead of carving passages. Split the
 * open field with a wall that has one gap, then split each half in the same way. */
#include "maze/algorithms/algorithms.h"

#include <assert.h>

enum { LINE_START, LINE_LOOP, LINE_POP, LINE_WALL, LINE_GAP, LINE_PUSH };

/* The smaller half is split first, so each chamber on the stack is at least as large as all those
 * above it together, and their number stays below the bits in a count of cells. */
enum { MAX_CHAMBERS = 32 };

typedef struct {
    WrRect chambers[MAX_CHAMBERS];
    int count;
} Stack;

typedef enum { CLOSED, OPEN } Wall;

static inline void set_wall(WgWork *work, int cell, WgSide side, Wall wall) {
    if (wall == OPEN) {
        wg_square_open(&work->board, cell, side);
    } else {
        wg_square_close(&work->board, cell, side);
    }
    if (work->trace) wg_trace_passage(work, cell, side, wall == OPEN);
}

static void open_field(WgWork *work) {
    for (int y = 0; y < work->height; y++) {
        for (int x = 0, cell = wg_cell(&work->board, 0, y); x < work->width; x++, cell++) {
            if (x < work->width - 1) set_wall(work, cell, WG_RIGHT, OPEN);
            if (y < work->height - 1) set_wall(work, cell, WG_DOWN, OPEN);
        }
    }
}

static void push(WgWork *work, Stack *stack, WrRect chamber) {
    bool corridor = chamber.w == 1 || chamber.h == 1;
    if (corridor) {
        wg_advance(work, chamber.w * chamber.h);
    } else {
        assert(stack->count < MAX_CHAMBERS);
        stack->chambers[stack->count++] = chamber;
    }
    for (int i = 0; work->trace && i < chamber.w * chamber.h; i++) {
        int cell = wg_cell(&work->board, chamber.x + i % chamber.w, chamber.y + i / chamber.w);
        wg_show_mark(work, cell, corridor ? WG_MARK_DONE : WG_MARK_ACTIVE);
    }
}

/* Walls off one side of `length` cells, from `first` on, but for a gap. */
static void build_wall(WgWork *work, int first, int length, WgSide side) {
    int along = work->board.step[side == WG_DOWN ? WG_RIGHT : WG_DOWN];
    int last = first + (length - 1) * along;
    for (int cell = first; cell <= last; cell += along) set_wall(work, cell, side, CLOSED);
    WG_TELL_CELLS(work, LINE_WALL, WG_STEP_BUILD, first, last, side,
                  "Build a wall across it, at a random place.");

    int gap = first + wg_random_below(work, length) * along;
    set_wall(work, gap, side, OPEN);
    WG_TELL_WALL(work, LINE_GAP, WG_STEP_BUILD, gap, side, "Open one gap in that wall.");
}

static void split(WgWork *work, Stack *stack, WrRect chamber) {
    WrRect near = chamber, far = chamber;
    if (chamber.w == chamber.h ? wg_coin(work) : chamber.w > chamber.h) {
        near.w = 1 + wg_random_below(work, chamber.w - 1);
        far.x += near.w;
        far.w -= near.w;
        build_wall(work, wg_cell(&work->board, far.x - 1, far.y), far.h, WG_RIGHT);
    } else {
        near.h = 1 + wg_random_below(work, chamber.h - 1);
        far.y += near.h;
        far.h -= near.h;
        build_wall(work, wg_cell(&work->board, far.x, far.y - 1), far.w, WG_DOWN);
    }
    bool near_is_larger = near.w * near.h > far.w * far.h;
    push(work, stack, near_is_larger ? near : far);
    push(work, stack, near_is_larger ? far : near);
}

static bool carve(WgWork *work) {
    Stack stack = {.count = 0};
    open_field(work);
    push(work, &stack, (WrRect){0, 0, work->width, work->height});
    WG_TELL(work, LINE_START, WG_STEP_BUILD, WG_NONE, "Open every wall, to make one chamber.");

    while (stack.count > 0) {
        WrRect chamber = stack.chambers[--stack.count];
        WG_TELL_CELLS(work, LINE_POP, WG_STEP_LOOK, wg_cell(&work->board, chamber.x, chamber.y),
                      wg_cell(&work->board, chamber.x + chamber.w - 1, chamber.y + chamber.h - 1),
                      WG_NONE, "Take this chamber of %dx%d cells.", chamber.w, chamber.h);
        split(work, &stack, chamber);
    }
    return true;
}

const WgMethod wg_division = {
    .info = {"division", "Division",
             "Walls with one gap split an open field again and again, into long straight boxes."},
    .code = {"Recursive division",
             "chambers",
             {
                 [LINE_START] = "push the whole open field",
                 [LINE_LOOP] = "while the stack is not empty:",
                 [LINE_POP] = "  pop a chamber",
                 [LINE_WALL] = "  split its length with a wall",
                 [LINE_GAP] = "  open one gap in the wall",
                 [LINE_PUSH] = "  push halves over one cell wide",
             }},
    .run = carve,
};
