/* Eller: make one row at a time, remembering only which of its cells are already connected.
 *
 * Joining only different sets prevents loops. Sending every set down at least once, and joining all
 * that are left in the last row, leaves nothing cut off. */
#include "maze/algorithms/algorithms.h"

#include <stdlib.h>

enum { LINE_ROWS, LINE_PAIRS, LINE_SAME, LINE_JOIN, LINE_CELLS, LINE_DOWN, LINE_MUST, LINE_LAST };

/* Each has an element for every column. */
typedef struct {
    int *sets;    /* of this row */
    int *below;   /* of the next */
    int *heir;    /* for a root: the first column where its set went down, or WG_NONE */
    int *waiting; /* for a root: the cells of its set that have not had their turn to go down */
} Row;

static void join_across(WgWork *work, Row *row, int first, bool last_row) {
    for (int x = 0; x < work->width - 1; x++) {
        int cell = first + x;
        int set = wg_set_find(row->sets, x), other = wg_set_find(row->sets, x + 1);
        if (set == other) {
            WG_TELL_WALL(work, LINE_SAME, WG_STEP_REJECT, cell, WG_RIGHT,
                         "These cells are in one set already, so the wall stays.");
        } else if (last_row || wg_coin(work)) {
            wg_set_unite(row->sets, set, other);
            wg_show_join(work, cell, cell + 1);
            wg_carve(work, cell, WG_RIGHT);
            WG_TELL_WALL(work, last_row ? LINE_LAST : LINE_JOIN, WG_STEP_BUILD, cell, WG_RIGHT,
                         "%s: join these two sets.", last_row ? "The last row" : "Heads");
        } else {
            WG_TELL_WALL(work, LINE_JOIN, WG_STEP_LOOK, cell, WG_RIGHT, "Tails: the wall stays.");
        }
    }
}

static void go_down(WgWork *work, Row *row, int first) {
    for (int x = 0; x < work->width; x++) {
        row->below[x] = x;
        row->heir[x] = WG_NONE;
        row->waiting[x] = 0;
    }
    for (int x = 0; x < work->width; x++) row->waiting[wg_set_find(row->sets, x)]++;

    for (int x = 0; x < work->width; x++) {
        int cell = first + x, set = wg_set_find(row->sets, x);
        bool must = --row->waiting[set] == 0 && row->heir[set] == WG_NONE;
        wg_show_mark(work, cell, WG_MARK_DONE);
        if (!must && !wg_coin(work)) {
            WG_TELL_WALL(work, LINE_DOWN, WG_STEP_LOOK, cell, WG_DOWN, "Tails: the floor stays.");
            continue;
        }
        if (row->heir[set] == WG_NONE) {
            row->heir[set] = x;
        } else {
            wg_set_unite(row->below, row->heir[set], x);
        }
        wg_show_join(work, cell, wg_next(work, cell, WG_DOWN));
        wg_carve(work, cell, WG_DOWN);
        WG_TELL_WALL(work, must ? LINE_MUST : LINE_DOWN, WG_STEP_BUILD, cell, WG_DOWN, "%s",
                     must ? "This is the set's last chance, so it must open down."
                          : "Heads: open down, and the set goes on in the next row.");
    }
    *row = (Row){.sets = row->below, .below = row->sets, row->heir, row->waiting};
}

static void show_row(WgWork *work, int first, WgMark mark) {
    for (int x = 0; work->trace && x < work->width; x++) wg_show_mark(work, first + x, mark);
}

static bool carve(WgWork *work) {
    size_t width = (size_t)work->width;
    int *memory = calloc(4 * width, sizeof *memory);
    if (!memory) return false;
    Row row = {memory, memory + width, memory + 2 * width, memory + 3 * width};
    for (int x = 0; x < work->width; x++) row.sets[x] = x;

    for (int y = 0; y < work->height; y++) {
        int first = wg_cell(&work->board, 0, y);
        bool last_row = y == work->height - 1;
        show_row(work, first, WG_MARK_ACTIVE);
        WG_TELL_CELLS(work, LINE_ROWS, WG_STEP_LOOK, first, first + work->width - 1, WG_NONE,
                      "Row %d. Each cell not opened from above is a set of its own.", y + 1);
        join_across(work, &row, first, last_row);
        if (!last_row) go_down(work, &row, first);
        show_row(work, first, WG_MARK_DONE);
    }
    free(memory);
    return true;
}

const WgMethod wg_eller = {
    .info = {"eller", "Eller",
             "It works a row at a time and remembers only that row, so it could go on for ever."},
    .code = {"Eller",
             "row",
             {
                 [LINE_ROWS] = "for each row:",
                 [LINE_PAIRS] = "  for each two neighbours:",
                 [LINE_SAME] = "    skip them if in one set",
                 [LINE_JOIN] = "    join them on a coin flip",
                 [LINE_CELLS] = "  for each cell:",
                 [LINE_DOWN] = "    open down on a coin flip,",
                 [LINE_MUST] = "    and at least once in each set",
                 [LINE_LAST] = "in the last row, join all sets",
             }},
    .run = carve,
};
