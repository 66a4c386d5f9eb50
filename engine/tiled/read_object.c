/* Objects, and the templates that they start from. */
#include "tiled/read.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TEMPLATE_DEPTH = 16, UNKNOWN_TILE_COUNT = 1 << 20 };

/* A template is read once, however many objects use it. */
typedef struct WrTemplate {
    const char *path;
    bool in_tileset, finished;
    WrObject object;
    struct WrTemplate *next;
} WrTemplate;

static const WrObject blank_object = {
    .name = "", .type = "", .text = "", .visible = true, .opacity = 1};

static void add_point(WrLoader *loader, WrObject *object, double x, double y) {
    WrPair *points = wr_loader_extend(loader, object->points, object->point_count, sizeof *points);
    if (!points) return;
    points[object->point_count++] = (WrPair){x, y};
    object->points = points;
}

/* "x,y x,y ..." */
static void parse_points(WrLoader *loader, const WrNode *node, const char *text, WrObject *object) {
    while (*(text += strspn(text, " \t\r\n"))) {
        char *comma = NULL, *end = NULL;
        double x = strtod(text, &comma);
        double y = *comma == ',' ? strtod(comma + 1, &end) : NAN;
        if (comma == text || end == comma + 1 || !isfinite(x) || !isfinite(y))
            wr_loader_fail(loader, node, "\"%.20s\" is not a point like 1.5,2", text);
        if (!end || !wr_loader_spend(loader, node, &loader->values, 1, WR_MAP_MAX_VALUES, "values"))
            return;
        add_point(loader, object, x, y);
        text = end;
    }
}

/* XML has one element with a list, and JSON one for each point. */
static void read_points(WrLoader *loader, const WrNode *node, WrObject *object) {
    object->points = NULL;
    object->point_count = 0;
    for (; node; node = wr_node_again(node)) {
        if (wr_node_text(node, "x", NULL)) {
            double x = wr_node_pixels(loader, node, "x", 0);
            add_point(loader, object, x, wr_node_pixels(loader, node, "y", 0));
        } else {
            parse_points(loader, node, wr_node_text(node, "points", ""), object);
        }
    }
}

/* XML has an empty element for these shapes, and JSON a flag. */
static bool has_mark(WrLoader *loader, const WrNode *node, const char *name) {
    return wr_node_child(node, name) || wr_node_bool(loader, node, name, false);
}

static void read_shape(WrLoader *loader, const WrNode *node, WrObject *object) {
    if (has_mark(loader, node, "ellipse")) object->shape = WR_SHAPE_ELLIPSE;
    if (has_mark(loader, node, "capsule")) object->shape = WR_SHAPE_CAPSULE;
    if (has_mark(loader, node, "point")) object->shape = WR_SHAPE_POINT;

    const WrNode *polygon = wr_node_child(node, "polygon");
    const WrNode *polyline = wr_node_child(node, "polyline"), *text = wr_node_child(node, "text");
    if (polygon || polyline) {
        object->shape = polyline ? WR_SHAPE_POLYLINE : WR_SHAPE_POLYGON;
        read_points(loader, polyline ? polyline : polygon, object);
    }
    if (text) {
        object->shape = WR_SHAPE_TEXT;
        object->text = wr_loader_keep(loader, wr_node_text(text, "text", text->text));
    }
}

/* `own`, with `inherited` behind everything that it has already. */
static WrProperties inherit(WrLoader *loader, WrProperties own, WrProperties inherited) {
    if (inherited.count == 0 && !inherited.inherited) return own;
    WrProperties *behind = wr_loader_take(loader, sizeof *behind);
    if (behind) *behind = own.inherited ? inherit(loader, *own.inherited, inherited) : inherited;
    own.inherited = behind;
    return own;
}

/* `base`, with whatever `node` says instead, apart from its tile. */
static WrObject read_fields(WrLoader *loader, const WrNode *node, WrObject base) {
    WrObject object = base;
    const char *name = wr_node_text(node, "name", NULL);
    const char *type = wr_node_text(node, "class", wr_node_text(node, "type", ""));
    if (name) object.name = wr_loader_keep(loader, name);
    if (*type) object.type = wr_loader_keep(loader, type);
    object.id = wr_node_int(loader, node, "id", 0, 0, INT_MAX);
    object.x = wr_node_pixels(loader, node, "x", 0);
    object.y = wr_node_pixels(loader, node, "y", 0);
    object.width = wr_node_pixels(loader, node, "width", base.width);
    object.height = wr_node_pixels(loader, node, "height", base.height);
    object.rotation = wr_node_pixels(loader, node, "rotation", base.rotation);
    object.visible = wr_node_bool(loader, node, "visible", base.visible);
    object.opacity = wr_node_opacity(loader, node, base.opacity);
    object.properties = inherit(loader, wr_read_properties(loader, node), base.properties);
    read_shape(loader, node, &object);
    return object;
}

static WrGid read_gid(WrLoader *loader, const WrNode *node) {
    return (WrGid)wr_node_number(loader, node, "gid", 0, 0, UINT32_MAX);
}

/* The first id that no tileset of the map can have. */
static int64_t next_free_gid(const WrMap *map) {
    if (map->tileset_count == 0) return 1;
    const WrTileset *last = &map->tilesets[map->tileset_count - 1];
    int64_t span = last->tile_count ? last->tile_count : UNKNOWN_TILE_COUNT;
    int last_id = last->described_count ? last->tiles[last->described_count - 1].id : 0;
    return last->first_gid + (last_id < span ? span : last_id + 1);
}

/* The map's tileset that a template refers to. It is added if the map does not list it. */
static const WrTileset *share_tileset(WrLoader *loader, const WrNode *node) {
    const WrMap *map = loader->map;
    const char *path = wr_node_path(loader, node, wr_node_text(node, "source", ""));
    for (int i = 0; *path && i < map->tileset_count; i++)
        if (strcmp(map->tilesets[i].path, path) == 0) return &map->tilesets[i];
    int64_t first_gid = next_free_gid(map);
    if (!wr_loader_within(loader, node, first_gid, WR_MAP_MAX_ID, "tile ids")) return NULL;
    return wr_read_tileset(loader, node, (WrGid)first_gid);
}

static void pass_over_tile(WrLoader *loader, const WrNode *node, WrGid gid) {
    if (loader->failed) return;
    wr_loader_fail(loader, node, "the tile id %u is out of range", wr_gid_number(gid));
    wr_loader_forgive(loader, "the object is left without a tile");
}

/* A template numbers its tiles on its own; this gives the map's number. */
static WrGid renumber(WrLoader *loader, const WrNode *root, const WrNode *object, WrGid gid) {
    int number = (int)wr_gid_number(gid), id = -1;
    const WrNode *holder = NULL;
    for (const WrNode *node = wr_node_child(root, "tileset"); node; node = wr_node_again(node)) {
        int candidate = number - wr_node_int(loader, node, "firstgid", 1, 1, WR_MAP_MAX_ID);
        if (candidate < 0 || (holder && candidate >= id)) continue;
        holder = node;
        id = candidate;
    }
    const WrTileset *tileset = holder ? share_tileset(loader, holder) : NULL;
    if (tileset && tileset->fault) wr_loader_fail(loader, NULL, "%s", tileset->fault);
    if (tileset && wr_tileset_has(tileset, id) && tileset->first_gid + id <= WR_MAP_MAX_ID)
        return gid - (WrGid)number + tileset->first_gid + (WrGid)id;
    pass_over_tile(loader, object, gid);
    return 0;
}

static WrObject read_base(WrLoader *loader, const WrNode *node);

static WrObject read_template(WrLoader *loader, const WrNode *named_by, const char *path) {
    const WrNode *root = wr_document_open(loader, named_by, path, "template");
    const WrNode *node = root ? wr_node_child(root, "object") : NULL;
    if (!node) {
        wr_loader_fail(loader, root, "the template holds no object");
        return blank_object;
    }
    loader->template_depth++;
    WrObject object = read_fields(loader, node, read_base(loader, node));
    loader->template_depth--;
    WrGid gid = read_gid(loader, node);
    if (wr_gid_number(gid) && !loader->in_tileset) object.gid = renumber(loader, root, node, gid);
    return object;
}

/* What an object starts from: its template, or nothing. */
static WrObject read_base(WrLoader *loader, const WrNode *node) {
    const char *path = wr_node_path(loader, node, wr_node_text(node, "template", ""));
    if (!*path) return blank_object;
    for (const WrTemplate *known = loader->templates; known; known = known->next) {
        if (known->in_tileset != loader->in_tileset || strcmp(known->path, path) != 0) continue;
        if (known->finished) return known->object;
        wr_loader_fail(loader, node, "templates refer to each other in a circle: %s", path);
    }
    if (loader->template_depth == MAX_TEMPLATE_DEPTH)
        wr_loader_fail(loader, node, "templates nested deeper than the limit of %d",
                       MAX_TEMPLATE_DEPTH);
    WrTemplate *added = wr_loader_check(loader, wr_arena_take(&loader->scratch, sizeof *added));
    if (!added || loader->failed) return blank_object;

    *added =
        (WrTemplate){.path = path, .in_tileset = loader->in_tileset, .next = loader->templates};
    loader->templates = added;
    added->object = read_template(loader, node, path);
    added->finished = true;
    return added->object;
}

/* Whatever a tile object leaves unsaid comes from its tile. */
static void apply_tile(WrLoader *loader, const WrNode *node, WrObject *object) {
    if (!wr_use_tile(loader, object->gid)) {
        pass_over_tile(loader, node, object->gid);
        object->gid = 0;
        object->anchor = (WrPair){0, 1}; /* it stays where it was */
        return;
    }
    const WrTileset *tileset = wr_map_tileset(loader->map, object->gid);
    const WrTile *tile = wr_map_tile(loader->map, object->gid);
    WrPoint size = {tileset->tile_width, tileset->tile_height};
    if (tile->image) size = (WrPoint){tile->image->width, tile->image->height};
    if (tile->image && tile->rect.w && tile->rect.h) size = (WrPoint){tile->rect.w, tile->rect.h};

    object->shape = WR_SHAPE_TILE;
    object->anchor = tileset->anchor;
    if (object->width == 0) object->width = size.x;
    if (object->height == 0) object->height = size.y;
    if (!*object->type) object->type = tile->type;
    object->properties = inherit(loader, object->properties, tile->properties);
}

static WrObject read_object(WrLoader *loader, const WrNode *node) {
    WrObject object = read_fields(loader, node, read_base(loader, node));
    WrGid gid = read_gid(loader, node);
    if (wr_gid_number(gid)) object.gid = gid;
    if (object.gid) apply_tile(loader, node, &object);
    if (object.shape == WR_SHAPE_TEXT && object.visible && !loader->warned_of_text) {
        wr_loader_warn(loader, node, "text objects are not drawn");
        loader->warned_of_text = true;
    }
    return object;
}

/* A tileset is read before the map's ids are known, so its shapes can have no tile. */
static WrObject read_tile_shape(WrLoader *loader, const WrNode *node) {
    loader->in_tileset = true;
    WrObject base = read_base(loader, node);
    loader->in_tileset = false;
    return read_fields(loader, node, base);
}

static const WrObject *read_group(WrLoader *loader, const WrNode *group, int *count,
                                  WrObject (*read)(WrLoader *, const WrNode *)) {
    size_t total = 0;
    const WrNode *first = wr_node_child(group, "object");
    for (const WrNode *node = first; node; node = wr_node_again(node)) total++;
    WrObject *objects = wr_loader_take(loader, total * sizeof *objects);
    for (const WrNode *node = first; node && !loader->failed; node = wr_node_again(node))
        objects[(*count)++] = read(loader, node);
    return objects;
}

const WrObject *wr_read_objects(WrLoader *loader, const WrNode *group, int *count) {
    return read_group(loader, group, count, read_object);
}

const WrObject *wr_read_shapes(WrLoader *loader, const WrNode *group, int *count) {
    return read_group(loader, group, count, read_tile_shape);
}
