/* What an algorithm or a solver works with: the board, the dice, a byte of notes for each cell, and
 * whoever is watching.
 *
 * The calls named wg_show_... and WG_TELL only feed a trace. Skip them at a first reading: without
 * a trace each costs one test of a pointer. */
#ifndef GEN_WORK_H
#define GEN_WORK_H

#include "common/list.h"
#include "common/names.h"
#include "common/recorder.h"
#include "maze/board.h"

#include <warren/rng.h>

#include <assert.h>

/* What `state` says of a cell. */
enum {
    WG_OUTSIDE,    /* a spare cell, or one that a solver has filled in */
    WG_IN,         /* part of the maze */
    WG_FRONTIER,   /* next to it, and waiting */
    WG_ARROW,      /* plus a WgSide: reached, and pointing that way */
    WG_NEW = 0xf0, /* not reached yet; no other state has any of these bits */
};

typedef struct {
    WgBoard board; /* a copy that shares the maze's bits, and saves a pointer on each access */
    int width, height, cells;
    WrRng rng;
    uint8_t *state; /* NULL until wg_work_clear */

    WgTrace *trace;
    int *set_sizes; /* for the trace, by set number */
    int set_count;

    WgProgress *progress;
    void *user;
    const char *stage;
    int done; /* cells, in this stage */
} WgWork;

/* An algorithm or a solver. `run` returns false when memory is short. */
typedef struct {
    WgInfo info;
    WgCode code;
    bool (*run)(WgWork *work);
} WgMethod;

WgWork wg_work_begin(const WgBoard *board, WgTrace *trace);
void wg_work_end(WgWork *work);

/* Makes every real cell WG_NEW and every spare one WG_OUTSIDE. False when memory is short. */
bool wg_work_clear(WgWork *work);

static inline int wg_next(const WgWork *work, int cell, WgSide side) {
    return cell + work->board.step[side];
}

static inline int wg_cell_at(const WgWork *work, WrPoint point) {
    return wg_cell(&work->board, point.x, point.y);
}

/* The set of sides on which a cell's neighbour is WG_NEW. Each gives one of that state's bits. */
static inline int wg_new_sides(const WgWork *work, int cell) {
    const uint8_t *here = &work->state[cell];
    int stride = work->board.stride;
    return ((here[-stride] & 0x10 << WG_UP) | (here[1] & 0x10 << WG_RIGHT) |
            (here[stride] & 0x10 << WG_DOWN) | (here[-1] & 0x10 << WG_LEFT)) >>
           4;
}

/* The set of sides on which it is WG_IN. */
static inline int wg_in_sides(const WgWork *work, int cell) {
    int sides = 0;
    for (WgSide side = 0; side < WG_SIDES; side++) {
        sides |= (work->state[wg_next(work, cell, side)] == WG_IN) << side;
    }
    return sides;
}

static inline int wg_random_below(WgWork *work, int bound) {
    return (int)wr_rng_below(&work->rng, (uint32_t)bound);
}

static inline bool wg_coin(WgWork *work) {
    return wr_rng_next(&work->rng) >> 63;
}

int wg_random_cell(WgWork *work);

/* One of a set of sides, which is not empty. Twelve divides evenly among one to four of them, so
 * the dice can be rolled before the set is known, and a table does the rest without a branch. */
enum { WG_DIE_FACES = 12 };
extern const uint8_t wg_side_dice[1 << WG_SIDES][WG_DIE_FACES];

static inline WgSide wg_random_side(WgWork *work, int sides) {
    assert(sides > 0 && sides < 1 << WG_SIDES);
    return (WgSide)wg_side_dice[sides][wg_random_below(work, WG_DIE_FACES)];
}

/* Progress. */

void wg_begin_stage(WgWork *work, const char *stage);
void wg_report(WgWork *work, int cells);

/* Counts cells as done. */
static inline void wg_advance(WgWork *work, int cells) {
    if (work->progress) wg_report(work, cells);
}

/* Tracing. */

/* An empty trace with a slot for each cell, if the maze can be made and is small enough. */
WgTrace *wg_maze_recorder(const WgMazeDesc *desc, WrError *error);

void wg_trace_passage(WgWork *work, int cell, WgSide side, bool open);
void wg_trace_arrow(WgWork *work, int cell, WgMark mark, int arrow);
void wg_trace_join(WgWork *work, int cell, int other);
WgNote wg_maze_note(const WgWork *work, int line, WgStepKind kind, int first, int last, int side);

static inline void wg_show_mark(WgWork *work, int cell, WgMark mark) {
    if (work->trace) wg_record_mark(work->trace, cell, mark);
}

/* `arrow` is a side, or WG_NONE. */
static inline void wg_show_arrow(WgWork *work, int cell, WgMark mark, int arrow) {
    if (work->trace) wg_trace_arrow(work, cell, mark, arrow);
}

/* Gives the sets of two cells one number. Comes before the passage between them is opened. */
static inline void wg_show_join(WgWork *work, int cell, int other) {
    if (work->trace) wg_trace_join(work, cell, other);
}

/* Closes a step, with a printf caption. It concerns the rectangle of cells from `first` to `last`;
 * or one side of a cell; or a cell; or, if that is WG_NONE, nothing. */
#define WG_TELL_CELLS(work, line, kind, first, last, side, ...)                                    \
    ((work)->trace                                                                                 \
         ? wg_record_step((work)->trace, wg_maze_note(work, line, kind, first, last, side),        \
                          __VA_ARGS__)                                                             \
         : (void)0)
#define WG_TELL_WALL(work, line, kind, cell, side, ...)                                            \
    WG_TELL_CELLS(work, line, kind, cell, cell, side, __VA_ARGS__)
#define WG_TELL(work, line, kind, cell, ...)                                                       \
    WG_TELL_CELLS(work, line, kind, cell, cell, WG_NONE, __VA_ARGS__)

/* Opens a passage, and returns the cell beyond. A trace marks both cells as done, unless they have
 * a mark already. */
static inline int wg_carve(WgWork *work, int cell, WgSide side) {
    wg_open(&work->board, cell, side);
    wg_advance(work, 1);
    if (work->trace) wg_trace_passage(work, cell, side, true);
    return wg_next(work, cell, side);
}

/* The stages that follow the carving. Both return false when memory is short. */
bool wg_braid(WgWork *work, int percent);
bool wg_choose_ends(WgWork *work, WgMaze *maze);

#endif
