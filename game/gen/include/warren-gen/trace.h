/* Watching a generator or a solver at work.
 *
 * A trace is a recording that the real algorithm makes as it runs, so its last step shows the very
 * maze or floor that the descriptor gives. It plays in either direction: seek to a step, then draw
 * what it says.
 *
 *     WgTrace *trace = wg_trace_maze(&desc, &error);
 *     for (int i = 0; i < wg_trace_length(trace); i++) puts(wg_trace_seek(trace, i)->caption);
 *
 * Captions and pseudocode are ASCII for people to read, and may be reworded in later versions. */
#ifndef WARREN_GEN_TRACE_H
#define WARREN_GEN_TRACE_H

#include <warren-gen/floor.h>
#include <warren-gen/solve.h>

WR_BEGIN

typedef struct WgTrace WgTrace;

/* Each gives NULL for a bad descriptor, when memory is short, or when the work is too large to
 * watch: over WG_TRACE_MAX_CELLS cells or WG_TRACE_MAX_STEPS steps. */
enum { WG_TRACE_MAX_CELLS = 250000, WG_TRACE_MAX_STEPS = 2000000 };

/* Carving, then weaving and braiding if any, then the choice of the ends. */
WR_API WgTrace *wg_trace_maze(const WgMazeDesc *desc, WrError *error);

/* Solving the maze that `desc` gives. A wall follower that finds no way says so in its last step.
 */
WR_API WgTrace *wg_trace_solver(const WgMazeDesc *desc, WgSolver solver, WrError *error);

/* Placing rooms, locks and keys if any, linking doors, then the special rooms. */
WR_API WgTrace *wg_trace_floor(const WgFloorDesc *desc, WrError *error);

WR_API void wg_trace_free(WgTrace *trace);

/* The finished work, which the trace owns. The one that does not apply is NULL. */
WR_API const WgMaze *wg_trace_final_maze(const WgTrace *trace);
WR_API const WgFloor *wg_trace_final_floor(const WgTrace *trace);

enum { WG_CODE_LINES = 8, WG_CODE_COLUMNS = 36, WG_CAPTION_LENGTH = 96 }; /* at most */

/* The pseudocode of one stage of the work. Lines are indented with spaces. */
typedef struct {
    const char *title;
    const char *active; /* what WG_MARK_ACTIVE stands for: "stack", "frontier"; may be NULL */
    const char *lines[WG_CODE_LINES]; /* the unused ones are NULL */
} WgCode;

/* What a step did with its `area`. */
typedef enum {
    WG_STEP_LOOK,   /* moved there, chose it or marked it */
    WG_STEP_BUILD,  /* opened a passage, built a wall or placed a room */
    WG_STEP_REJECT, /* turned it down, for the reason in the caption */
    WG_STEP_LINK,   /* made the door place on `side` of it a door */
    WG_STEP_WALL,   /* walled that door place up */
    WG_STEP_DONE,   /* the last step */
} WgStepKind;

typedef struct {
    int index;
    WgStepKind kind;
    char caption[WG_CAPTION_LENGTH];
    const WgCode *code;
    int line; /* of `code`; WG_NONE when none is running */

    WrRect area; /* the cells in question: mostly one, or a row or a room. May be empty */
    int side;    /* of `area`, or WG_NONE. A WgSide, or a cell's side as shape.h numbers them */

    /* How many of the final floor's rooms and doors exist by now, and how many of its door places
     * have been decided: those of them without one of these doors are wall. */
    int rooms, doors, places;
    int locks, keys; /* bit k is set once lock k, or key k, is in its place */
} WgStep;

/* The number of steps. Step 0 is the empty beginning. */
WR_API int wg_trace_length(const WgTrace *trace);

/* Goes to the state just after a step, in time proportional to the distance. `index` is clamped.
 * The result is good until the next seek. A new trace is at step 0. */
WR_API const WgStep *wg_trace_seek(WgTrace *trace, int index);

typedef enum {
    WG_MARK_NONE,   /* not reached yet */
    WG_MARK_DONE,   /* part of the maze; for a solver, explored */
    WG_MARK_ACTIVE, /* on the stack, frontier, walk, run or queue */
    WG_MARK_FILLED, /* a dead end that has been filled in */
    WG_MARK_PATH,   /* on the solution */
} WgMark;

typedef struct {
    int sides; /* the set of those that are open */
    WgMark mark;
    int arrow;  /* a side: the way a walk left the cell, or the way back; or WG_NONE */
    int set;    /* Kruskal and Eller: cells with one number are joined. 0 for none */
    int tunnel; /* as wg_maze_tunnel, once it has been dug */
} WgTraceCell;

/* A maze's cell at the current step. Outside the maze: closed and unmarked. */
WR_API WgTraceCell wg_trace_cell(const WgTrace *trace, int x, int y);

/* A floor's room at the current step: not placed yet, done, or active. */
WR_API WgMark wg_trace_room(const WgTrace *trace, int room);

WR_END

#endif
