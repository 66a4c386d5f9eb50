/* Stamping one map into another. It goes through the tiles twice: to check, and then to copy. */
#include "tilemap/parts.h"

#include "tiled/cells.h"
#include "tiled/orientation.h"

#include <assert.h>
#include <string.h>

typedef struct {
    WrTilemap *tilemap;
    const WrMap *from;
    WrPoint shift;
    bool copying;
    WrError *error;
} Pasting;

static bool same_text(const char *a, const char *b) {
    return *a && strcmp(a, b) == 0;
}

static const WrTileset *find_twin(const Pasting *pasting, const WrTileset *tileset) {
    const WrMap *map = pasting->tilemap->map;
    const WrTileset *by_name = NULL;
    for (const WrTileset *own = map->tilesets; own < map->tilesets + map->tileset_count; own++) {
        if (same_text(own->path, tileset->path) ||
            (own->image && tileset->image && same_text(own->image->path, tileset->image->path)))
            return own;
        if (!by_name && same_text(own->name, tileset->name)) by_name = own;
    }
    bool made_in_code = map->file_count == 0;
    return made_in_code && tileset == pasting->from->tilesets ? map->tilesets : by_name;
}

/* The tilemap's own gid for one of the other map's, or 0. */
static WrGid translate(const Pasting *pasting, WrGid gid) {
    const WrTileset *tileset = wr_map_tileset(pasting->from, gid);
    const WrTileset *twin = tileset ? find_twin(pasting, tileset) : NULL;
    int id = twin ? wr_tileset_id(tileset, gid) : 0;
    if (twin && wr_tileset_has(twin, id))
        return gid - wr_gid_number(gid) + twin->first_gid + (WrGid)id;
    wr_fail(pasting->error, "there is no tile for the id %u, of the tileset \"%s\"",
            wr_gid_number(gid), tileset ? tileset->name : "");
    return 0;
}

static bool paste_layer(const Pasting *pasting, const WrLayer *layer, int target) {
    for (const WrCellRun *run = layer->runs; run < layer->runs + layer->run_count; run++) {
        for (int i = 0; i < run->length; i++) {
            if (wr_gid_number(run->gids[i]) == 0) continue;
            if (target < 0)
                return wr_fail(pasting->error, "there is no layer for \"%s\"", layer->name);
            WrGid gid = translate(pasting, run->gids[i]);
            if (!gid) return false;
            if (pasting->copying)
                wr_tilemap_set(pasting->tilemap, target, run->x + i + pasting->shift.x,
                               run->y + pasting->shift.y, gid);
        }
    }
    return true;
}

/* The place of the tile layer with this name or, given none, of the nth visible one. Or -1. */
static int find_layer(const WrMap *map, const char *name, int nth) {
    for (int i = 0; i < map->layer_count; i++) {
        const WrLayer *layer = &map->layers[i];
        if (layer->kind != WR_LAYER_TILES) continue;
        if (name ? same_text(name, layer->name) : layer->visible && nth-- == 0) return i;
    }
    return -1;
}

static bool paste(const Pasting *pasting) {
    const WrMap *map = pasting->tilemap->map;
    for (int i = 0, nth = 0; i < pasting->from->layer_count; i++) {
        const WrLayer *layer = &pasting->from->layers[i];
        if (layer->kind != WR_LAYER_TILES) continue;
        int target = find_layer(map, layer->name, 0);
        if (target < 0 && !layer->visible) continue;
        if (target < 0) target = find_layer(map, NULL, nth);
        nth += layer->visible;
        if (layer->run_count > 0 && !paste_layer(pasting, layer, target)) return false;
    }
    return true;
}

bool wr_tilemap_stamp(WrTilemap *tilemap, const WrMap *from, WrPoint at, WrError *error) {
    if (!tilemap || !from) return wr_fail(error, "there is no map");
    assert(from != tilemap->map);
    const WrMap *map = tilemap->map;
    Pasting pasting = {tilemap, from, {at.x - from->bounds.x, at.y - from->bounds.y}, false, error};
    bool in_step = !wr_map_staggers(map) || !wr_map_staggers(from) ||
                   wr_map_shifts(from, 0) ==
                       wr_map_shifts(map, map->stagger_x ? pasting.shift.x : pasting.shift.y);
    if (!in_step) wr_fail(error, "its staggered cells would shift there; move it by one");
    pasting.copying = in_step && paste(&pasting);
    if (pasting.copying) return paste(&pasting);
    if (error)
        wr_fail(error, "cannot stamp %s: %s", from->file_count ? from->files[0] : "the map",
                error->message);
    return false;
}
