/* Rectangles, lines, circles and polygons. Each is cut into rectangles of one colour that do not
 * overlap, so a see-through shape is even, and every renderer gives the same pixels. */
#include "graphics/canvas.h"

#include <math.h>

enum { MOST_CROSSINGS = 512 }; /* of a polygon's edges with one row */

/* Where a shape's rectangles go, and what they share. */
typedef struct {
    WrCanvas *canvas;
    WrPiece piece;
} Brush;

/* `bottom` is the shape's lower edge in the world. */
static Brush brush_of(WrApp *app, WrColor color, double bottom) {
    WrCanvas *canvas = wr_app_canvas(app);
    float depth = (float)wr_target_point(&canvas->target, 0, bottom).y;
    return (Brush){canvas, {.tint = color, .depth = depth}};
}

/* A rectangle of the world. However far the camera zooms out, it keeps a pixel. */
static void paint_box(Brush *brush, double x, double y, double width, double height) {
    if (width <= 0 || height <= 0) return;
    WrPair low = wr_target_point(&brush->canvas->target, x, y);
    WrPair high = wr_target_point(&brush->canvas->target, x + width, y + height);
    int left = wr_nearest(wr_near(low.x)), top = wr_nearest(wr_near(low.y));
    brush->piece.to = (WrRect){left, top, wr_max(wr_nearest(wr_near(high.x)) - left, 1),
                               wr_max(wr_nearest(wr_near(high.y)) - top, 1)};
    wr_canvas_put(brush->canvas, &brush->piece);
}

/* The first pixel whose centre is at `edge` or beyond it. */
static int first_pixel(double edge) {
    return -wr_nearest(-wr_near(edge));
}

/* The pixels of one of the target's rows whose centres lie between two places. */
static void paint_span(Brush *brush, int y, double from, double to) {
    int left = first_pixel(from);
    brush->piece.to = (WrRect){left, y, first_pixel(to) - left, 1};
    wr_canvas_put(brush->canvas, &brush->piece);
}

void wr_draw_rect(WrApp *app, WrRect rect, WrColor color) {
    Brush brush = brush_of(app, color, (double)rect.y + rect.h);
    paint_box(&brush, rect.x, rect.y, rect.w, rect.h);
}

void wr_draw_outline(WrApp *app, WrRect rect, WrColor color) {
    if (rect.w <= 2 || rect.h <= 2) {
        wr_draw_rect(app, rect, color);
        return;
    }
    double x = rect.x, y = rect.y;
    Brush brush = brush_of(app, color, y + rect.h);
    paint_box(&brush, x, y, rect.w, 1);
    paint_box(&brush, x, y + rect.h - 1, rect.w, 1);
    paint_box(&brush, x, y + 1, 1, rect.h - 2);
    paint_box(&brush, x + rect.w - 1, y + 1, 1, rect.h - 2);
}

/* A run of pixels along the longer axis for each step along the shorter, as far as it is in view.
 */
void wr_draw_line(WrApp *app, WrPoint from, WrPoint to, WrColor color) {
    Brush brush = brush_of(app, color, wr_max(from.y, to.y) + 1.0);
    const WrTarget *target = &brush.canvas->target;
    bool steep = fabs((double)to.y - from.y) > fabs((double)to.x - from.x);
    WrPair start = steep ? (WrPair){from.y, from.x} : (WrPair){from.x, from.y};
    WrPair end = steep ? (WrPair){to.y, to.x} : (WrPair){to.x, to.y};
    double low = fmin(start.x, end.x), high = fmax(start.x, end.x);
    double slope = end.y == start.y ? INFINITY : (end.x - start.x) / (end.y - start.y);

    double scale = target->camera.scale,
           edge = -(steep ? target->shift.x : target->shift.y) / scale;
    double first = fmax(fmin(start.y, end.y), floor(edge));
    double last =
        fmin(fmax(start.y, end.y), edge + (steep ? target->width : target->height) / scale);
    for (int step = 0; first + step <= last; step++) {
        double row = first + step;
        double a = start.x + (row - 0.5 - start.y) * slope;
        double b = start.x + (row + 0.5 - start.y) * slope;
        double begin = fmax(ceil(fmin(a, b)), low),
               length = fmin(ceil(fmax(a, b)), high + 1) - begin;
        if (steep)
            paint_box(&brush, row, begin, 1, length);
        else
            paint_box(&brush, begin, row, length, 1);
    }
}

/* The rows in view whose centres lie between two places: from `x` up to but not including `y`. */
static WrPoint rows_between(const WrTarget *target, double top, double bottom) {
    return (WrPoint){wr_max(first_pixel(top), target->bounds.y),
                     wr_min(first_pixel(bottom), target->bounds.y + target->bounds.h)};
}

void wr_draw_ring(WrApp *app, float x, float y, float radius, float width, WrColor color) {
    if (!(radius > 0 && width > 0)) return;
    Brush brush = brush_of(app, color, y + radius);
    const WrTarget *target = &brush.canvas->target;
    WrPair middle = wr_target_point(target, x, y);
    double outer = radius * target->camera.scale;
    double inner = fmax(radius - width, 0) * target->camera.scale;
    WrPoint rows = rows_between(target, middle.y - outer, middle.y + outer);
    for (int row = rows.x; row < rows.y; row++) {
        double down = row + 0.5 - middle.y;
        double half = sqrt(fmax(outer * outer - down * down, 0));
        double hole = sqrt(fmax(inner * inner - down * down, 0));
        paint_span(&brush, row, middle.x - half, hole > 0 ? middle.x - hole : middle.x + half);
        if (hole > 0) paint_span(&brush, row, middle.x + hole, middle.x + half);
    }
}

void wr_draw_circle(WrApp *app, float x, float y, float radius, WrColor color) {
    wr_draw_ring(app, x, y, radius, radius, color);
}

/* Where the edges cross the line at `y`, from the left. Returns how many do. */
static int find_crossings(const WrTarget *target, const WrPair *points, int count, double y,
                          double crossings[MOST_CROSSINGS]) {
    int found = 0;
    WrPair next = wr_target_point(target, points[count - 1].x, points[count - 1].y);
    for (int i = 0; i < count && found < MOST_CROSSINGS; i++) {
        WrPair last = next;
        next = wr_target_point(target, points[i].x, points[i].y);
        if ((last.y <= y) == (next.y <= y)) continue;

        /* Always from the top, so that two polygons that share an edge agree on it. */
        WrPair top = last.y < next.y ? last : next, bottom = last.y < next.y ? next : last;
        double x = top.x + (y - top.y) * (bottom.x - top.x) / (bottom.y - top.y);
        int place = found++;
        for (; place > 0 && crossings[place - 1] > x; place--)
            crossings[place] = crossings[place - 1];
        crossings[place] = x;
    }
    return found;
}

void wr_draw_polygon(WrApp *app, const WrPair *points, int count, WrColor color) {
    if (count < 3) return;
    double top = points[0].y, bottom = top, crossings[MOST_CROSSINGS];
    for (int i = 1; i < count; i++) {
        top = fmin(top, points[i].y);
        bottom = fmax(bottom, points[i].y);
    }
    Brush brush = brush_of(app, color, bottom);
    const WrTarget *target = &brush.canvas->target;
    WrPoint rows = rows_between(target, wr_target_point(target, 0, top).y,
                                wr_target_point(target, 0, bottom).y);
    for (int row = rows.x; row < rows.y; row++) {
        int found = find_crossings(target, points, count, row + 0.5, crossings);
        for (int i = 0; i + 1 < found; i += 2)
            paint_span(&brush, row, crossings[i], crossings[i + 1]);
    }
}

void wr_draw_stroke(WrApp *app, WrPair from, WrPair to, float width, WrColor color) {
    double length = hypot(to.x - from.x, to.y - from.y);
    if (!(length > 0 && width > 0)) return;
    WrPair side = {(from.y - to.y) / length * width / 2, (to.x - from.x) / length * width / 2};
    WrPair corners[] = {{from.x + side.x, from.y + side.y},
                        {to.x + side.x, to.y + side.y},
                        {to.x - side.x, to.y - side.y},
                        {from.x - side.x, from.y - side.y}};
    wr_draw_polygon(app, corners, WR_COUNT(corners), color);
}
