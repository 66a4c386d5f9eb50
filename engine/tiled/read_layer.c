/* The four kinds of layer. Groups are flattened: each layer takes on the effect of its group. */
#include "tiled/read.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum { MAX_PARALLAX = 1 << 16 };

static const char *const element_names[] = {
    [WR_LAYER_TILES] = "layer",
    [WR_LAYER_OBJECTS] = "objectgroup",
    [WR_LAYER_IMAGE] = "imagelayer",
    [WR_LAYER_GROUP] = "group",
};
static const char *const draw_orders[] = {"topdown", "index", NULL};
static const char *const mode_names[] = {
    "normal",      "add",        "multiply",   "screen",     "overlay",    "darken",    "lighten",
    "color-dodge", "color-burn", "hard-light", "soft-light", "difference", "exclusion",
};
_Static_assert(WR_COUNT(mode_names) == WR_MODE_EXCLUSION + 1, "a name for each mode");

static uint8_t multiply(uint8_t a, uint8_t b) {
    return (uint8_t)((a * b + 127) / 255);
}

static WrColor multiply_colors(WrColor a, WrColor b) {
    return (WrColor){multiply(a.r, b.r), multiply(a.g, b.g), multiply(a.b, b.b),
                     multiply(a.a, b.a)};
}

static double read_offset(WrLoader *loader, const WrNode *node, const char *name, double outer) {
    double offset = outer + wr_node_pixels(loader, node, name, 0);
    if (fabs(offset) > WR_MAP_MAX_PIXELS)
        wr_loader_fail(loader, node, "%s adds up to more than %d", name, WR_MAP_MAX_PIXELS);
    return offset;
}

static double read_parallax(WrLoader *loader, const WrNode *node, const char *name, double outer) {
    double factor = outer * wr_node_number(loader, node, name, 1, -MAX_PARALLAX, MAX_PARALLAX);
    return fmax(-MAX_PARALLAX, fmin(factor, MAX_PARALLAX));
}

/* The renderer's chunks know every mode, but hold only layers that scroll together. */
static bool can_blend(const WrMap *map, const WrLayer *layer) {
    if (layer->kind == WR_LAYER_GROUP) return false;
    for (int i = 0; i < map->layer_count && layer->mode > WR_MODE_MULTIPLY; i++) {
        WrPair below = map->layers[i].parallax;
        if (below.x != layer->parallax.x || below.y != layer->parallax.y) return false;
    }
    return true;
}

static void read_mode(WrLoader *loader, const WrNode *node, WrLayer *layer) {
    const char *name = wr_node_text(node, "mode", "normal");
    for (int mode = 0; mode < WR_COUNT(mode_names); mode++)
        if (strcmp(name, mode_names[mode]) == 0) layer->mode = (WrLayerMode)mode;
    if (strcmp(name, mode_names[layer->mode]) != 0) {
        wr_loader_warn(loader, node, "the unknown blend mode \"%.40s\" is drawn as normal", name);
    } else if (layer->mode != WR_MODE_NORMAL && !can_blend(loader->map, layer)) {
        wr_loader_warn(loader, node, "the blend mode \"%s\" is not drawn %s", name,
                       layer->kind == WR_LAYER_GROUP ? "for a group"
                                                     : "over layers of another parallax");
    }
}

/* What every kind has. */
static WrLayer read_common(WrLoader *loader, const WrNode *node, WrLayerKind kind, int parent) {
    WrLayer layer = wr_layer_blank(kind);
    WrLayer group = parent < 0 ? layer : loader->map->layers[parent];
    layer.id = wr_node_int(loader, node, "id", 0, 0, INT_MAX);
    layer.name = wr_loader_keep(loader, wr_node_text(node, "name", ""));
    layer.type = wr_loader_keep(loader, wr_node_text(node, "class", ""));
    layer.parent = parent;
    layer.properties = wr_read_properties(loader, node);

    layer.visible = wr_node_bool(loader, node, "visible", true) && group.visible;
    layer.opacity = group.opacity * wr_node_opacity(loader, node, 1);
    layer.tint = multiply_colors(group.tint, wr_node_color(loader, node, "tintcolor", layer.tint));
    layer.offset.x = read_offset(loader, node, "offsetx", group.offset.x);
    layer.offset.y = read_offset(loader, node, "offsety", group.offset.y);
    layer.parallax.x = read_parallax(loader, node, "parallaxx", group.parallax.x);
    layer.parallax.y = read_parallax(loader, node, "parallaxy", group.parallax.y);
    read_mode(loader, node, &layer);
    return layer;
}

static void read_image_layer(WrLoader *loader, const WrNode *node, WrLayer *layer) {
    layer->image = wr_read_image(loader, node);
    wr_require_image(loader, layer->image);
    layer->repeat_x = wr_node_bool(loader, node, "repeatx", false);
    layer->repeat_y = wr_node_bool(loader, node, "repeaty", false);
    /* Before layers had offsets, an image layer had a position in pixels. */
    if (wr_node_text(node, "offsetx", NULL)) return;
    layer->offset.x = read_offset(loader, node, "x", layer->offset.x);
    layer->offset.y = read_offset(loader, node, "y", layer->offset.y);
}

static void read_layer(WrLoader *loader, const WrNode *node, WrLayerKind kind, int parent) {
    WrLayer layer = read_common(loader, node, kind, parent);
    if (kind == WR_LAYER_TILES) wr_read_cells(loader, node, &layer);
    if (kind == WR_LAYER_IMAGE) read_image_layer(loader, node, &layer);
    if (kind == WR_LAYER_OBJECTS) {
        layer.index_order = wr_node_choice(loader, node, "draworder", draw_orders);
        layer.objects = wr_read_objects(loader, node, &layer.object_count);
    }

    WrMap *map = loader->map;
    if (!wr_loader_within(loader, node, map->layer_count + 1, WR_MAP_MAX_LAYERS, "layers")) return;
    WrLayer *layers = wr_loader_extend(loader, map->layers, map->layer_count, sizeof *layers);
    if (!layers) return;
    layers[map->layer_count++] = layer;
    map->layers = layers;
    if (kind == WR_LAYER_GROUP) wr_read_layers(loader, node, map->layer_count - 1);
}

void wr_read_layers(WrLoader *loader, const WrNode *node, int parent) {
    for (node = node->first_child; node && !loader->failed; node = node->next)
        for (int kind = 0; kind < WR_COUNT(element_names); kind++)
            if (strcmp(node->name, element_names[kind]) == 0)
                read_layer(loader, node, (WrLayerKind)kind, parent);
}
