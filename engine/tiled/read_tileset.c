/* Tilesets and their tiles. */
#include "tiled/read.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* After the first, these go row by row through the nine places of an anchor. */
static const char *const alignments[] = {
    "unspecified", "topleft",    "top",    "topright",    "left", "center",
    "right",       "bottomleft", "bottom", "bottomright", NULL,
};
static const char *const render_sizes[] = {"tile", "grid", NULL};
static const char *const fill_modes[] = {"stretch", "preserve-aspect-fit", NULL};

static void read_frames(WrLoader *loader, const WrNode *node, WrTile *tile) {
    for (node = wr_node_child(node, "frame"); node; node = wr_node_again(node)) {
        WrTileFrame *frames =
            wr_loader_extend(loader, tile->frames, tile->frame_count, sizeof *frames);
        if (!frames) return;
        frames[tile->frame_count].tile = wr_node_int(loader, node, "tileid", 0, 0, WR_MAP_MAX_ID);
        frames[tile->frame_count++].milliseconds =
            wr_node_int(loader, node, "duration", 0, 0, INT_MAX);
        tile->frames = frames;
    }
}

static WrTile read_tile(WrLoader *loader, const WrNode *node) {
    WrTile tile = wr_tile_blank(wr_node_int(loader, node, "id", 0, 0, WR_MAP_MAX_ID));
    tile.type = wr_loader_keep(loader, wr_node_text(node, "class", wr_node_text(node, "type", "")));
    tile.image = wr_read_image(loader, node);
    tile.rect.x = wr_node_int(loader, node, "x", 0, 0, WR_MAP_MAX_TILE);
    tile.rect.y = wr_node_int(loader, node, "y", 0, 0, WR_MAP_MAX_TILE);
    tile.rect.w = wr_node_int(loader, node, "width", 0, 0, WR_MAP_MAX_TILE);
    tile.rect.h = wr_node_int(loader, node, "height", 0, 0, WR_MAP_MAX_TILE);
    tile.properties = wr_read_properties(loader, node);
    read_frames(loader, node, &tile);
    const WrNode *shapes = wr_node_child(node, "objectgroup");
    if (shapes) tile.shapes = wr_read_shapes(loader, shapes, &tile.shape_count);
    return tile;
}

static int compare_tiles(const void *a, const void *b) {
    return ((const WrTile *)a)->id - ((const WrTile *)b)->id;
}

/* JSON from before 1.2 gives a tile twice: once with its properties, and once with the rest. */
static int merge_twins(WrTile *tiles, int count) {
    int last = 0;
    for (int i = 1; i < count; i++) {
        if (tiles[i].id != tiles[last].id) {
            tiles[++last] = tiles[i];
        } else if (tiles[i].properties.count > 0) {
            tiles[last].properties = tiles[i].properties;
        } else {
            tiles[i].properties = tiles[last].properties;
            tiles[last] = tiles[i];
        }
    }
    return last + 1;
}

static void read_tiles(WrLoader *loader, const WrNode *root, WrTileset *tileset) {
    WrTile *tiles = NULL;
    int count = 0;
    for (const WrNode *node = wr_node_child(root, "tile"); node; node = wr_node_again(node)) {
        tiles = wr_loader_extend(loader, tiles, count, sizeof *tiles);
        if (!tiles) return;
        tiles[count++] = read_tile(loader, node);
    }
    if (!tiles) return;
    qsort(tiles, (size_t)count, sizeof *tiles, compare_tiles);
    tileset->tiles = tiles;
    tileset->described_count = merge_twins(tiles, count);
}

static void check_frames(WrLoader *loader, const WrNode *root, const WrTileset *tileset) {
    for (const WrNode *tile = wr_node_child(root, "tile"); tile; tile = wr_node_again(tile)) {
        for (const WrNode *node = wr_node_child(tile, "frame"); node; node = wr_node_again(node)) {
            int id = wr_node_int(loader, node, "tileid", 0, 0, WR_MAP_MAX_ID);
            if (loader->failed || wr_tileset_has(tileset, id)) continue;
            wr_loader_fail(loader, node, "the frame's tile id %d is out of range", id);
            wr_loader_forgive(loader, "it shows nothing");
        }
    }
}

/* How a tileset's one image is cut up. Where its size is known, that decides, as in Tiled. */
static void read_sheet(WrLoader *loader, const WrNode *root, WrTileset *tileset) {
    tileset->tile_width = wr_node_size(loader, root, "tilewidth", WR_MAP_MAX_TILE);
    tileset->tile_height = wr_node_size(loader, root, "tileheight", WR_MAP_MAX_TILE);
    const WrMapImage *image = tileset->image;
    if (image->width == 0 || image->height == 0) return;
    wr_tileset_cut(tileset, image->width, image->height);
}

static void read_placement(WrLoader *loader, const WrNode *root, WrTileset *tileset) {
    const WrNode *offset = wr_node_child(root, "tileoffset");
    if (offset) {
        tileset->offset.x = wr_node_int(loader, offset, "x", 0, -WR_MAP_MAX_TILE, WR_MAP_MAX_TILE);
        tileset->offset.y = wr_node_int(loader, offset, "y", 0, -WR_MAP_MAX_TILE, WR_MAP_MAX_TILE);
    }
    int place = wr_node_choice(loader, root, "objectalignment", alignments) - 1;
    int column = place % 3, row = place / 3;
    WrPair usual = {loader->map->orientation == WR_ISOMETRIC ? 0.5 : 0, 1};
    tileset->anchor = place < 0 ? usual : (WrPair){column / 2.0, row / 2.0};
    tileset->grid_size = wr_node_choice(loader, root, "tilerendersize", render_sizes);
    tileset->keep_aspect = wr_node_choice(loader, root, "fillmode", fill_modes);

    const WrNode *grid = wr_node_child(root, "grid");
    if (!grid || strcmp(wr_node_text(grid, "orientation", ""), "isometric") != 0) return;
    tileset->isometric_grid.x = wr_node_int(loader, grid, "width", 0, 0, WR_MAP_MAX_TILE);
    tileset->isometric_grid.y = wr_node_int(loader, grid, "height", 0, 0, WR_MAP_MAX_TILE);
}

static WrTileset read_tileset(WrLoader *loader, const WrNode *root) {
    WrTileset tileset = {.path = ""};
    tileset.name = wr_loader_keep(loader, wr_node_text(root, "name", ""));
    tileset.type = wr_loader_keep(loader, wr_node_text(root, "class", ""));
    tileset.tile_width = wr_node_int(loader, root, "tilewidth", 0, 0, WR_MAP_MAX_TILE);
    tileset.tile_height = wr_node_int(loader, root, "tileheight", 0, 0, WR_MAP_MAX_TILE);
    tileset.margin = wr_node_int(loader, root, "margin", 0, 0, WR_MAP_MAX_TILE);
    tileset.spacing = wr_node_int(loader, root, "spacing", 0, 0, WR_MAP_MAX_TILE);
    tileset.columns = wr_node_int(loader, root, "columns", 0, -1, WR_MAP_MAX_ID);
    tileset.columns = wr_max(tileset.columns, 0);
    tileset.tile_count = wr_node_int(loader, root, "tilecount", 0, 0, WR_MAP_MAX_ID);
    tileset.properties = wr_read_properties(loader, root);
    tileset.image = wr_read_image(loader, root);
    if (tileset.image) read_sheet(loader, root, &tileset);
    read_placement(loader, root, &tileset);
    read_tiles(loader, root, &tileset);
    if (!tileset.image) tileset.tile_count = tileset.described_count;
    check_frames(loader, root, &tileset);
    return tileset;
}

/* One that cannot be read is only a warning, until something turns out to use it. */
static WrTileset read_tileset_file(WrLoader *loader, const WrNode *node, const char *path) {
    WrTileset tileset = {.name = "", .type = ""};
    struct WrTemplate *templates = loader->templates;
    const WrNode *root = wr_document_open(loader, node, path, "tileset");
    if (root && !wr_node_text(root, "tilewidth", NULL))
        wr_document_refuse(loader, root, "tileset", "it has no tilewidth");
    if (!loader->failed) tileset = read_tileset(loader, root);
    if (loader->failed && wr_loader_forgive(loader, "nothing uses it")) {
        tileset = (WrTileset){.name = "", .type = ""};
        tileset.fault = wr_loader_keep(loader, loader->error.message);
        loader->templates = templates; /* the others may be half read */
    }
    tileset.path = wr_loader_keep(loader, path);
    return tileset;
}

const WrTileset *wr_read_tileset(WrLoader *loader, const WrNode *node, WrGid first_gid) {
    const char *path = wr_node_path(loader, node, wr_node_text(node, "source", ""));
    return wr_add_tileset(loader, node, path, first_gid);
}

const WrTileset *wr_add_tileset(WrLoader *loader, const WrNode *node, const char *path,
                                WrGid first_gid) {
    if (loader->failed) return NULL;
    WrTileset tileset =
        *path || !node ? read_tileset_file(loader, node, path) : read_tileset(loader, node);
    tileset.first_gid = first_gid;

    WrMap *map = loader->map;
    if (!wr_loader_within(loader, node, map->tileset_count + 1, WR_MAP_MAX_FILES, "tilesets"))
        return NULL;
    WrTileset *list = wr_loader_extend(loader, map->tilesets, map->tileset_count, sizeof *list);
    if (!list) return NULL;
    map->tilesets = list;

    /* The list is kept in the order of first ids. */
    int place = map->tileset_count++;
    for (; place > 0 && list[place - 1].first_gid > first_gid; place--)
        list[place] = list[place - 1];
    list[place] = tileset;
    return &list[place];
}

bool wr_use_tile(WrLoader *loader, WrGid gid) {
    const WrTileset *tileset = wr_map_tileset(loader->map, gid);
    if (!tileset) return false;
    if (tileset->fault) return wr_loader_fail(loader, NULL, "%s", tileset->fault);
    int id = wr_tileset_id(tileset, gid);
    wr_require_image(loader, tileset->image);
    if (tileset->image) return wr_tileset_has(tileset, id);

    const WrTile *tile = wr_tileset_tile(tileset, id);
    if (tile) wr_require_image(loader, tile->image);
    for (int i = 0; tile && loader->lacks_image && i < tile->frame_count; i++) {
        const WrTile *frame = wr_tileset_tile(tileset, tile->frames[i].tile);
        if (frame) wr_require_image(loader, frame->image);
    }
    return tile != NULL;
}
