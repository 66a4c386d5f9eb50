/* Plain and slow on purpose: a dense grid, and distances by relaxation. */
#include "floor_rules.h"

#include <limits.h>
#include <stdlib.h>

enum { BORDER = 2, UNREACHED = INT_MAX / 2, SEVERAL = -2, KINDS = WG_ROOM_OWN + WG_MAX_SPECIALS };

static const int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};

typedef struct {
    int distance, doors;
    int neighbour; /* the one room that its doors lead to, -1 or SEVERAL */
} Facts;

typedef struct {
    const WgFloor *floor;
    const WgFloorDesc *request;
    int depth;
    int left, top, width, height; /* of `cells` */
    int *cells;                   /* a room's index plus one */
    unsigned char *door_sides;    /* a bit for each direction in which a cell has a door */
    Facts *facts;
    int *zones;
    int count[KINDS], index[KINDS];
} Check;

static int slot(const Check *check, int x, int y) {
    return (y - check->top) * check->width + x - check->left;
}

static int room_at(const Check *check, int x, int y) {
    bool inside = x >= check->left && x < check->left + check->width && y >= check->top &&
                  y < check->top + check->height;
    return inside ? check->cells[slot(check, x, y)] - 1 : -1;
}

static WgRoomKind kind_of(const Check *check, int room) {
    return check->floor->rooms[room].kind;
}

static bool ordinary(const Check *check, int room) {
    return kind_of(check, room) == WG_ROOM_START || kind_of(check, room) == WG_ROOM_NORMAL;
}

/* What the caller asked for, if the room is of a kind of theirs. */
static const WgSpecial *special_of(const Check *check, WgRoomKind kind) {
    return kind >= WG_ROOM_OWN ? &check->request->specials[kind - WG_ROOM_OWN] : NULL;
}

static bool size_allowed(const Check *check, const WgRoom *room) {
    const WgSpecial *own = special_of(check, room->kind);
    if (own) return room->w == wr_max(1, own->w) && room->h == wr_max(1, own->h);
    if (room->kind != WG_ROOM_NORMAL) return room->w == 1 && room->h == 1;
    if (check->request->sizes[0].w == 0) return room->w <= 2 && room->h <= 2;
    for (int i = 0; i < WG_MAX_ROOM_SIZES; i++) {
        WgRoomSize size = check->request->sizes[i];
        if (size.weight > 0 && size.w == room->w && size.h == room->h) return true;
    }
    return false;
}

static const char *rooms(Check *check) {
    const WgFloor *floor = check->floor;
    for (int i = 0; i < floor->room_count; i++) {
        const WgRoom *room = &floor->rooms[i];
        REQUIRE(room->w > 0 && room->h > 0 && size_allowed(check, room), "room size");
        REQUIRE(room->x >= 0 && room->y >= 0 && room->x + room->w <= floor->width &&
                    room->y + room->h <= floor->height,
                "rooms lie on the grid");
        for (int y = room->y; y < room->y + room->h; y++) {
            for (int x = room->x; x < room->x + room->w; x++) {
                REQUIRE(room_at(check, x, y) < 0, "no overlap");
                check->cells[slot(check, x, y)] = i + 1;
            }
        }
        check->count[room->kind]++;
        check->index[room->kind] = i;
        check->facts[i] = (Facts){room->kind == WG_ROOM_START ? 0 : UNREACHED, 0, -1};
    }
    return NULL;
}

static const char *counts(Check *check) {
    const WgFloor *floor = check->floor;
    const WgFloorDesc *request = check->request;
    const int *count = check->count;
    int plain = count[WG_ROOM_START] + count[WG_ROOM_NORMAL], least = 3 * check->depth + 3;
    REQUIRE(request->rooms ? plain == request->rooms : plain >= least && plain <= least + 2,
            "room count");
    REQUIRE(count[WG_ROOM_START] == 1 && count[WG_ROOM_BOSS] == !request->no_boss &&
                count[WG_ROOM_TREASURE] == !request->no_treasure &&
                count[WG_ROOM_SHOP] == !request->no_shop &&
                count[WG_ROOM_SECRET] == !request->no_secret,
            "one of each special room");
    bool own_sizes = request->sizes[0].w;
    for (int i = 0; i < WG_MAX_SPECIALS; i++) {
        REQUIRE(count[WG_ROOM_OWN + i] == request->specials[i].count, "the caller's rooms");
        own_sizes |= request->specials[i].count > 0;
    }
    int side = plain < 8 ? 16 : 2 * plain;
    REQUIRE(floor->width == floor->height &&
                (own_sizes ? floor->width >= side : floor->width == side),
            "grid size");
    REQUIRE(room_at(check, floor->width / 2, floor->height / 2) == check->index[WG_ROOM_START],
            "the start is at the centre");
    return NULL;
}

static WgLock lock_of(const Check *check, int room) {
    WgRoomKind kind = kind_of(check, room);
    if (check->request->no_locks) return WG_LOCK_NONE;
    if (kind == WG_ROOM_SECRET) return WG_LOCK_BOMB;
    const WgSpecial *own = special_of(check, kind);
    if (own) return own->where == WG_BEHIND_KEY && !own->key ? WG_LOCK_KEY : WG_LOCK_NONE;
    bool reward = kind == WG_ROOM_TREASURE || kind == WG_ROOM_SHOP;
    return reward && check->depth >= 2 ? WG_LOCK_KEY : WG_LOCK_NONE;
}

static bool leads_to_secret(const Check *check, const WgDoor *door) {
    return kind_of(check, door->rooms[0]) == WG_ROOM_SECRET ||
           kind_of(check, door->rooms[1]) == WG_ROOM_SECRET;
}

static const char *door_end(Check *check, const WgDoor *door, int end) {
    WrPoint from = door->cells[end], to = door->cells[!end];
    int direction = 0;
    while (direction < 4 && (from.x + dx[direction] != to.x || from.y + dy[direction] != to.y)) {
        direction++;
    }
    REQUIRE(direction < 4 && door->rooms[end] >= 0 && door->rooms[0] != door->rooms[1] &&
                room_at(check, from.x, from.y) == door->rooms[end],
            "a door joins neighbouring cells of its two rooms");
    unsigned char *sides = &check->door_sides[slot(check, from.x, from.y)];
    REQUIRE(!(*sides >> direction & 1), "no door comes twice");
    *sides |= (unsigned char)(1 << direction);
    return NULL;
}

static const char *doors(Check *check) {
    for (int i = 0; i < check->floor->door_count; i++) {
        const WgDoor *door = &check->floor->doors[i];
        for (int end = 0; end < 2; end++) {
            const char *broken = door_end(check, door, end);
            REQUIRE(!broken, broken);
        }
        WgLock lock = lock_of(check, door->rooms[ordinary(check, door->rooms[0])]);
        REQUIRE(door->lock == (door->key ? WG_LOCK_KEY : lock), "locks");
        for (int end = 0; end < 2 && !leads_to_secret(check, door); end++) {
            Facts *facts = &check->facts[door->rooms[end]];
            int other = door->rooms[!end];
            facts->neighbour = facts->doors++ == 0 || facts->neighbour == other ? other : SEVERAL;
        }
    }
    return NULL;
}

static const char *distances(Check *check) {
    const WgFloor *floor = check->floor;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < 2 * floor->door_count; i++) {
            const WgDoor *door = &floor->doors[i / 2];
            int from = check->facts[door->rooms[i % 2]].distance;
            int *to = &check->facts[door->rooms[1 - i % 2]].distance;
            if (leads_to_secret(check, door) || *to <= from + 1) continue;
            *to = from + 1;
            changed = true;
        }
    }
    int limit =
        check->count[WG_ROOM_BOSS] ? check->facts[check->index[WG_ROOM_BOSS]].distance : UNREACHED;
    int ends = 0;
    for (int i = 0; i < floor->room_count; i++) {
        const Facts *facts = &check->facts[i];
        if (kind_of(check, i) == WG_ROOM_SECRET) continue;
        REQUIRE(facts->distance < UNREACHED, "connected");
        REQUIRE(facts->neighbour == SEVERAL || facts->distance <= limit, "the boss is farthest");
        REQUIRE(facts->distance == floor->rooms[i].distance, "each room knows its distance");
        REQUIRE(ordinary(check, i) || facts->doors == 1, "a special room has one door");
        ends += facts->doors;
    }
    int tree = floor->room_count - check->count[WG_ROOM_SECRET] - 1;
    REQUIRE(check->request->style == WG_SPRAWL || ends / 2 == tree, "only sprawl has loops");
    return NULL;
}

static const char *keys(Check *check) {
    const char *broken = floor_broken_key_rule(check->floor, check->request->keys, check->zones);
    for (int i = 0; i < check->floor->room_count && !broken; i++) {
        const WgSpecial *own = special_of(check, kind_of(check, i));
        REQUIRE(!own || own->where != WG_BEHIND_KEY || check->zones[i] >= own->key,
                "the caller's room is behind its key");
    }
    return broken;
}

static const char *rectangle(Check *check) {
    int left = INT_MAX, top = INT_MAX, right = 0, bottom = 0, cells = 0;
    for (int i = 0; i < check->floor->room_count; i++) {
        const WgRoom *room = &check->floor->rooms[i];
        if (!ordinary(check, i)) continue;
        left = wr_min(left, room->x);
        top = wr_min(top, room->y);
        right = wr_max(right, room->x + room->w);
        bottom = wr_max(bottom, room->y + room->h);
        cells += room->w * room->h;
    }
    REQUIRE(check->request->style != WG_BSP || cells == (right - left) * (bottom - top),
            "bsp fills its rectangle");
    return NULL;
}

/* How many ordinary rooms touch a cell, leaving out the secret room; -1 if a special one does, or
 * they are of two zones. */
static int touched(const Check *check, int x, int y) {
    int count = 0, zone = 0;
    for (int direction = 0; direction < 4; direction++) {
        int room = room_at(check, x + dx[direction], y + dy[direction]);
        if (room < 0 || kind_of(check, room) == WG_ROOM_SECRET) continue;
        if (!ordinary(check, room) || (count > 0 && check->zones[room] != zone)) return -1;
        zone = check->zones[room];
        count++;
    }
    return count;
}

static const char *cell_contacts(const Check *check, int x, int y, int room) {
    bool dead_end = !ordinary(check, room) && kind_of(check, room) != WG_ROOM_SECRET;
    for (int direction = 0; direction < 4; direction++) {
        int other = room_at(check, x + dx[direction], y + dy[direction]);
        if (other < 0 || other == room) continue;
        bool plain = ordinary(check, room) && ordinary(check, other);
        bool door = check->door_sides[slot(check, x, y)] >> direction & 1;
        REQUIRE(ordinary(check, room) || ordinary(check, other), "special rooms keep apart");
        bool own = kind_of(check, room) >= WG_ROOM_OWN || kind_of(check, other) >= WG_ROOM_OWN;
        bool apart =
            check->request->style != WG_SPRAWL || check->zones[room] != check->zones[other];
        REQUIRE(door || own || (plain && apart), "facing places are doors");
        REQUIRE(!dead_end || other == check->facts[room].neighbour,
                "a special dead end touches one room");
    }
    return NULL;
}

static const char *contacts(Check *check) {
    const WgFloor *floor = check->floor;
    const WgRoom *secret = &floor->rooms[check->index[WG_ROOM_SECRET]];
    int most = check->count[WG_ROOM_SECRET] ? touched(check, secret->x, secret->y) : 4;
    for (int y = check->top; y < check->top + check->height; y++) {
        for (int x = check->left; x < check->left + check->width; x++) {
            int room = room_at(check, x, y);
            const char *broken = room < 0 ? NULL : cell_contacts(check, x, y, room);
            REQUIRE(!broken, broken);
            bool vacant = room < 0 && x >= 0 && y >= 0 && x < floor->width && y < floor->height;
            REQUIRE(!vacant || touched(check, x, y) <= most, "the secret room touches the most");
        }
    }
    return NULL;
}

const char *floor_broken_rule(const WgFloor *floor, const WgFloorDesc *request) {
    Check check = {floor, request, request->depth ? request->depth : 1, INT_MAX, INT_MAX};
    int right = 0, bottom = 0;
    for (int i = 0; i < floor->room_count; i++) {
        const WgRoom *room = &floor->rooms[i];
        check.left = wr_min(check.left, room->x - BORDER);
        check.top = wr_min(check.top, room->y - BORDER);
        right = wr_max(right, room->x + room->w + BORDER);
        bottom = wr_max(bottom, room->y + room->h + BORDER);
    }
    REQUIRE(floor->room_count > 0, "room count");
    check.width = right - check.left;
    check.height = bottom - check.top;
    check.cells = calloc((size_t)check.width * (size_t)check.height, sizeof(int));
    check.door_sides = calloc((size_t)check.width * (size_t)check.height, 1);
    check.facts = calloc((size_t)floor->room_count, sizeof(Facts));
    check.zones = calloc((size_t)floor->room_count, sizeof(int));

    const char *broken =
        check.cells && check.door_sides && check.facts && check.zones ? NULL : "out of memory";
    const char *(*const stages[])(Check *) = {rooms, counts,    doors,   distances,
                                              keys,  rectangle, contacts};
    for (int i = 0; i < WR_COUNT(stages) && !broken; i++) broken = stages[i](&check);
    free(check.cells);
    free(check.door_sides);
    free(check.facts);
    free(check.zones);
    return broken;
}
