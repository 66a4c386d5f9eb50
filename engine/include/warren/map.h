/* Maps from the Tiled editor (1.0 to 1.12, XML or JSON), as plain data. Nothing here
 * needs a window or an app; tilemap.h draws a map.
 *
 *     WrMap *map = wr_map_load("cave.tmx", NULL, &error);
 *     const WrObject *start = wr_map_object(map, "start");
 *     int coins = start ? wr_property_int(start->properties, "coins", 0) : 0;
 *
 * Everything that a map points to is read-only and lasts until wr_map_free. Strings are never NULL.
 * What Tiled calls a class, and called a type before 1.9, is `type` here. Templates are already
 * applied, and each path is joined to the folder of the file that gave it.
 *
 * The queries take NULL, which a failed load gives, for a map with nothing in it. */
#ifndef WARREN_MAP_H
#define WARREN_MAP_H

#include <warren/collide.h>

WR_BEGIN

/* What a cell holds: 0 for nothing, or a tile's number in the whole map (from 1) and its flips. The
 * diagonal flip, which swaps x and y, comes first. A hexagonal map has the two hex turns in its
 * place, which add up and come last. */
typedef uint32_t WrGid;

#define WR_FLIP_X 0x80000000U
#define WR_FLIP_Y 0x40000000U
#define WR_FLIP_DIAGONAL 0x20000000U
#define WR_TURN_RIGHT (WR_FLIP_DIAGONAL | WR_FLIP_X)
#define WR_TURN_LEFT (WR_FLIP_DIAGONAL | WR_FLIP_Y)
#define WR_HEX_TURN_60 0x20000000U
#define WR_HEX_TURN_120 0x10000000U

/* The tile's number, without its flips. */
static inline uint32_t wr_gid_number(WrGid gid) {
    return gid & 0x0FFFFFFFU;
}

typedef enum {
    WR_PROPERTY_STRING,
    WR_PROPERTY_INT,
    WR_PROPERTY_FLOAT,
    WR_PROPERTY_BOOL,
    WR_PROPERTY_COLOR,
    WR_PROPERTY_FILE,
    WR_PROPERTY_OBJECT,
    WR_PROPERTY_CLASS,
    WR_PROPERTY_LIST,
} WrPropertyKind;

typedef struct WrProperty WrProperty;

typedef struct WrProperties {
    const WrProperty *items;
    int count;
    const struct WrProperties *inherited; /* an object's template's or tile's, or NULL */
} WrProperties;

struct WrProperty {
    const char *name;
    WrPropertyKind kind;
    const char *type;     /* the name of its custom class or enum */
    const char *text;     /* a string or a file's path */
    double number;        /* an int, a float, a bool (0 or 1) or an object's id */
    WrColor color;        /* all zero when unset */
    WrProperties members; /* of a class; or a list's items, whose names are empty */
};

typedef enum {
    WR_SHAPE_RECTANGLE,
    WR_SHAPE_ELLIPSE,
    WR_SHAPE_POINT,
    WR_SHAPE_POLYGON,
    WR_SHAPE_POLYLINE,
    WR_SHAPE_TEXT,
    WR_SHAPE_TILE,
    WR_SHAPE_CAPSULE, /* a rectangle whose shorter sides are half circles */
} WrShape;

typedef struct {
    int id;
    const char *name, *type;
    WrShape shape;
    double x, y; /* its anchor, without the layer's offset; see wr_object_pixel */
    double width, height;
    WrPair anchor;   /* where that is, from 0 to 1: (0, 0) for a shape, usually (0, 1) for a tile */
    double rotation; /* degrees clockwise, about the anchor */
    bool visible;
    WrGid gid;
    const WrPair *points; /* of a polygon or polyline, from the anchor */
    int point_count;
    const char *text;
    WrProperties properties;
    double opacity;
} WrObject;

typedef struct {
    const char *path; /* empty for an image that is stored in the map */
    const void *data; /* then, the bytes of its file */
    size_t size;
    int width, height;    /* 0 where the map does not say, and the image was not opened */
    WrColor key;          /* the colour that stands for transparent; all zero for none */
    int index;            /* its place in WrMap.images */
    const char *named_at; /* "file:line", for messages */

    /* Private. */
    const char *fault;
} WrMapImage;

typedef struct {
    int tile; /* counted from 0 within the tileset */
    int milliseconds;
} WrTileFrame;

/* What a tileset says about one of its tiles. */
typedef struct {
    int id; /* counted from 0 within the tileset */
    const char *type;
    const WrMapImage *image; /* in a collection of images; else NULL */
    WrRect rect;             /* the part of that image; all of it when empty */
    const WrTileFrame *frames;
    int frame_count;
    const WrObject *shapes; /* from Tiled's collision editor */
    int shape_count;
    WrProperties properties;
} WrTile;

typedef struct {
    const char *name, *type;
    const char *path; /* empty when it is part of the map */
    WrGid first_gid;
    int tile_width, tile_height, margin, spacing;
    int columns, tile_count; /* 0 where only the image itself can tell */
    const WrMapImage *image; /* NULL in a collection of images */
    WrPoint offset;          /* added to where each tile is drawn */
    WrPair anchor;           /* of its tile objects */
    bool grid_size;          /* tiles are drawn at the size of the map's cells */
    bool keep_aspect;        /* a resized tile keeps its proportions */
    const WrTile *tiles;     /* those that it says something about, by rising id */
    int described_count;
    WrProperties properties;

    /* Private. */
    const char *fault;
    WrPoint isometric_grid;
} WrTileset;

typedef enum { WR_LAYER_TILES, WR_LAYER_OBJECTS, WR_LAYER_IMAGE, WR_LAYER_GROUP } WrLayerKind;

/* How a layer is blended with those below it. The formulas are those of CSS. */
typedef enum {
    WR_MODE_NORMAL,
    WR_MODE_ADD,
    WR_MODE_MULTIPLY,
    WR_MODE_SCREEN,
    WR_MODE_OVERLAY,
    WR_MODE_DARKEN,
    WR_MODE_LIGHTEN,
    WR_MODE_COLOR_DODGE,
    WR_MODE_COLOR_BURN,
    WR_MODE_HARD_LIGHT,
    WR_MODE_SOFT_LIGHT,
    WR_MODE_DIFFERENCE,
    WR_MODE_EXCLUSION,
} WrLayerMode;

typedef struct {
    WrLayerKind kind;
    int id;
    const char *name, *type;
    int parent; /* its group's place in WrMap.layers, or -1 */
    WrProperties properties;

    /* These include the effect of the groups around it. */
    bool visible;
    double opacity;
    WrColor tint;
    WrPair offset, parallax;

    WrRect bounds; /* of a tile layer, in cells */

    const WrObject *objects;
    int object_count;
    bool index_order; /* objects are drawn in their order, rather than from the top down */

    const WrMapImage *image; /* may be NULL */
    bool repeat_x, repeat_y;

    WrLayerMode mode;

    /* Private. */
    struct WrCellRun *runs;
    int run_count;
} WrLayer;

typedef enum { WR_RIGHT_DOWN, WR_RIGHT_UP, WR_LEFT_DOWN, WR_LEFT_UP } WrRenderOrder;

typedef enum { WR_ORTHOGONAL, WR_ISOMETRIC, WR_STAGGERED, WR_HEXAGONAL, WR_OBLIQUE } WrOrientation;

typedef struct {
    const char *type;
    WrRect bounds; /* in cells; only an infinite map's start anywhere but at (0, 0) */
    int tile_width, tile_height;
    bool infinite;
    WrRenderOrder render_order;
    WrColor background; /* all zero for none */
    WrPair parallax_origin;
    const WrLayer *layers; /* from the bottom up; a group comes just before what it holds */
    int layer_count;
    const WrTileset *tilesets;
    int tileset_count;
    const WrMapImage *const *images;
    int image_count;
    const char *const *files; /* the map's, its tilesets' and its templates' */
    int file_count;
    WrProperties properties;

    WrOrientation orientation;
    bool stagger_x;    /* every other column is shifted, rather than every other row */
    bool stagger_even; /* the even ones are, rather than the odd */
    int hex_side;
    WrPoint skew; /* of an oblique map: how far each row moves right, and each column down */

    /* Each is "file:line: cause": a flaw that was passed over, or something that is not drawn. */
    const char *const *warnings;
    int warning_count;

    /* Private. */
    WrPoint cell_size;
    int origin_x;
    struct WrArena *arena;
} WrMap;

/* Gives a file's bytes in memory from malloc(), which the loader frees. If it cannot, or if there
 * are more than `limit`, it returns NULL with a message that names the file. */
typedef void *WrMapRead(void *user, const char *path, size_t limit, size_t *size, WrError *error);

typedef struct {
    WrMapRead *read; /* from the disk */
    void *user;

    /* Refuse what is otherwise only a warning: a tile id that no tileset has, and a tileset or an
     * image that nothing uses and that cannot be loaded. */
    bool strict;

    /* For files from strangers: the most bytes that cells and pixels may take, at four each, and
     * likewise the map's files. It is checked before anything is decoded. */
    size_t memory_limit; /* only the limits of docs/tiled.md */
} WrMapDesc;

/* Reads a map with its tilesets and templates, but not its images. `desc` may be NULL. */
WR_API WrMap *wr_map_load(const char *path, const WrMapDesc *desc, WrError *error);
WR_API void wr_map_free(WrMap *map);

/* The first of that name or id, or NULL. */
WR_API const WrLayer *wr_map_layer(const WrMap *map, const char *name);
WR_API const WrObject *wr_map_object(const WrMap *map, const char *name);
WR_API const WrObject *wr_map_object_by_id(const WrMap *map, int id);

/* Goes through the objects of all layers: the first for NULL, and NULL after the last. */
WR_API const WrObject *wr_map_next_object(const WrMap *map, const WrObject *after);

/* What a cell holds. It is 0 outside the layer, and for a layer that is NULL or has no tiles. */
WR_API WrGid wr_layer_gid(const WrLayer *layer, int x, int y);

/* The tileset that a tile is from, or NULL for an empty cell. */
WR_API const WrTileset *wr_map_tileset(const WrMap *map, WrGid gid);

/* Never NULL: for an empty cell or a tile without a description, a blank one whose id is -1. */
WR_API const WrTile *wr_map_tile(const WrMap *map, WrGid gid);

/* In any orientation: the pixel in the middle of a cell, and the cell that holds a pixel. Neither
 * stops at the map's bounds, or knows of a layer's offset. */
WR_API WrPair wr_map_cell_center(const WrMap *map, WrPoint cell);
WR_API WrPoint wr_map_cell_at(const WrMap *map, WrPair pixel);

/* The cells that share an edge with this one, within the map's bounds or not. They go clockwise
 * from the top of the screen. Returns their number: six in a hexagonal map, and else four. */
WR_API int wr_map_neighbors(const WrMap *map, WrPoint cell, WrPoint neighbors[6]);

/* The pixel of an object's anchor, without its layer's offset. That is its x and y, except in
 * isometric and oblique maps, where Tiled counts those along the grid. */
WR_API WrPair wr_object_pixel(const WrMap *map, const WrObject *object);

/* A grid for collision and paths, whose (0, 0) is the corner of the map's bounds. A cell gets the
 * flag 1 if the layer called `name` has a tile there, or if a tile there on any layer has `name` as
 * its type or as a property that is true. free() `grid->tiles` after use.
 *
 * Shapes do not count. So that no slip goes unseen, an empty grid is an error if no tile layer or
 * tile has that name, or if objects do. */
WR_API bool wr_map_grid(const WrMap *map, const char *name, WrGrid *grid, WrError *error);

/* What blocks in a map, for collide.h. A position there is a pixel of the map divided by the size
 * of a tile, in every orientation. Solid are:
 * - a tile's shapes from Tiled's collision editor, wherever the tile is put, unless they have a
 *   class other than `name`;
 * - any other tile or object that is marked `name`: by its class or a property that is true, or by
 *   the name, class or property of its layer or of a group round that.
 * The mark "one-way" makes a platform. Marks are matched as in name.h. A map with nothing solid is
 * an error. Release the result with wr_solids_free; it does not follow later changes to the map. */
WR_API WrSolids *wr_map_solids(const WrMap *map, const char *name, WrError *error);

/* In those positions: the middle of an object's bounds, and whether a point is within its shape.
 * Both take its rotation and its layer's offset into account. */
WR_API WrVec wr_object_center(const WrMap *map, const WrObject *object);
WR_API bool wr_object_contains(const WrMap *map, const WrObject *object, WrVec point);

/* NULL when there is no such property, not even an inherited one. */
WR_API const WrProperty *wr_property(WrProperties properties, const char *name);

/* These give `fallback` when the property is missing or of another sort. Ints, floats, bools and
 * object ids are all of one sort, and so are strings and files. A string such as "#ff8000" also
 * serves as a colour. */
WR_API int wr_property_int(WrProperties properties, const char *name, int fallback);
WR_API double wr_property_float(WrProperties properties, const char *name, double fallback);
WR_API bool wr_property_bool(WrProperties properties, const char *name, bool fallback);
WR_API const char *wr_property_text(WrProperties properties, const char *name,
                                    const char *fallback);
WR_API WrColor wr_property_color(WrProperties properties, const char *name, WrColor fallback);

WR_END

#endif
