#include "view/maze/pen.h"

#include <math.h>

enum { PIECE = 5 }; /* the pixels of a bend that one straight piece stands for */

WrPoint lens_cell(Lens lens, const WgMaze *maze, int x, int y) {
    double scale = WR_FIX_ONE / lens.pitch;
    return wg_maze_cell_at(maze, (WrVec){(WrFix)floor((x + 0.5 - lens.origin.x) * scale),
                                         (WrFix)floor((y + 0.5 - lens.origin.y) * scale)});
}

void pen_line(const Pen *pen, WrPair from, WrPair to) {
    int left = wr_max((int)floor(fmin(from.x, to.x) - pen->reach), 0);
    int top = wr_max((int)floor(fmin(from.y, to.y) - pen->reach), 0);
    int right = wr_min((int)ceil(fmax(from.x, to.x) + pen->reach), pen->size.x);
    int bottom = wr_min((int)ceil(fmax(from.y, to.y) + pen->reach), pen->size.y);
    WrPair way = {to.x - from.x, to.y - from.y};
    double share = 1 / fmax(way.x * way.x + way.y * way.y, 1e-9);
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            double across = x + 0.5 - from.x, down = y + 0.5 - from.y;
            double along = (across * way.x + down * way.y) * share;
            along = along < 0 ? 0 : along > 1 ? 1 : along;
            across -= along * way.x;
            down -= along * way.y;
            double square = across * across + down * down;
            if (square < pen->reach * pen->reach) pen->visit(pen->user, x, y, sqrt(square));
        }
    }
}

void pen_curve(const Pen *pen, Lens lens, WgCurve curve) {
    int pieces = curve.straight ? 1 : 1 + (int)(lens.pitch / PIECE);
    WrPair from = lens_place(lens, curve.from);
    for (int i = 1; i <= pieces; i++) {
        WrPair to = lens_place(lens, wg_curve_at(curve, WR_FIX(i, pieces)));
        pen_line(pen, from, to);
        from = to;
    }
}
