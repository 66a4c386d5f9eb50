#include "view/dungeon/tiling.h"

#include <warren/rng.h>

/* Places in a floor's tileset, as tools/art/make_tiles.py lays them out. */
enum {
    COLUMNS = 16,
    ART_GROUND = 0, /* a pattern of GROUND_SIDE tiles each way */
    ART_ROCKS = COLUMNS,
    ART_BLOCK = ART_ROCKS + 2,
    ART_STAIRS,
    ART_SPIKES,
    ART_RUBBLE,
    ART_VOID,
    ART_RUG, /* three tiles each way */
    ART_DECALS = 2 * COLUMNS,
    ART_ORNAMENTS = ART_DECALS + 4,
    ART_PIT = ART_DECALS + 8,
    ART_PIT_EDGES = 3 * COLUMNS, /* from here on, each has the 47 ways to join its neighbours */
    ART_WALL_SHADOWS = 6 * COLUMNS,
    ART_WALLS = 9 * COLUMNS,
    ART_OTHER_WALLS = 12 * COLUMNS,
    ART_SEAL = 15 * COLUMNS, /* three tiles each way */
    ART_NONE = -1,
};

enum { GROUND_SIDE = 4, DECALS = 4, ORNAMENTS = 3, FRAMES = 4, PIT_MILLISECONDS = 280 };
enum { DECAL_PERCENT = 13, ORNAMENT_PERCENT = 45, LAMP_PERCENT = 35 };
enum { LAYER_GROUND, LAYER_DETAIL, LAYER_WALLS, LAYER_THINGS, LAYER_COUNT };

/* Whole chunks of the tilemap, because one without gaps is drawn much faster. */
enum { MAP_WIDTH = 32, MAP_HEIGHT = 24 };

typedef struct {
    int layers[LAYER_COUNT];
} Stack;

Tile plan_tile(const RoomPlan *plan, WrPoint at) {
    bool inside = wr_rect_contains((WrRect){0, 0, plan->width, plan->height}, at);
    return inside ? plan->tiles[at.y * plan->width + at.x] : TILE_WALL;
}

bool plan_is_ground(const RoomPlan *plan, WrPoint at) {
    Tile tile = plan_tile(plan, at);
    return tile == TILE_FLOOR || tile == TILE_RUBBLE;
}

static bool is_wall(Tile tile) {
    return tile == TILE_WALL || tile_is_door(tile);
}

static bool is_open(Tile tile) {
    return !is_wall(tile);
}

static bool is_pit(Tile tile) {
    return tile == TILE_PIT;
}

static WrRng dice_of(const RoomPlan *plan, WrPoint at) {
    return wr_rng_stream(plan->seed, (uint32_t)at.x, (uint32_t)at.y);
}

bool plan_has_lamp(const RoomPlan *plan, WrPoint at) {
    int across = at.x % CELL_WIDTH, down = at.y % CELL_HEIGHT;
    bool flanks_door = across == 3 || across == CELL_WIDTH - 4;
    if (at.y == 0) return flanks_door;
    bool on_side = at.x == 0 || at.x == plan->width - 1;
    bool has_place = on_side ? down == CELL_HEIGHT - 3 : at.y == plan->height - 1 && flanks_door;
    WrRng dice = dice_of(plan, at);
    return has_place && wr_rng_chance(&dice, LAMP_PERCENT);
}

/* A mask has a bit for each neighbour, clockwise from the one above. A corner matters only between
 * two sides that are set. */
static unsigned without_loose_corners(unsigned mask) {
    const unsigned sides = 0x55;
    unsigned after_side = mask << 1, before_side = mask >> 1 | mask << 7;
    return mask & (sides | (after_side & before_side));
}

/* Which of the 47 pictures joins the neighbours that are `alike`. They are in order of mask. */
static int join_of(const RoomPlan *plan, WrPoint at, bool (*alike)(Tile)) {
    static const WrPoint around[] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                     {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    unsigned mask = 0;
    for (int i = 0; i < WR_COUNT(around); i++)
        if (alike(plan_tile(plan, (WrPoint){at.x + around[i].x, at.y + around[i].y})))
            mask |= 1U << i;
    int place = 0;
    for (unsigned earlier = 0; earlier < without_loose_corners(mask); earlier++)
        place += without_loose_corners(earlier) == earlier;
    return place;
}

static Stack wall_stack(const RoomPlan *plan, WrPoint at) {
    Stack stack = {{ART_VOID, ART_NONE, ART_NONE, ART_NONE}};
    int walls = (at.x + at.y) % 2 ? ART_OTHER_WALLS : ART_WALLS;
    stack.layers[LAYER_WALLS] = walls + join_of(plan, at, is_wall);

    /* Door places stay bare, so that a crack can be seen. */
    bool has_face = is_open(plan_tile(plan, (WrPoint){at.x, at.y + 1}));
    bool by_door = at.y == 0 && (at.x + CELL_WIDTH / 2 + 2) % CELL_WIDTH < 3;
    WrRng dice = dice_of(plan, at);
    if (has_face && !by_door && !plan_has_lamp(plan, at) && wr_rng_chance(&dice, ORNAMENT_PERCENT))
        stack.layers[LAYER_THINGS] = ART_ORNAMENTS + (int)((plan->seed + at.x) % ORNAMENTS);
    return stack;
}

/* 0 at the start of a length, 2 at its end and 1 between. */
static int third_of(int place, int length) {
    return (place > 0) + (place == length - 1);
}

/* What lies in the middle of a special room's floor. */
static int centrepiece(const RoomPlan *plan, WrPoint at) {
    static const struct {
        int art, width, height;
    } pieces[WG_ROOM_KIND_COUNT] = {
        [WG_ROOM_BOSS] = {ART_SEAL, 3, 3},
        [WG_ROOM_TREASURE] = {ART_RUG, 5, 3},
        [WG_ROOM_SHOP] = {ART_RUG, 11, 5},
    };
    int width = pieces[plan->kind].width, height = pieces[plan->kind].height;
    WrRect area = {(plan->width - width) / 2, (plan->height - height) / 2, width, height};
    if (!wr_rect_contains(area, at)) return ART_NONE;
    return pieces[plan->kind].art + 3 * third_of(at.y - area.y, height) +
           third_of(at.x - area.x, width);
}

static Stack ground_stack(const RoomPlan *plan, WrPoint at) {
    static const int things[TILE_COUNT] = {
        [TILE_ROCK] = ART_ROCKS,    [TILE_RUBBLE] = ART_RUBBLE, [TILE_BLOCK] = ART_BLOCK,
        [TILE_SPIKES] = ART_SPIKES, [TILE_STAIRS] = ART_STAIRS,
    };
    Tile tile = plan_tile(plan, at);
    WrRng dice = dice_of(plan, at);
    Stack stack = {{
        [LAYER_GROUND] = ART_GROUND + at.y % GROUND_SIDE * GROUND_SIDE + at.x % GROUND_SIDE,
        [LAYER_DETAIL] = centrepiece(plan, at),
        [LAYER_WALLS] = ART_WALL_SHADOWS + join_of(plan, at, is_open),
        [LAYER_THINGS] = things[tile] ? things[tile] : ART_NONE,
    }};
    if (tile == TILE_PIT) {
        stack.layers[LAYER_GROUND] = ART_PIT;
        stack.layers[LAYER_DETAIL] = ART_PIT_EDGES + join_of(plan, at, is_pit);
    } else if (tile == TILE_ROCK) {
        stack.layers[LAYER_THINGS] += wr_rng_below(&dice, 3) == 0;
    } else if (tile == TILE_FLOOR && stack.layers[LAYER_DETAIL] == ART_NONE &&
               wr_rng_chance(&dice, DECAL_PERCENT)) {
        stack.layers[LAYER_DETAIL] = ART_DECALS + (int)wr_rng_below(&dice, DECALS);
    }
    return stack;
}

static WrGid gid_of(int art) {
    return art == ART_NONE ? 0 : (WrGid)(1 + art);
}

void tiling_paint(WrTilemap *tilemap, const RoomPlan *plan) {
    for (WrPoint at = {0, 0}; at.y < MAP_HEIGHT; at.y++) {
        for (at.x = 0; at.x < MAP_WIDTH; at.x++) {
            Stack stack = {{ART_VOID, ART_NONE, ART_NONE, ART_NONE}};
            if (at.x < plan->width && at.y < plan->height)
                stack = (is_wall(plan_tile(plan, at)) ? wall_stack : ground_stack)(plan, at);
            for (int layer = 0; layer < LAYER_COUNT; layer++)
                wr_tilemap_set(tilemap, layer, at.x, at.y, gid_of(stack.layers[layer]));
        }
    }
}

WrTilemap *tiling_new(WrApp *app, const char *tileset) {
    WrTilemapDesc desc = {.width = MAP_WIDTH,
                          .height = MAP_HEIGHT,
                          .layers = LAYER_COUNT,
                          .tile_width = TILE_ART,
                          .image = wr_image(app, tileset)};
    WrTilemap *tilemap = wr_tilemap_new(app, &desc);
    if (tilemap) wr_tilemap_animate(tilemap, gid_of(ART_PIT), FRAMES, PIT_MILLISECONDS);
    return tilemap;
}
