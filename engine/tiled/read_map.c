/* Loading a map: the root element, then its tilesets, then its layers. */
#include "tiled/read.h"

#include <stdlib.h>

enum { NEWEST_VERSION = 112 }; /* Tiled 1.12 */

static const char *const render_orders[] = {
    [WR_RIGHT_DOWN] = "right-down",
    [WR_RIGHT_UP] = "right-up",
    [WR_LEFT_DOWN] = "left-down",
    [WR_LEFT_UP] = "left-up",
    NULL,
};
static const char *const orientations[] = {
    [WR_ORTHOGONAL] = "orthogonal", [WR_ISOMETRIC] = "isometric", [WR_STAGGERED] = "staggered",
    [WR_HEXAGONAL] = "hexagonal",   [WR_OBLIQUE] = "oblique",     NULL,
};
static const char *const stagger_axes[] = {"y", "x", NULL};
static const char *const stagger_indexes[] = {"odd", "even", NULL};

/* Of the Tiled that saved the map: 108 for 1.8, and 0 if it does not say. */
static int read_version(const WrNode *root) {
    char *end = NULL;
    long major = strtol(wr_node_text(root, "tiledversion", ""), &end, 10);
    long minor = *end == '.' ? strtol(end + 1, NULL, 10) : 0;
    return major < 0 || major > 99 || minor < 0 || minor > 99 ? 0 : (int)(major * 100 + minor);
}

/* Tiled makes a hexagon's two tips equally long, and so may lose a pixel of the stated size. Before
 * 1.10 it made the size even instead. */
static int staggered_size(int stated, int side, int version) {
    return wr_max(2, version < 110 ? stated / 2 * 2 : (stated - side) / 2 * 2 + side);
}

static void read_stagger(WrLoader *loader, const WrNode *root, WrMap *map) {
    map->stagger_x = wr_node_choice(loader, root, "staggeraxis", stagger_axes);
    map->stagger_even = wr_node_choice(loader, root, "staggerindex", stagger_indexes);
    if (map->orientation == WR_HEXAGONAL)
        map->hex_side = wr_node_int(loader, root, "hexsidelength", 0, 0, WR_MAP_MAX_TILE);
    int version = read_version(root);
    map->cell_size.x = staggered_size(map->tile_width, map->stagger_x ? map->hex_side : 0, version);
    map->cell_size.y =
        staggered_size(map->tile_height, map->stagger_x ? 0 : map->hex_side, version);
}

static void read_skew(WrLoader *loader, const WrNode *root, WrMap *map) {
    map->skew.x = wr_node_int(loader, root, "skewx", 0, -WR_MAP_MAX_TILE, WR_MAP_MAX_TILE);
    map->skew.y = wr_node_int(loader, root, "skewy", 0, -WR_MAP_MAX_TILE, WR_MAP_MAX_TILE);
    if (map->skew.x * map->skew.y == map->tile_width * map->tile_height)
        wr_loader_fail(loader, root, "the skew flattens the map to a line");
}

int wr_map_reach(const WrMap *map) {
    int step = wr_max(map->tile_width + abs(map->skew.x), map->tile_height + abs(map->skew.y));
    return WR_MAP_MAX_PIXELS / wr_max(step, map->hex_side);
}

static void read_grid(WrLoader *loader, const WrNode *root) {
    WrMap *map = loader->map;
    map->orientation = (WrOrientation)wr_node_choice(loader, root, "orientation", orientations);
    map->tile_width = wr_node_size(loader, root, "tilewidth", WR_MAP_MAX_TILE);
    map->tile_height = wr_node_size(loader, root, "tileheight", WR_MAP_MAX_TILE);
    map->cell_size = (WrPoint){map->tile_width, map->tile_height};
    if (wr_map_staggers(map)) read_stagger(loader, root, map);
    if (map->orientation == WR_OBLIQUE) read_skew(loader, root, map);

    int side = wr_min(wr_map_reach(map), WR_MAP_MAX_SIDE);
    map->infinite = wr_node_bool(loader, root, "infinite", false);
    if (!map->infinite) {
        map->bounds.w = wr_node_size(loader, root, "width", side);
        map->bounds.h = wr_node_size(loader, root, "height", side);
    }
    /* The stated height places the origin, even in an infinite map. */
    if (map->orientation == WR_ISOMETRIC)
        map->origin_x = wr_node_int(loader, root, "height", 0, 0, side) * map->tile_width / 2;
}

static void read_header(WrLoader *loader, const WrNode *root) {
    WrMap *map = loader->map;
    if (!wr_node_text(root, "orientation", NULL))
        wr_document_refuse(loader, root, "map", "it has no orientation");
    if (read_version(root) > NEWEST_VERSION)
        wr_loader_warn(loader, root, "what Tiled has gained since 1.%d is passed over",
                       NEWEST_VERSION % 100);
    map->type = wr_loader_keep(loader, wr_node_text(root, "class", ""));
    read_grid(loader, root);
    map->render_order = (WrRenderOrder)wr_node_choice(loader, root, "renderorder", render_orders);
    map->background = wr_node_color(loader, root, "backgroundcolor", (WrColor){0});
    map->parallax_origin.x = wr_node_pixels(loader, root, "parallaxoriginx", 0);
    map->parallax_origin.y = wr_node_pixels(loader, root, "parallaxoriginy", 0);
    map->properties = wr_read_properties(loader, root);
}

/* An infinite map is as large as what it holds, and never less than a cell. */
static void measure(WrMap *map) {
    for (int i = 0; i < map->layer_count; i++)
        map->bounds = wr_rect_union(map->bounds, map->layers[i].bounds);
    if (map->bounds.w == 0) map->bounds = (WrRect){0, 0, 1, 1};
}

static void read_map(WrLoader *loader, const char *path, void *user) {
    (void)user;
    const WrNode *root = wr_document_open(loader, NULL, path, "map");
    if (!root) return;
    read_header(loader, root);
    wr_count_cells(loader, root);
    for (const WrNode *node = wr_node_child(root, "tileset"); node && !loader->failed;
         node = wr_node_again(node))
        wr_read_tileset(loader, node, (WrGid)wr_node_size(loader, node, "firstgid", WR_MAP_MAX_ID));
    wr_read_layers(loader, root, -1);
    if (loader->map->infinite) measure(loader->map);
}

WrMap *wr_map_read(const char *path, WrMapSource source, WrError *error) {
    return wr_loader_run(read_map, path, NULL, source, error);
}

static void read_lone_tileset(WrLoader *loader, const char *path, void *user) {
    (void)user;
    wr_add_tileset(loader, NULL, path, 1);
}

WrMap *wr_map_read_tileset(const char *path, WrMapSource source, WrError *error) {
    return wr_loader_run(read_lone_tileset, path, NULL, source, error);
}
