/* The validator. A room that passes cannot trap the player, whichever of its doors a floor uses.
 * Tiles are named as Tiled shows them: (column, row), counted from 0. */
#include "content/rooms/layout.h"
#include "content/rooms/survey.h"
#include "content/tiles.h"

#include <warren-gen/floor.h>

/* Spawns are counted in groups. */
typedef enum { GROUP_ENEMY, GROUP_BOSS, GROUP_ITEM, GROUP_WARE, GROUP_EXTRA, GROUP_COUNT } Group;

static const Group group_of[SPAWN_COUNT] = {
    [SPAWN_ENEMY] = GROUP_ENEMY,   [SPAWN_WALKER] = GROUP_ENEMY, [SPAWN_FLYER] = GROUP_ENEMY,
    [SPAWN_SHOOTER] = GROUP_ENEMY, [SPAWN_BOSS] = GROUP_BOSS,    [SPAWN_ITEM] = GROUP_ITEM,
    [SPAWN_WARE] = GROUP_WARE,     [SPAWN_CHEST] = GROUP_EXTRA,  [SPAWN_PICKUP] = GROUP_EXTRA,
};

static const char *const group_names[GROUP_COUNT] = {"enemy", "boss", "item", "ware",
                                                     "chest or pickup"};

enum { MOST_EXTRAS = 12, ENEMIES_PER_ADDED_CELL = 4 };

typedef struct {
    int least, most;
} Quota;

static const Quota quotas[][GROUP_COUNT] = {
    [WG_ROOM_START] = {[GROUP_EXTRA] = {0, MOST_EXTRAS}},
    [WG_ROOM_NORMAL] = {[GROUP_ENEMY] = {0, 8}, [GROUP_EXTRA] = {0, MOST_EXTRAS}},
    [WG_ROOM_BOSS] = {[GROUP_BOSS] = {1, 1}, [GROUP_EXTRA] = {0, MOST_EXTRAS}},
    [WG_ROOM_TREASURE] = {[GROUP_ITEM] = {1, 2}, [GROUP_EXTRA] = {0, MOST_EXTRAS}},
    [WG_ROOM_SHOP] = {[GROUP_WARE] = {1, 5}, [GROUP_EXTRA] = {0, MOST_EXTRAS}},
    [WG_ROOM_SECRET] = {[GROUP_ITEM] = {0, 1}, [GROUP_EXTRA] = {0, MOST_EXTRAS}},
};

#define AT "tile (%d, %d): "

static const WrPoint middle = {CELL_WIDTH / 2, CELL_HEIGHT / 2};

static int tile_at(const Layout *layout, WrPoint tile) {
    return layout->tiles[tile.y * layout->width + tile.x];
}

static WrPoint nth_tile(const Layout *layout, int index) {
    return (WrPoint){index % layout->width, index / layout->width};
}

/* The tile just inside a door place. */
static WrPoint doorstep(const Layout *layout, WrPoint door) {
    return (WrPoint){wr_clamp(door.x, 1, layout->width - 2),
                     wr_clamp(door.y, 1, layout->height - 2)};
}

bool layout_check_size(const Layout *layout, WrError *error) {
    int width = layout->width, height = layout->height;
    if ((width != CELL_WIDTH && width != 2 * CELL_WIDTH) ||
        (height != CELL_HEIGHT && height != 2 * CELL_HEIGHT))
        return wr_fail(error,
                       "the map is %dx%d tiles, but a room with its walls is 15x9, 30x9, 15x18 or "
                       "30x18",
                       width, height);
    if (layout->kind != WG_ROOM_NORMAL && (width != CELL_WIDTH || height != CELL_HEIGHT))
        return wr_fail(error, "the map is %dx%d tiles, but a %s room is 15x9", width, height,
                       wg_room_kind_name(layout->kind));
    return true;
}

static bool check_depths(const Layout *layout, WrError *error) {
    if (layout->min_depth <= layout->max_depth) return true;
    return wr_fail(error, "min-depth (%d) is greater than max-depth (%d)", layout->min_depth,
                   layout->max_depth);
}

static bool check_ring(const Layout *layout, WrError *error) {
    for (int i = 0; i < layout->width * layout->height; i++) {
        WrPoint tile = nth_tile(layout, i), step = doorstep(layout, tile);
        if (layout_is_edge(layout, tile) && layout->tiles[i] != TILE_WALL)
            return wr_fail(error, AT "the room's edge must be wall, not %s", tile.x, tile.y,
                           layout_tile_name(layout->tiles[i]));
        if (layout_is_door_place(layout, tile) && tile_at(layout, step) != TILE_FLOOR)
            return wr_fail(error, AT "the way in from the door at (%d, %d) must be floor, not %s",
                           step.x, step.y, tile.x, tile.y, layout_tile_name(tile_at(layout, step)));
    }
    return true;
}

static bool check_group(const Layout *layout, Group group, WrError *error) {
    const char *kind = wg_room_kind_name(layout->kind), *name = group_names[group];
    Quota quota = quotas[layout->kind][group];
    int cells = layout->width / CELL_WIDTH * (layout->height / CELL_HEIGHT);
    if (group == GROUP_ENEMY) quota.most += (cells - 1) * ENEMIES_PER_ADDED_CELL;

    int count = 0;
    for (int i = 0; i < layout->spawn_count; i++) {
        WrPoint at = layout->spawns[i].tile;
        if (group_of[layout->spawns[i].kind] != group || ++count <= quota.most) continue;
        if (quota.most == 0)
            return wr_fail(error, AT "a %s room takes no %s; is the map's \"kind\" property right?",
                           at.x, at.y, kind, name);
        return wr_fail(error, AT "one %s too many: a %s room of this size takes %d at most", at.x,
                       at.y, name, kind, quota.most);
    }
    return count >= quota.least || wr_fail(error, "a %s room needs one %s spawn", kind, name);
}

static const char *why_unreached(const Survey *survey, WrPoint tile) {
    if (survey_has(survey, tile, SURVEY_ON_FOOT)) return "without stepping on spikes";
    return survey_has(survey, tile, SURVEY_BY_BOMB) ? "without a bomb" : "on foot";
}

static bool check_reached(const Survey *survey, WrPoint tile, const char *what, WrError *error) {
    if (survey_has(survey, tile, SURVEY_SAFE)) return true;
    return wr_fail(error, AT "the %s cannot be reached %s", tile.x, tile.y, what,
                   why_unreached(survey, tile));
}

/* The tiles within `reach` of `center` must be plain floor that the player can get to. */
static bool check_clearing(const Survey *survey, WrPoint center, int reach, const char *what,
                           WrError *error) {
    for (int y = center.y - reach; y <= center.y + reach; y++) {
        for (int x = center.x - reach; x <= center.x + reach; x++) {
            int tile = tile_at(survey->layout, (WrPoint){x, y});
            if (tile != TILE_FLOOR)
                return wr_fail(error, AT "the %s at (%d, %d) needs floor here, not %s", x, y, what,
                               center.x, center.y, layout_tile_name(tile));
        }
    }
    return check_reached(survey, center, what, error);
}

static bool check_enemy(const Survey *survey, Spawn spawn, WrError *error) {
    const char *name = layout_spawn_name(spawn.kind);
    WrPoint at = spawn.tile, refuge;
    if (!survey_has(survey, at, SURVEY_IN_RANGE))
        return wr_fail(error,
                       AT "the %s cannot be hit: no tile that the player can reach has a clear, "
                          "straight shot at it within range",
                       at.x, at.y, name);
    if (spawn.kind != SPAWN_FLYER && survey_find_refuge(survey, at, &refuge))
        return wr_fail(error, AT "the %s can walk to (%d, %d), where it cannot be hit", at.x, at.y,
                       name, refuge.x, refuge.y);
    return true;
}

static bool check_spawn(const Survey *survey, Spawn spawn, WrError *error) {
    const char *name = layout_spawn_name(spawn.kind);
    WrPoint at = spawn.tile;
    int under = tile_at(survey->layout, at);
    bool hovers = spawn.kind == SPAWN_FLYER && under == TILE_PIT;
    if (under != TILE_FLOOR && under != TILE_SPIKES && !hovers)
        return wr_fail(error, AT "the %s is in a %s", at.x, at.y, name, layout_tile_name(under));

    switch (group_of[spawn.kind]) {
    case GROUP_ENEMY: return check_enemy(survey, spawn, error);
    case GROUP_BOSS:
        return check_clearing(survey, at, 1, name, error) && check_enemy(survey, spawn, error);
    case GROUP_EXTRA:
        return survey_has(survey, at, SURVEY_BY_BOMB) ||
               wr_fail(error, AT "the %s cannot be reached, even with bombs", at.x, at.y, name);
    default: return check_reached(survey, at, name, error);
    }
}

bool layout_check(const Layout *layout, WrError *error) {
    if (!layout_check_size(layout, error) || !check_depths(layout, error) ||
        !check_ring(layout, error))
        return false;
    for (Group group = 0; group < GROUP_COUNT; group++) {
        if (!check_group(layout, group, error)) return false;
    }

    if (!survey_check_doors(layout, error)) return false;
    WrPoint top_door = {middle.x, 0};
    Survey survey = survey_room(layout, doorstep(layout, top_door));
    for (int i = 0; i < layout->spawn_count; i++) {
        if (!check_spawn(&survey, layout->spawns[i], error)) return false;
    }
    if (layout->kind == WG_ROOM_START)
        return check_clearing(&survey, middle, 0, "player's start", error);
    if (layout->kind == WG_ROOM_BOSS) return check_clearing(&survey, middle, 1, "prize", error);
    return true;
}
