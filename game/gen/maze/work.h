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
    WG_OUTSIDE,    /* a spare or masked cell, or one that a solver has filled in */
    WG_IN,         /* part of the maze */
    WG_FRONTIER,   /* next to it, and waiting */
    WG_ARROW,      /* plus a side: reached, and pointing that way */
    WG_NEW = 0xf0, /* not reached yet; on a square grid no other state has any of these bits */
};

typedef struct {
    WgBoard board; /* a copy that shares the maze's arrays, and saves a pointer on each access */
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

/* Makes every real cell WG_NEW and every other WG_OUTSIDE. False when memory is short. */
bool wg_work_clear(WgWork *work);

/* Neighbours. */

static inline int wg_cell_at(const WgWork *work, WrPoint point) {
    return wg_cell(&work->board, point.x, point.y);
}

/* The cell on the other side of a wall. */
static inline int wg_next(const WgWork *work, int cell, int side) {
    return wg_across(&work->board, cell, side).cell;
}

/* The side by which that cell is entered. */
static inline int wg_back(const WgWork *work, int cell, int side) {
    return wg_across(&work->board, cell, side).back;
}

/* The set of sides on which a cell's neighbour is in that state. */
int wg_sides_in_state(const WgWork *work, int cell, int state);

/* The same for WG_NEW on the square grid, where each neighbour gives one of that state's bits. */
static inline int wg_square_new_sides(const WgWork *work, int cell) {
    const uint8_t *here = &work->state[cell];
    int stride = work->board.stride;
    return ((here[-stride] & 0x10 << WG_UP) | (here[1] & 0x10 << WG_RIGHT) |
            (here[stride] & 0x10 << WG_DOWN) | (here[-1] & 0x10 << WG_LEFT)) >>
           4;
}

static inline int wg_new_sides(const WgWork *work, int cell) {
    if (work->board.sides != WG_SIDES) return wg_sides_in_state(work, cell, WG_NEW);
    return wg_square_new_sides(work, cell);
}

static inline int wg_square_in_sides(const WgWork *work, int cell) {
    const uint8_t *here = &work->state[cell];
    int stride = work->board.stride;
    return (here[-stride] == WG_IN) << WG_UP | (here[1] == WG_IN) << WG_RIGHT |
           (here[stride] == WG_IN) << WG_DOWN | (here[-1] == WG_IN) << WG_LEFT;
}

static inline int wg_in_sides(const WgWork *work, int cell) {
    if (work->board.sides != WG_SIDES) return wg_sides_in_state(work, cell, WG_IN);
    return wg_square_in_sides(work, cell);
}

/* The first and the last of the real cells. */
int wg_first_cell(const WgWork *work);
int wg_last_cell(const WgWork *work);

/* Dice. */

static inline int wg_random_below(WgWork *work, int bound) {
    return (int)wr_rng_below(&work->rng, (uint32_t)bound);
}

static inline bool wg_coin(WgWork *work) {
    return wr_rng_next(&work->rng) >> 63;
}

/* Twelve divides evenly among one to four sides, so the die can be rolled before the set is known,
 * and a table does the rest without a branch. */
enum { WG_DIE_FACES = 12 };
extern const uint8_t wg_side_dice[1 << WG_SIDES][WG_DIE_FACES];

int wg_random_side_of_many(WgWork *work, int sides);

/* One of a set of sides, which is not empty. */
static inline int wg_random_side(WgWork *work, int sides) {
    if ((unsigned)sides - 1 >= (1 << WG_SIDES) - 1) return wg_random_side_of_many(work, sides);
    return wg_side_dice[sides][wg_random_below(work, WG_DIE_FACES)];
}

/* Progress. */

void wg_begin_stage(WgWork *work, const char *stage);
void wg_report(WgWork *work, int cells);

/* Counts cells as done. */
static inline void wg_advance(WgWork *work, int cells) {
    if (work->progress) wg_report(work, cells);
}

/* Tracing. */

/* An empty trace with a slot for each cell, if the maze is small enough. */
WgTrace *wg_maze_recorder(const WgBoard *board, WrError *error);

/* For a caption: "up", "down left", "inward". */
const char *wg_way_name(const WgWork *work, int cell, int side);

void wg_trace_passage(WgWork *work, int cell, int side, bool open);
void wg_trace_arrow(WgWork *work, int cell, WgMark mark, int arrow);
void wg_trace_join(WgWork *work, int cell, int other);
WgNote wg_maze_note(const WgWork *work, int line, WgStepKind kind, int first, int last, int side);

static inline void wg_show_code(WgWork *work, const WgCode *code) {
    if (work->trace) wg_record_code(work->trace, code);
}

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

/* Carving. */

int wg_carve_slowly(WgWork *work, int cell, int side);

/* Opens a passage, and returns the cell beyond. A trace marks both cells as done, unless they have
 * a mark already. */
static inline int wg_carve(WgWork *work, int cell, int side) {
    if (work->board.sides != WG_SIDES || work->trace) return wg_carve_slowly(work, cell, side);
    wg_square_open(&work->board, cell, side);
    wg_advance(work, 1);
    return cell + work->board.step[side];
}

/* The stages that follow the carving. Each returns false when memory is short. */
bool wg_weave(WgWork *work, int percent);
bool wg_braid(WgWork *work, int percent);
bool wg_choose_ends(WgWork *work, WgMaze *maze);

#endif
