/* Pieces on the processor. What must be scaled, mirrored, turned or tinted is first made ready in a
 * small buffer, so that the loops which blend it know none of that. */
#include "graphics/image.h"

#include <math.h>

enum {
    STRIP = 1024,      /* the widest that is made ready at once */
    ROOM = 4 * STRIP,  /* the buffer's size */
    LARGEST_WHOLE = 16 /* beyond this scale, looking up each pixel is as good as widening */
};

static WrBlockLoop *blender(const WrTarget *target, const WrPiece *piece) {
    if (piece->blend == WR_BLEND_ADD) return wr_loops->add;
    if (piece->blend == WR_BLEND_MULTIPLY) return wr_loops->multiply;
    if (piece->tint.a == 255 && piece->image && piece->image->opaque && piece->angle == 0)
        return wr_block_copy;
    return target->opaque ? wr_loops->over : wr_block_lay;
}

static WrBlock block_at(const WrTarget *target, WrRect area, const uint32_t *from,
                        ptrdiff_t stride) {
    uint32_t *to = target->pixels + (ptrdiff_t)area.y * target->width + area.x;
    return (WrBlock){to, from, target->width, stride, area.w, area.h};
}

static bool needs_white(const WrPiece *piece) {
    return piece->blend == WR_BLEND_MULTIPLY && !piece->image->opaque;
}

static bool needs_color(const WrPiece *piece) {
    return piece->flash || wr_pixel_of(piece->tint) != WR_WHITE || needs_white(piece);
}

/* Copies rows, or changes them in place, to give them their flash and tint. */
static void color_rows(const WrPiece *piece, WrBlock rows) {
    uint32_t raise = piece->flash ? ~WR_OPAQUE : 0;
    if (needs_white(piece)) {
        for (int y = 0; y < rows.rows; y++)
            for (int x = 0; x < rows.width; x++)
                rows.to[y * rows.to_stride + x] =
                    wr_pixel_on_white(rows.from[y * rows.from_stride + x] | raise);
        rows.from = rows.to;
        rows.from_stride = rows.to_stride;
    }
    wr_loops->tint(&rows, raise, wr_pixel_of(piece->tint));
}

static const uint32_t *source_row(const WrPiece *piece, int row) {
    int y = piece->from.y + (piece->flip_y ? piece->from.h - 1 - row : row);
    return piece->image->pixels + (ptrdiff_t)y * piece->image->width + piece->from.x;
}

static void draw_color(const WrTarget *target, const WrPiece *piece, WrRect area) {
    uint32_t pixel = wr_pixel_of(piece->tint), row[STRIP];
    WrBlock block = block_at(target, area, row, 0);
    if (pixel >= WR_OPAQUE && piece->blend == WR_BLEND_ALPHA) {
        for (int y = 0; y < area.h; y++)
            wr_loops->fill(block.to + y * block.to_stride, pixel, area.w);
        return;
    }
    wr_loops->fill(row, pixel, area.w);
    blender(target, piece)(&block);
}

static void draw_same_size(const WrTarget *target, const WrPiece *piece, WrRect area) {
    uint32_t ready[ROOM];
    ptrdiff_t stride = piece->flip_y ? -piece->image->width : piece->image->width;
    bool colored = needs_color(piece);
    for (int end = area.y + area.h; area.y < end; area.y += area.h) {
        area.h = colored ? wr_min(end - area.y, ROOM / area.w) : area.h;
        const uint32_t *from = source_row(piece, area.y - piece->to.y) + (area.x - piece->to.x);
        if (colored) color_rows(piece, (WrBlock){ready, from, area.w, stride, area.w, area.h});
        WrBlock block = block_at(target, area, colored ? ready : from, colored ? area.w : stride);
        blender(target, piece)(&block);
    }
}

/* Which of `count` pixels, stretched to `length`, is under the centre of the pixel `place`. */
static int source_of(int place, int count, int length) {
    return (int)((2 * (int64_t)place + 1) * count / (2 * (int64_t)length));
}

/* The first place that shows the pixel `index`, or one after it. */
static int place_of(int index, int count, int length) {
    return (int)((2 * (int64_t)index * length + count - 1) / (2 * (int64_t)count));
}

/* The columns of the source that a strip takes, which are the same in every row. At a whole scale
 * each is taken once, to be widened. */
typedef struct {
    int scale, skip; /* the first `skip` pixels after widening lie before the strip */
    int count;
    bool in_order; /* they follow one another from the first, so the rest are not listed */
    int list[STRIP];
} Columns;

static void choose_columns(Columns *columns, const WrPiece *piece, WrRect area) {
    int width = piece->from.w, scale = piece->to.w / width, left = area.x - piece->to.x;
    bool whole = scale * width == piece->to.w && scale <= LARGEST_WHOLE;
    columns->scale = whole ? scale : 1;
    columns->skip = whole ? left % scale : 0;
    columns->count = (columns->skip + area.w - 1) / columns->scale + 1;
    columns->in_order = whole && !piece->flip_x;
    for (int i = 0; i < (columns->in_order ? 1 : columns->count); i++) {
        int column = whole ? left / scale + i : source_of(left + i, width, piece->to.w);
        columns->list[i] = piece->flip_x ? width - 1 - column : column;
    }
}

static void draw_stretched(const WrTarget *target, const WrPiece *piece, WrRect area) {
    Columns columns;
    choose_columns(&columns, piece, area);
    uint32_t taken[STRIP], wide[STRIP + 2 * LARGEST_WHOLE];
    WrBlockLoop *blend = blender(target, piece);
    bool colored = needs_color(piece);

    for (int end = area.y + area.h; area.y < end; area.y += area.h) {
        int row = source_of(area.y - piece->to.y, piece->from.h, piece->to.h);
        area.h = wr_min(piece->to.y + place_of(row + 1, piece->from.h, piece->to.h), end) - area.y;
        const uint32_t *from = source_row(piece, row);
        for (int i = 0; !columns.in_order && i < columns.count; i++)
            taken[i] = from[columns.list[i]];
        from = columns.in_order ? from + columns.list[0] : taken;
        if (colored) color_rows(piece, (WrBlock){taken, from, 0, 0, columns.count, 1});
        if (colored) from = taken;
        if (columns.scale > 1) wr_loops->widen(wide, from, columns.count, columns.scale);
        WrBlock block = block_at(target, area, columns.scale > 1 ? wide + columns.skip : from, 0);
        blend(&block);
    }
}

/* Each pixel is turned back, to see where in the piece it lies. Those that do form one run. */
static void draw_turned(const WrTarget *target, const WrPiece *piece, WrRect area) {
    WrRect from = piece->from, to = piece->to;
    double sine = sin(piece->angle * WR_RADIANS), cosine = cos(piece->angle * WR_RADIANS);
    WrPair density = {(double)from.w / to.w, (double)from.h / to.h};
    uint32_t taken[STRIP];
    for (int y = area.y; y < area.y + area.h; y++) {
        double across = area.x + 0.5 - piece->pivot.x, down = y + 0.5 - piece->pivot.y;
        double u = (across * cosine + down * sine + piece->pivot.x - to.x) * density.x;
        double v = (down * cosine - across * sine + piece->pivot.y - to.y) * density.y;
        WrRect run = {area.x, y, 0, 1};
        for (int x = 0; x < area.w; x++, u += cosine * density.x, v -= sine * density.y) {
            if (u >= 0 && u < from.w && v >= 0 && v < from.h)
                taken[run.w++] =
                    source_row(piece, (int)v)[piece->flip_x ? from.w - 1 - (int)u : (int)u];
            else if (run.w == 0)
                run.x++;
            else
                break;
        }
        if (run.w == 0) continue;
        if (needs_color(piece)) color_rows(piece, (WrBlock){taken, taken, 0, 0, run.w, 1});
        WrBlock block = block_at(target, run, taken, 0);
        blender(target, piece)(&block);
    }
}

static WrRect around_turned(const WrPiece *piece) {
    WrRect to = piece->to;
    double sine = sin(piece->angle * WR_RADIANS), cosine = cos(piece->angle * WR_RADIANS);
    double x = to.x + to.w / 2.0 - piece->pivot.x, y = to.y + to.h / 2.0 - piece->pivot.y;
    WrPoint middle = {piece->pivot.x + wr_nearest(x * cosine - y * sine),
                      piece->pivot.y + wr_nearest(x * sine + y * cosine)};
    WrPoint half = {(int)((fabs(cosine) * to.w + fabs(sine) * to.h) / 2) + 2,
                    (int)((fabs(sine) * to.w + fabs(cosine) * to.h) / 2) + 2};
    return (WrRect){middle.x - half.x, middle.y - half.y, 2 * half.x, 2 * half.y};
}

void wr_raster(const WrTarget *target, const WrPiece *piece) {
    assert(target->pixels && (piece->image || piece->angle == 0));
    WrRect area =
        wr_rect_overlap(piece->angle == 0 ? piece->to : around_turned(piece), target->bounds);
    bool same_size = piece->to.w == piece->from.w && piece->to.h == piece->from.h;
    for (int end = area.x + area.w; area.x < end && area.h > 0; area.x += area.w) {
        area.w = wr_min(end - area.x, STRIP);
        if (!piece->image)
            draw_color(target, piece, area);
        else if (piece->angle != 0)
            draw_turned(target, piece, area);
        else if (same_size && !piece->flip_x)
            draw_same_size(target, piece, area);
        else
            draw_stretched(target, piece, area);
    }
}
