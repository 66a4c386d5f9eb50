/* Loading a map: the root element, then its tilesets, then its layers. */
#include "tiled/read.h"

#include "platform/platform.h"

#include <string.h>

static const char *const render_orders[] = {
    [WR_RIGHT_DOWN] = "right-down",
    [WR_RIGHT_UP] = "right-up",
    [WR_LEFT_DOWN] = "left-down",
    [WR_LEFT_UP] = "left-up",
    NULL,
};

static void check_orientation(WrLoader *loader, const WrNode *root) {
    const char *orientation = wr_node_text(root, "orientation", NULL);
    if (!orientation) {
        wr_loader_fail(loader, root, "not a Tiled map: it has no orientation");
    } else if (strcmp(orientation, "orthogonal") != 0) {
        wr_loader_fail(loader, root, "%.20s maps are not supported, only orthogonal ones",
                       orientation);
    }
}

static void read_header(WrLoader *loader, const WrNode *root) {
    WrMap *map = loader->map;
    map->type = wr_loader_keep(loader, wr_node_text(root, "class", ""));
    map->tile_width = wr_node_size(loader, root, "tilewidth", WR_MAP_MAX_TILE);
    map->tile_height = wr_node_size(loader, root, "tileheight", WR_MAP_MAX_TILE);
    map->infinite = wr_node_bool(loader, root, "infinite", false);
    if (!map->infinite) {
        int reach = WR_MAP_MAX_PIXELS / wr_max(map->tile_width, map->tile_height);
        map->bounds.w = wr_node_size(loader, root, "width", wr_min(reach, WR_MAP_MAX_SIDE));
        map->bounds.h = wr_node_size(loader, root, "height", wr_min(reach, WR_MAP_MAX_SIDE));
    }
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

static void read_map(WrLoader *loader, const char *path) {
    const WrNode *root = wr_document_open(loader, NULL, path, "map");
    if (!root) return;
    check_orientation(loader, root);
    read_header(loader, root);
    wr_count_cells(loader, root);
    for (const WrNode *node = wr_node_child(root, "tileset"); node && !loader->failed;
         node = wr_node_again(node))
        wr_read_tileset(loader, node, (WrGid)wr_node_size(loader, node, "firstgid", WR_MAP_MAX_ID));
    wr_read_layers(loader, root, -1);
    if (loader->map->infinite) measure(loader->map);
}

typedef struct {
    WrLoader *loader;
    const char *path;
} Reading;

static void run_reading(void *user) {
    const Reading *reading = user;
    read_map(reading->loader, reading->path);
}

WrMap *wr_map_read(const char *path, WrMapDesc desc, WrTileCounting counting, WrError *error) {
    WrLoader loader = {.map = wr_map_new(), .desc = desc, .counting = counting, .error = error};

    /* strtod, snprintf and cJSON follow the locale, so this thread borrows the plain one. */
    if (!loader.map || !wr_platform_plain_locale(run_reading, &(Reading){&loader, path}))
        wr_loader_fail(&loader, NULL, "%s: out of memory", path);
    wr_arena_free(loader.scratch);

    if (!loader.failed) return loader.map;
    wr_map_free(loader.map);
    return NULL;
}
