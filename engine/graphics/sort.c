/* Holding pieces back, to draw them from the top of the picture down. */
#include "graphics/canvas.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 1024, MOST_HELD = 1 << 22 };

static bool make_room(WrCanvas *canvas) {
    size_t capacity = (size_t)wr_max(2 * canvas->held_capacity, FIRST_CAPACITY);
    WrPiece *held = capacity <= MOST_HELD ? realloc(canvas->held, capacity * sizeof *held) : NULL;
    if (!held) return false;
    canvas->held = held;
    int *order = realloc(canvas->order, capacity * sizeof *order);
    if (!order) return false;
    canvas->order = order;
    canvas->held_capacity = (int)capacity;
    return true;
}

bool wr_canvas_hold(WrCanvas *canvas, const WrPiece *piece) {
    if (canvas->held_count == canvas->held_capacity && !make_room(canvas)) return false;
    WrPiece *held = &canvas->held[canvas->held_count++];
    *held = *piece;
    if (canvas->target.pinned) held->depth = canvas->target.depth;
    return true;
}

void wr_canvas_drop(WrCanvas *canvas, const WrImage *image) {
    for (int i = 0; i < canvas->held_count; i++)
        if (canvas->held[i].image == image) canvas->held[i] = (WrPiece){0};
}

static bool goes_before(const WrPiece *held, int a, int b) {
    return held[a].depth < held[b].depth || (held[a].depth == held[b].depth && a < b);
}

/* Shell's sort, since qsort may allocate. */
static void sort(const WrPiece *held, int *order, int count) {
    for (int gap = count; gap > 1;) {
        gap = gap < 5 ? 1 : gap * 5 / 11;
        for (int i = gap; i < count; i++) {
            int moved = order[i], place = i;
            for (; place >= gap && goes_before(held, moved, order[place - gap]); place -= gap)
                order[place] = order[place - gap];
            order[place] = moved;
        }
    }
}

void wr_canvas_release(WrCanvas *canvas) {
    if (!canvas->target.sorting) return;
    canvas->target.sorting = false;
    int first = canvas->target.first_held, count = canvas->held_count - first;
    for (int i = 0; i < count; i++) canvas->order[i] = first + i;
    sort(canvas->held, canvas->order, count);
    for (int i = 0; i < count; i++) wr_canvas_put(canvas, &canvas->held[canvas->order[i]]);
    canvas->held_count = first;
}

void wr_sort_begin(WrApp *app) {
    WrCanvas *canvas = wr_app_canvas(app);
    assert(!canvas->target.sorting);
    canvas->target.sorting = true;
    canvas->target.pinned = false;
    canvas->target.first_held = canvas->held_count;
}

void wr_sort_at(WrApp *app, float y) {
    WrTarget *target = &wr_app_canvas(app)->target;
    target->pinned = true;
    target->depth = (float)wr_target_point(target, 0, y).y;
}

void wr_sort_end(WrApp *app) {
    wr_canvas_release(wr_app_canvas(app));
}
