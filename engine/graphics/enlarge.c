#include "graphics/enlarge.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { RUN = 4 };

/* Where one of `count` pixels begins when they are stretched to `length`. */
typedef struct {
    int place;
    uint32_t share; /* of that place, which the pixel before still covers; as `mix` takes it */
} Edge;

/* The rows that fitting works with, each as long as it needs to be. */
typedef struct {
    uint32_t *places, *shares, *edges; /* for each column of the canvas */
    uint32_t *above, *here, *evenly;   /* as wide as the result, and then some */
} Rows;

static Edge edge_of(int index, int count, int length) {
    int64_t at = (int64_t)index * length;
    return (Edge){(int)(at / count), (uint32_t)(at % count * 255 / count) * 0x01010101U};
}

static void repeat(WrPixels to, int first, int end, const uint32_t *row) {
    for (int y = first; y < end; y++)
        memcpy(to.pixels + y * to.stride, row, (size_t)to.width * sizeof *row);
}

static void enlarge_whole(WrPixels from, WrPixels to, int scale) {
    for (int y = 0; y < from.height; y++) {
        uint32_t *row = to.pixels + (ptrdiff_t)y * scale * to.stride;
        const uint32_t *source = from.pixels + y * from.stride;
        if (scale > 1) wr_loops->widen(row, source, from.width, scale);
        repeat(to, y * scale + (scale > 1), (y + 1) * scale, scale > 1 ? row : source);
    }
}

/* Writes in runs of one length, which become single stores. The next pixel covers what a run
 * spills, and the row has room for the last one's. */
static void stretch(const Rows *rows, const uint32_t *source, int count, int longest) {
    const uint32_t *places = rows->places;
    uint32_t *edges = rows->edges, *row = rows->here;
    edges[0] = source[0];
    wr_loops->mix(edges + 1, source + 1, source, rows->shares + 1, count - 1);
    for (int x = 0; x < count; x++) {
        uint32_t run[RUN] = {source[x], source[x], source[x], source[x]}, *out = row + places[x];
        memcpy(out, run, sizeof run);
        for (int i = RUN; i < longest; i += RUN) memcpy(out + i, run, sizeof run);
        *out = edges[x];
    }
}

static void enlarge_fitted(WrPixels from, WrPixels to, Rows rows) {
    for (int x = 0; x < from.width; x++) {
        Edge edge = edge_of(x, from.width, to.width);
        rows.places[x] = (uint32_t)edge.place;
        rows.shares[x] = edge.share;
    }
    for (int y = 0; y < from.height; y++) {
        stretch(&rows, from.pixels + y * from.stride, from.width, to.width / from.width + 1);
        Edge edge = edge_of(y, from.height, to.height);
        if (edge.share) {
            wr_loops->fill(rows.evenly, edge.share, to.width);
            wr_loops->mix(to.pixels + edge.place++ * to.stride, rows.here, rows.above, rows.evenly,
                          to.width);
        }
        repeat(to, edge.place, edge_of(y + 1, from.height, to.height).place, rows.here);
        uint32_t *spare = rows.above;
        rows.above = rows.here;
        rows.here = spare;
    }
}

bool wr_enlarge(WrEnlarger *enlarger, WrPixels from, WrPixels to) {
    assert(to.width >= from.width && to.height >= from.height);
    int scale = to.width / from.width;
    if (to.width == from.width * scale && to.height == from.height * scale) {
        enlarge_whole(from, to, scale);
        return true;
    }
    size_t narrow = (size_t)from.width, wide = (size_t)to.width + RUN + RUN;
    if (enlarger->size < 3 * (narrow + wide)) {
        wr_enlarger_free(enlarger);
        enlarger->memory = calloc(3 * (narrow + wide), sizeof *enlarger->memory);
        if (!enlarger->memory) return false;
        enlarger->size = 3 * (narrow + wide);
    }
    uint32_t *first = enlarger->memory, *second = first + 3 * narrow;
    enlarge_fitted(from, to,
                   (Rows){first, first + narrow, first + 2 * narrow, second, second + wide,
                          second + 2 * wide});
    return true;
}

void wr_enlarger_free(WrEnlarger *enlarger) {
    free(enlarger->memory);
    *enlarger = (WrEnlarger){0};
}
