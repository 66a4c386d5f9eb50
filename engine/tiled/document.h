/* A Tiled file as a tree, the same for XML and JSON, so that one loader serves both.
 *
 * The tree has the element names of TMX, without the <properties> and <animation> wrappers. Every
 * value is text.
 *
 * The first fault makes the loader `failed`. From then on the functions here still return values
 * that are within their bounds, so a reader checks only before costly work. */
#ifndef WARREN_TILED_DOCUMENT_H
#define WARREN_TILED_DOCUMENT_H

#include "tiled/arena.h"
#include "tiled/load.h"

/* What one map may use, with its tilesets and templates. docs/tiled.md lists these too. */
enum {
    WR_MAP_MAX_BYTES = 128 << 20,
    WR_MAP_MAX_FILES = 4096,
    WR_MAP_MAX_IMAGES = 16384,
    WR_MAP_MAX_LAYERS = 16384,
    WR_MAP_MAX_ELEMENTS = 1 << 20,
    WR_MAP_MAX_VALUES = 1 << 22,
    WR_MAP_MAX_DEPTH = 128,
    WR_MAP_MAX_CELLS = 1 << 26,
    WR_MAP_MAX_ROWS = 1 << 22,   /* of all layers and chunks together */
    WR_MAP_MAX_SIDE = 1 << 16,   /* of a layer or a chunk, in cells */
    WR_MAP_MAX_TILE = 1 << 14,   /* a tile's or an image's side, in pixels */
    WR_MAP_MAX_PIXELS = 1 << 28, /* any distance from the origin */
    WR_MAP_MAX_ID = 0x0FFFFFFF,
    WR_MAP_MAX_IMAGE_PIXELS = 1 << 29, /* of all images together */
    WR_MAP_MAX_WARNINGS = 256,
};

typedef struct WrAttribute {
    const char *name, *value;
    struct WrAttribute *next;
} WrAttribute;

typedef struct WrNode {
    const char *name;
    const char *text; /* between its tags; never NULL */
    const char *file;
    int line;
    WrAttribute *attributes;
    struct WrNode *first_child, *last_child, *next;
} WrNode;

typedef struct {
    WrMap *map;
    WrMapSource source;
    WrArena *scratch; /* holds the trees, and whatever else the map does not keep */
    struct WrTemplate *templates;
    int template_depth;
    bool in_tileset; /* the objects being read are a tile's shapes */
    int64_t bytes, elements, values, cells, rows, pixels; /* used so far */
    bool failed;
    bool exhausted; /* it failed for a limit, or for memory, which is never forgiven */
    bool lacks_image, warned_of_text;
    WrError error;
} WrLoader;

/* Has `read` fill a new map from the file at `path`. Returns the map, or NULL if the loader fails.
 */
typedef void WrLoaderRead(WrLoader *loader, const char *path, void *user);
WrMap *wr_loader_run(WrLoaderRead *read, const char *path, void *user, WrMapSource source,
                     WrError *error);

/* Fails with "file:line: cause", unless the loader has failed already. Returns false. */
bool wr_loader_fail(WrLoader *loader, const WrNode *where, const char *format, ...) WR_PRINTF(3, 4);

/* Adds a warning of the same form to the map. */
void wr_loader_warn(WrLoader *loader, const WrNode *where, const char *format, ...) WR_PRINTF(3, 4);

/* Makes the failure that has just happened a warning, with `outcome` after it, and leaves its
 * message in `error`. If the loader is strict or exhausted, the failure stands and this is false.
 * The loader must have been sound before the work that failed. */
bool wr_loader_forgive(WrLoader *loader, const char *outcome);

/* Fails if `total` is more than `limit` of `what`. */
bool wr_loader_within(WrLoader *loader, const WrNode *where, int64_t total, int64_t limit,
                      const char *what);

/* The same for `used`, after adding `amount` to it. */
bool wr_loader_spend(WrLoader *loader, const WrNode *where, int64_t *used, int64_t amount,
                     int64_t limit, const char *what);

/* How many more cells or pixels the caller's limit has room for. */
int64_t wr_loader_room(const WrLoader *loader);

/* Fails if those counted so far are more than it has room for. */
bool wr_loader_within_memory(WrLoader *loader, const WrNode *where);

/* Passes on the result of an allocation, and fails if it is NULL. */
void *wr_loader_check(WrLoader *loader, void *memory);

/* Zeroed memory that the map keeps, and wr_arena_extend on the same. Both may be NULL. */
void *wr_loader_take(WrLoader *loader, size_t size);
void *wr_loader_extend(WrLoader *loader, const void *items, int count, size_t item_size);

/* A copy of `text` in an arena, and one that the map keeps. */
const char *wr_loader_copy(WrLoader *loader, WrArena **arena, const char *text);
const char *wr_loader_keep(WrLoader *loader, const char *text);

/* For the parsers. Both copy their strings. `parent` is NULL for the root. */
WrNode *wr_node_add(WrLoader *loader, WrNode *parent, const char *name, const char *file, int line);
void wr_node_set(WrLoader *loader, WrNode *node, const char *name, const char *value);

/* A file's root, or NULL. The JSON parser writes on `text`, which has a zero after it. */
WrNode *wr_xml_parse(WrLoader *loader, const char *file, const char *text, size_t size);
WrNode *wr_json_parse(WrLoader *loader, const char *file, char *text, size_t size);

/* Reads a file that should hold a `kind`: "map", "tileset", "template" or "world". NULL if it
 * fails. `named_by` is the node that refers to it, if any. */
const WrNode *wr_document_open(WrLoader *loader, const WrNode *named_by, const char *path,
                               const char *kind);

/* Fails by saying which files are accepted as a `kind`, and what is wrong with this one. */
void wr_document_refuse(WrLoader *loader, const WrNode *where, const char *kind, const char *cause);

/* A path as `node` gives it, made relative to where the loader stands. It is scratch. */
const char *wr_node_path(WrLoader *loader, const WrNode *node, const char *path);

/* The first child of that name, and the next one with the name of `node`. Or NULL. */
const WrNode *wr_node_child(const WrNode *node, const char *name);
const WrNode *wr_node_again(const WrNode *node);

/* Attributes. A missing one gives `fallback`, and one that is malformed or out of bounds fails. */
const char *wr_node_text(const WrNode *node, const char *name, const char *fallback);
double wr_node_number(WrLoader *loader, const WrNode *node, const char *name, double fallback,
                      double low, double high);
int wr_node_int(WrLoader *loader, const WrNode *node, const char *name, int fallback, int low,
                int high);
bool wr_node_bool(WrLoader *loader, const WrNode *node, const char *name, bool fallback);
WrColor wr_node_color(WrLoader *loader, const WrNode *node, const char *name, WrColor fallback);

/* RRGGBB or AARRGGBB, with or without a '#'. Anything else leaves `color` alone. */
bool wr_color_parse(const char *text, WrColor *color);

/* A distance in pixels, which may be negative or have a fraction. */
double wr_node_pixels(WrLoader *loader, const WrNode *node, const char *name, double fallback);

/* From 0 to 1. */
double wr_node_opacity(WrLoader *loader, const WrNode *node, double fallback);

/* A whole number from 1 to `high` that must be there. */
int wr_node_size(WrLoader *loader, const WrNode *node, const char *name, int high);

/* The attribute's place among `choices`, which end with NULL. The first is the default. */
int wr_node_choice(WrLoader *loader, const WrNode *node, const char *name,
                   const char *const *choices);

#endif
