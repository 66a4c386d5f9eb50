/* Scaled, flipped, turned and tinted copies of an image onto a patch, by nearest pixel. */
#include "tilemap/stamp.h"

#include "tiled/cells.h"

#include <math.h>
#include <string.h>

enum { ALPHA = 24, RED = 16, GREEN = 8, BLUE = 0 };

static uint32_t channel(uint32_t pixel, int shift) {
    return pixel >> shift & 255;
}

static uint32_t times(uint32_t a, uint32_t b) {
    return (a * b + 127) / 255;
}

static uint32_t on_white(uint32_t pixel) {
    uint32_t alpha = channel(pixel, ALPHA), result = alpha << ALPHA;
    for (int shift = BLUE; shift <= RED; shift += 8)
        result |= (times(channel(pixel, shift), alpha) + 255 - alpha) << shift;
    return result;
}

/* As in Tiled, the clearer a pixel is, the more it takes on the tint's own colour. */
static uint32_t tinted(uint32_t pixel, WrColor tint) {
    if (channel(pixel, ALPHA) < 255 && (tint.r & tint.g & tint.b) != 255) pixel = on_white(pixel);
    return times(channel(pixel, ALPHA), tint.a) << ALPHA |
           times(channel(pixel, RED), tint.r) << RED |
           times(channel(pixel, GREEN), tint.g) << GREEN | times(channel(pixel, BLUE), tint.b);
}

static inline void lay_as(uint32_t *place, uint32_t pixel, WrLayerMode mode) {
    if (mode == WR_MODE_NORMAL) {
        *place = wr_pixel_lay(*place, pixel);
    } else {
        *place = wr_pixel_blend(pixel, *place, mode);
    }
}

void wr_pixels_lay(uint32_t *bottom, const uint32_t *top, int count, WrLayerMode mode) {
    for (int i = 0; i < count; i++) lay_as(&bottom[i], top[i], mode);
}

/* How the source's pixels are laid out along one of the patch's axes. */
typedef struct {
    int count;
    ptrdiff_t step; /* in the image's memory, from one pixel to the next */
    bool reversed;
} Axis;

static Axis axis_of(const WrStamp *stamp, bool vertical) {
    bool reversed = stamp->flips & (vertical ? WR_FLIP_Y : WR_FLIP_X);
    bool down_the_image = stamp->flips & WR_FLIP_DIAGONAL ? !vertical : vertical;
    return down_the_image ? (Axis){stamp->source.h, stamp->image->width, reversed}
                          : (Axis){stamp->source.w, 1, reversed};
}

/* The offset of the pixel that lies `distance` source pixels along an axis. Ties go as in Tiled. */
static ptrdiff_t offset_along(Axis axis, double distance) {
    if (axis.reversed) distance = axis.count - distance;
    int index = wr_clamp((int)(distance + (axis.reversed ? 1e-9 : -1e-9)), 0, axis.count - 1);
    return index * axis.step;
}

/* The patch's pixels whose centres lie within the edges, which are in scaled pixels. */
static WrRect pixels_between(const WrPatch *patch, WrPair low, WrPair high) {
    double edges[] = {low.x - patch->corner.x, low.y - patch->corner.y, high.x - patch->corner.x,
                      high.y - patch->corner.y};
    int at[WR_COUNT(edges)];
    for (int i = 0; i < WR_COUNT(edges); i++)
        at[i] = edges[i] <= 0              ? 0
                : edges[i] < WR_CHUNK_SIDE ? (int)(edges[i] + 0.5)
                                           : WR_CHUNK_SIDE;
    return (WrRect){at[0], at[1], at[2] - at[0], at[3] - at[1]};
}

static const uint32_t *first_pixel(const WrStamp *stamp) {
    return stamp->image->pixels + stamp->source.y * stamp->image->width + stamp->source.x;
}

/* The row of the source that was taken last. At a scale it serves for several of the patch's. */
typedef struct {
    const uint32_t *from;
    uint32_t all, any; /* the bits that its pixels have */
    uint32_t pixels[WR_CHUNK_SIDE];
} Row;

/* Most rows of most tiles are opaque or clear throughout. */
static void lay_row(Row *row, uint32_t *to, const uint32_t *from, const ptrdiff_t *columns,
                    int count) {
    if (row->from != from) {
        uint32_t all = UINT32_MAX, any = 0;
        for (int x = 0; x < count; x++) {
            uint32_t pixel = row->pixels[x] = from[columns[x]];
            all &= pixel;
            any |= pixel;
        }
        row->from = from;
        row->all = all;
        row->any = any;
    }
    if (row->all >= WR_OPAQUE)
        memcpy(to, row->pixels, (size_t)count * sizeof *to);
    else if (row->any >> ALPHA)
        wr_block_lay(&(WrBlock){to, row->pixels, .width = count, .rows = 1});
}

static void stamp_upright(WrPatch *patch, const WrStamp *stamp) {
    WrBox box = stamp->box;
    WrPair low = {box.x * patch->scale, box.y * patch->scale};
    WrPair high = {(box.x + box.w) * patch->scale, (box.y + box.h) * patch->scale};
    WrRect area = pixels_between(patch, low, high);
    if (area.w <= 0 || area.h <= 0) return;
    patch->painted = wr_rect_union(patch->painted, area);

    /* Every row takes the same columns, so those are worked out once. */
    Axis across = axis_of(stamp, false), down = axis_of(stamp, true);
    WrPair density = {across.count / (high.x - low.x), down.count / (high.y - low.y)};
    WrPair start = {patch->corner.x + area.x + 0.5 - low.x, patch->corner.y + area.y + 0.5 - low.y};
    ptrdiff_t columns[WR_CHUNK_SIDE];
    for (int x = 0; x < area.w; x++) columns[x] = offset_along(across, (start.x + x) * density.x);

    WrColor tint = stamp->tint;
    bool plain = (tint.r & tint.g & tint.b & tint.a) == 255 && stamp->mode == WR_MODE_NORMAL;
    Row row = {0};
    for (int y = 0; y < area.h; y++) {
        const uint32_t *from = first_pixel(stamp) + offset_along(down, (start.y + y) * density.y);
        uint32_t *to = &patch->pixels[area.y + y][area.x];
        if (plain) {
            lay_row(&row, to, from, columns, area.w);
        } else {
            for (int x = 0; x < area.w; x++)
                lay_as(&to[x], tinted(from[columns[x]], tint), stamp->mode);
        }
    }
}

static WrPair turn(WrPair point, WrPair pivot, double cosine, double sine) {
    double x = point.x - pivot.x, y = point.y - pivot.y;
    return (WrPair){pivot.x + x * cosine - y * sine, pivot.y + x * sine + y * cosine};
}

WrPair wr_pair_turn(WrPair point, WrPair pivot, double degrees) {
    return turn(point, pivot, cos(degrees * WR_RADIANS), sin(degrees * WR_RADIANS));
}

/* Each pixel near the turned box is turned back, to see where in the box it lies. */
static void stamp_turned(WrPatch *patch, const WrStamp *stamp) {
    WrBox box = stamp->box;
    double cosine = cos(stamp->degrees * WR_RADIANS);
    double sine = sin(stamp->degrees * WR_RADIANS), scale = patch->scale;
    WrPair middle =
        turn((WrPair){box.x + box.w / 2, box.y + box.h / 2}, stamp->pivot, cosine, sine);
    WrPair half = {(fabs(cosine) * box.w + fabs(sine) * box.h) / 2,
                   (fabs(sine) * box.w + fabs(cosine) * box.h) / 2};
    WrRect area =
        pixels_between(patch, (WrPair){(middle.x - half.x) * scale, (middle.y - half.y) * scale},
                       (WrPair){(middle.x + half.x) * scale, (middle.y + half.y) * scale});
    if (area.w <= 0 || area.h <= 0) return;
    patch->painted = wr_rect_union(patch->painted, area);

    Axis across = axis_of(stamp, false), down = axis_of(stamp, true);
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            WrPair at = {(patch->corner.x + x + 0.5) / scale, (patch->corner.y + y + 0.5) / scale};
            at = turn(at, stamp->pivot, cosine, -sine);
            double u = (at.x - box.x) / box.w, v = (at.y - box.y) / box.h;
            if (u < 0 || u > 1 || v < 0 || v > 1) continue;
            ptrdiff_t offset =
                offset_along(across, u * across.count) + offset_along(down, v * down.count);
            lay_as(&patch->pixels[y][x], tinted(first_pixel(stamp)[offset], stamp->tint),
                   stamp->mode);
        }
    }
}

void wr_patch_stamp(WrPatch *patch, const WrStamp *stamp) {
    static const double too_thin = 1e-6;
    if (stamp->box.w < too_thin || stamp->box.h < too_thin) return;
    if (stamp->degrees == 0) {
        stamp_upright(patch, stamp);
    } else {
        stamp_turned(patch, stamp);
    }
}

void wr_patch_begin(WrPatch *patch, WrPoint chunk, double scale) {
    memset(patch->pixels[patch->painted.y], 0, sizeof patch->pixels[0] * (size_t)patch->painted.h);
    patch->painted = (WrRect){0};
    patch->scale = scale;
    patch->corner = (WrPair){(double)chunk.x * WR_CHUNK_SIDE, (double)chunk.y * WR_CHUNK_SIDE};
}

WrBox wr_patch_box(const WrPatch *patch) {
    double side = WR_CHUNK_SIDE / patch->scale;
    return (WrBox){patch->corner.x / patch->scale, patch->corner.y / patch->scale, side, side};
}

bool wr_patch_opaque(const WrPatch *patch) {
    WrRect area = patch->painted;
    uint32_t all = UINT32_MAX;
    for (int y = area.y; y < area.y + area.h && channel(all, ALPHA) == 255; y++)
        for (int x = area.x; x < area.x + area.w; x++) all &= patch->pixels[y][x];
    return channel(all, ALPHA) == 255;
}
