/* The painted chunks of a tilemap, as images. */
#include "tilemap/parts.h"

#include "tiled/orientation.h"

static bool same_key(const WrChunkKey *a, const WrChunkKey *b) {
    return a->place.x == b->place.x && a->place.y == b->place.y && a->scale == b->scale &&
           a->first_layer == b->first_layer && a->end_layer == b->end_layer &&
           a->hide_objects == b->hide_objects;
}

/* The chunk with this key; or else the one unused for longest, or a new one, given the key. */
static WrChunk *find_chunk(WrTilemap *tilemap, const WrChunkKey *key, uint64_t tick) {
    WrChunk *oldest = tilemap->chunks;
    for (int i = 0; i < tilemap->chunk_count; i++) {
        WrChunk *chunk = &tilemap->chunks[i];
        if (same_key(&chunk->key, key) && (chunk->solid || chunk->key.backdrop == key->backdrop))
            return chunk;
        if (chunk->used < oldest->used) oldest = chunk;
    }

    bool all_in_use = tilemap->chunk_count < WR_FEWEST_CHUNKS || oldest->used_at + 1 >= tick;
    if (all_in_use && tilemap->chunk_count < WR_MOST_CHUNKS) {
        oldest = &tilemap->chunks[tilemap->chunk_count++];
        *oldest = (WrChunk){0};
    }
    oldest->key = *key;
    oldest->good = (WrPeriod){0};
    return oldest;
}

/* An opaque chunk is not blended, which makes it a plain copy. */
static bool keep(WrChunk *chunk, const WrPatch *patch, WrCanvas *canvas) {
    if (!chunk->image) chunk->image = wr_image_blank(canvas, WR_CHUNK_SIDE, WR_CHUNK_SIDE);
    if (!chunk->image) return false;
    WrRect area = patch->painted;
    WrBlock rows = {&chunk->image->pixels[area.y * WR_CHUNK_SIDE],
                    patch->pixels[area.y],
                    WR_CHUNK_SIDE,
                    WR_CHUNK_SIDE,
                    WR_CHUNK_SIDE,
                    area.h};
    if (chunk->solid || !chunk->key.backdrop) {
        wr_block_copy(&rows);
    } else {
        wr_loops->fill(rows.to, chunk->key.backdrop, WR_CHUNK_SIDE * area.h);
        wr_loops->over(&rows);
    }
    wr_image_set_changed(chunk->image, chunk->solid || chunk->key.backdrop);
    return true;
}

const WrChunk *wr_tilemap_chunk(WrTilemap *tilemap, const WrChunkKey *key, uint64_t milliseconds) {
    assert(key->scale > 0 && key->first_layer >= 0 && key->end_layer <= tilemap->map->layer_count);
    WrCanvas *canvas = wr_app_canvas(tilemap->app);

    uint64_t tick = wr_app_ticks(tilemap->app);
    WrChunk *chunk = find_chunk(tilemap, key, tick);
    chunk->used_at = tick;
    chunk->used = ++tilemap->use_count;
    if (milliseconds >= chunk->good.start && milliseconds < chunk->good.end) return chunk;

    WrPeriod good = wr_tilemap_paint(tilemap, key, milliseconds);
    chunk->key = *key;
    chunk->painted = tilemap->patch->painted;
    chunk->solid = wr_patch_opaque(tilemap->patch);
    if (chunk->painted.w > 0 && !keep(chunk, tilemap->patch, canvas)) {
        wr_app_fail(tilemap->app, "cannot draw the map: out of memory");
        return NULL;
    }
    chunk->good = good;
    return chunk;
}

/* Whether the map's pixels from `start` on show in the chunk that is `place` along that axis. */
static bool shows(int place, double scale, double start, double length) {
    double edge = (double)place * WR_CHUNK_SIDE;
    return start * scale < edge + WR_CHUNK_SIDE && (start + length) * scale > edge;
}

void wr_tilemap_touch(WrTilemap *tilemap, int layer, int x, int y) {
    const WrMap *map = tilemap->map;
    WrBox box = tilemap->reach;
    WrPair foot = wr_map_cell_foot(map, (WrPoint){x, y});
    box.x += foot.x + map->layers[layer].offset.x;
    box.y += foot.y + map->layers[layer].offset.y;
    for (int i = 0; i < tilemap->chunk_count; i++) {
        const WrChunkKey *key = &tilemap->chunks[i].key;
        if (layer >= key->first_layer && layer < key->end_layer &&
            shows(key->place.x, key->scale, box.x, box.w) &&
            shows(key->place.y, key->scale, box.y, box.h))
            tilemap->chunks[i].good = (WrPeriod){0};
    }
}

void wr_tilemap_forget(WrTilemap *tilemap) {
    for (int i = 0; i < tilemap->chunk_count; i++) wr_image_free(tilemap->chunks[i].image);
    tilemap->chunk_count = 0;
}
