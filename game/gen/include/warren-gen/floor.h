/* Dungeon floors: rooms on a grid of cells, and the doors between them.
 *
 *     WgFloor *floor = wg_floor_new(&(WgFloorDesc){.seed = 7, .depth = 2}, &error);
 *
 * A room is a rectangle of cells. It owns a door place on each outer side of each of its cells, and
 * a place is either wall or one end of a door. A door is shared by the two rooms that it joins. A
 * floor is layout alone, and never changes: rooms.h has the tiles, and what a player has opened.
 *
 * Every floor keeps these rules. No rooms overlap, and all are connected. The boss room, treasure
 * room and shop are dead ends that touch one ordinary (start or normal) room and nothing else. No
 * dead end is more doors from the start than the boss, who can be reached without a key or a bomb.
 * The secret room touches only ordinary rooms, and as many as it can.
 *
 * With `keys`, numbered locks part the floor into zones. Zone k lies behind lock k, which is the
 * only way into it, and holds key k + 1; the last holds the boss, who needs every one of these keys
 * but still no other. The secret room then touches one zone only. */
#ifndef WARREN_GEN_FLOOR_H
#define WARREN_GEN_FLOOR_H

#include <warren-gen/base.h>

WR_BEGIN

typedef enum {
    WG_SPRAWL, /* with loops */
    WG_BRANCH, /* a tree */
    WG_BSP,    /* a tree that fills a rectangle. It needs every room size up to the largest */
    WG_STYLE_COUNT
} WgFloorStyle;

/* NULL when there is no such style. */
WR_API const WgInfo *wg_style_info(WgFloorStyle style);

/* By wg_name_matches. False, leaving `style` alone, when there is none. */
WR_API bool wg_style_find(const char *name, WgFloorStyle *style);

typedef enum {
    WG_ROOM_START,
    WG_ROOM_NORMAL,
    WG_ROOM_BOSS,
    WG_ROOM_TREASURE,
    WG_ROOM_SHOP,
    WG_ROOM_SECRET,
    WG_ROOM_KIND_COUNT,
    WG_ROOM_OWN = 64 /* plus i: a room that WgFloorDesc.specials[i] asked for */
} WgRoomKind;

typedef enum { WG_LOCK_NONE, WG_LOCK_KEY, WG_LOCK_BOMB, WG_LOCK_COUNT } WgLock;

/* "start", "normal" and so on; "none", "key" or "bomb". NULL for any other number. */
WR_API const char *wg_room_kind_name(WgRoomKind kind);
WR_API const char *wg_lock_name(WgLock lock);

enum { WG_MAX_ROOMS = 100000, WG_MAX_DEPTH = 10000, WG_MAX_ROOM_SIDE = 8, WG_MAX_ROOM_SIZES = 8 };

typedef struct {
    int w, h;   /* in cells */
    int weight; /* its share of the normal rooms, against the other weights; up to 1,000,000 */
} WgRoomSize;

enum { WG_MAX_KEYS = 8, WG_MAX_SPECIALS = 8, WG_MAX_SPECIAL_COUNT = 16 };

typedef enum {
    WG_AT_DEAD_END,    /* anywhere, but beside the start only if it must be */
    WG_FAR_FROM_START, /* as far as it can be, once the boss has chosen */
    WG_BEHIND_KEY, /* behind the lock of its `key`; with none, its own door takes an ordinary key */
} WgWhere;

/* Special rooms of a kind of your own. Each is a dead end that touches one ordinary room. */
typedef struct {
    int count; /* 0 in an unused entry */
    int w, h;  /* in cells; 1 */
    WgWhere where;
    int key;
} WgSpecial;

/* Plain data. */
typedef struct {
    WgFloorStyle style;
    uint64_t seed;
    int depth; /* 1. Each depth of a seed is another floor */
    int rooms; /* the ordinary ones, 2 or more; drawn from 3 * depth + 3 to 3 * depth + 5 */

    /* Entries that are all zero are unused. 1x1 (70), 2x1, 1x2 and 2x2 (10 each). The start room
     * and the usual special rooms are always 1x1. */
    WgRoomSize sizes[WG_MAX_ROOM_SIZES];

    bool no_boss, no_treasure, no_shop, no_secret;
    bool no_locks; /* else the secret room takes a bomb, and from depth 2 treasure and shop a key */

    int keys; /* numbered ones, each with its lock. N of them need 3N + 3 ordinary rooms */
    WgSpecial specials[WG_MAX_SPECIALS];
} WgFloorDesc;

typedef struct {
    WgRoomKind kind;
    int x, y, w, h; /* in cells */
    int distance; /* in doors from the start, never through the secret room, whose own is WG_NONE */
    int first_place, place_count; /* its part of WgFloor.places, clockwise from the top left */
    int zone;                     /* the numbered lock that it lies behind, or 0 */
    int key;                      /* the numbered key that lies in it, or 0 */
} WgRoom;

typedef struct {
    int room;
    WrPoint cell; /* of that room */
    WgSide side;
    int door; /* WG_NONE where it is wall */
} WgPlace;

typedef struct {
    int rooms[2];
    WrPoint cells[2]; /* the neighbouring cells that it joins, in the order of `rooms` */
    int places[2];
    WgLock lock;
    int key; /* with WG_LOCK_KEY: the numbered key that opens it, or 0 for an ordinary one */
} WgDoor;

/* Only to be read. Room 0 is the start; the normal rooms follow, then the special ones. */
typedef struct {
    WgFloorDesc desc;  /* with the defaults filled in */
    int width, height; /* of the grid, in cells; the start room is at its centre */
    WrRect bounds;     /* the part of the grid that holds rooms */
    int room_count, door_count, place_count;
    const WgRoom *rooms;
    const WgDoor *doors;
    const WgPlace *places;
} WgFloor;

/* Whether the request is within the limits; if not, the error names the one it is past. */
WR_API bool wg_floor_check(const WgFloorDesc *desc, WrError *error);

/* Always ends, with a floor that keeps every rule or else an error that names what could not be
 * met. */
WR_API WgFloor *wg_floor_new(const WgFloorDesc *desc, WrError *error);
WR_API void wg_floor_free(WgFloor *floor);

/* The room that covers a cell, or WG_NONE. Takes constant time. */
WR_API int wg_floor_room_at(const WgFloor *floor, WrPoint cell);

/* The first room of a kind, or WG_NONE. */
WR_API int wg_floor_find(const WgFloor *floor, WgRoomKind kind);

/* The room on the other side of a door from `room`. */
static inline int wg_door_other(const WgDoor *door, int room) {
    return door->rooms[door->rooms[0] == room];
}

/* The secret room and its doors count only in `rooms` and `doors`. */
typedef struct {
    int rooms, doors;
    int loops;         /* doors beyond those that a tree has */
    int dead_ends;     /* rooms with one door */
    int boss_distance; /* WG_NONE without a boss */
} WgFloorStats;

WR_API WgFloorStats wg_floor_stats(const WgFloor *floor);

WR_END

#endif
