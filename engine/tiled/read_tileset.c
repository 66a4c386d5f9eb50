/* Tilesets, their tiles, and the list of images that a map uses. */
#include "tiled/read.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* After the first, these go row by row through the nine places of an anchor. */
static const char *const alignments[] = {
    "unspecified", "topleft",    "top",    "topright",    "left", "center",
    "right",       "bottomleft", "bottom", "bottomright", NULL,
};
static const char *const render_sizes[] = {"tile", "grid", NULL};
static const char *const fill_modes[] = {"stretch", "preserve-aspect-fit", NULL};

/* The map's own copy of `image`. Many tiles may be cut from one, which is then listed once. */
static const WrMapImage *list_image(WrLoader *loader, const WrNode *node, WrMapImage image) {
    WrMap *map = loader->map;
    for (int i = map->image_count - 1; i >= 0 && !image.data; i--) {
        const WrMapImage *known = map->images[i];
        bool same_key = memcmp(&known->key, &image.key, sizeof image.key) == 0;
        bool same_size = known->width == image.width && known->height == image.height;
        if (same_key && same_size && strcmp(known->path, image.path) == 0) return known;
    }

    if (!wr_loader_within(loader, node, map->image_count + 1, WR_MAP_MAX_IMAGES, "images"))
        return NULL;
    const WrMapImage **images =
        wr_loader_extend(loader, map->images, map->image_count, sizeof(const WrMapImage *));
    WrMapImage *copy = wr_loader_take(loader, sizeof *copy);
    if (!images || !copy) return NULL;

    char place[512];
    snprintf(place, sizeof place, "%s:%d", node->file, node->line);
    *copy = image;
    copy->path = wr_loader_keep(loader, image.path);
    copy->named_at = wr_loader_keep(loader, place);
    copy->index = map->image_count++;
    images[copy->index] = copy;
    map->images = images;
    return copy;
}

static void read_stored_image(WrLoader *loader, const WrNode *data, WrMapImage *image) {
    uint8_t *bytes = wr_read_base64(loader, data, data->text, &image->size);
    void *kept = bytes ? wr_loader_take(loader, image->size) : NULL;
    if (kept) image->data = memcpy(kept, bytes, image->size);
    free(bytes);
}

const WrMapImage *wr_read_image(WrLoader *loader, const WrNode *node) {
    /* XML has an element for the image, and JSON longer names in the holder itself. */
    const WrNode *element = wr_node_child(node, "image");
    if (element) node = element;
    WrMapImage image = {
        .path = wr_node_path(loader, node, wr_node_text(node, element ? "source" : "image", "")),
        .width =
            wr_node_int(loader, node, element ? "width" : "imagewidth", 0, -1, WR_MAP_MAX_TILE),
        .height =
            wr_node_int(loader, node, element ? "height" : "imageheight", 0, -1, WR_MAP_MAX_TILE),
        .key = wr_node_color(loader, node, element ? "trans" : "transparentcolor", (WrColor){0}),
    };
    /* Tiled writes -1 for the size of an image that it could not open. */
    image.width = wr_max(image.width, 0);
    image.height = wr_max(image.height, 0);

    const WrNode *data = element && !*image.path ? wr_node_child(element, "data") : NULL;
    if (data) read_stored_image(loader, data, &image);
    return *image.path || image.data ? list_image(loader, node, image) : NULL;
}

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
            if (!wr_tileset_has(tileset, id))
                wr_loader_fail(loader, node, "the frame's tile id %d is out of range", id);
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
    tileset->anchor = place < 0 ? (WrPair){0, 1} : (WrPair){column / 2.0, row / 2.0};
    tileset->grid_size = wr_node_choice(loader, root, "tilerendersize", render_sizes);
    tileset->keep_aspect = wr_node_choice(loader, root, "fillmode", fill_modes);
}

static WrTileset read_tileset(WrLoader *loader, const WrNode *root) {
    WrTileset tileset = {0};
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
    if (loader->counting == WR_TILES_COUNTED_LATER) tileset.tile_count = 0;
    if (!tileset.image) tileset.tile_count = tileset.described_count;
    check_frames(loader, root, &tileset);
    return tileset;
}

const WrTileset *wr_read_tileset(WrLoader *loader, const WrNode *node, WrGid first_gid) {
    const char *path = wr_node_path(loader, node, wr_node_text(node, "source", ""));
    const WrNode *root = *path ? wr_document_open(loader, node, path, "tileset") : node;
    if (!root) return NULL;
    if (*path && !wr_node_text(root, "tilewidth", NULL))
        wr_loader_fail(loader, root, "not a Tiled tileset: tilewidth is missing");
    WrTileset tileset = read_tileset(loader, root);
    tileset.path = *path ? root->file : "";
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

bool wr_map_has_tile(const WrMap *map, WrGid gid) {
    const WrTileset *tileset = wr_map_tileset(map, gid);
    return tileset && wr_tileset_has(tileset, wr_tileset_id(tileset, gid));
}
