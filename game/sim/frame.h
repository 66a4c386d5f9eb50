/* What one tick shows. The rules fill a Frame, a view draws it and a replay stores it, so a replay
 * can be watched whatever becomes of the rules.
 *
 * A view can draw any frame without having seen the ones before. Replays hold the numbers of every
 * enum here: add to the end of one, and never renumber. Names are static strings (or a replay's
 * own) that a view looks up, and passes over if it does not know them. Views trust the numbers:
 * replay/fields.c gives each one's bounds, and holds a file's frames to them. */
#ifndef SIM_FRAME_H
#define SIM_FRAME_H

#include "content/tiles.h"

#include <warren/fixed.h>

enum {
    FRAME_UNIT = 64, /* positions are in 64ths of a tile, within the maze or the current room */
    FRAME_SPRITES = 512,
    FRAME_EVENTS = 128,
    FRAME_ITEMS = 64,
    CHART_ROOMS = 64,
    CHART_DOORS = 160,
};

typedef enum { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST } Outcome;

typedef enum { POSE_IDLE, POSE_MOVE, POSE_WINDUP, POSE_ATTACK, POSE_HIDDEN, POSE_COUNT } Pose;
typedef enum { FACING_DOWN, FACING_UP, FACING_LEFT, FACING_RIGHT, FACING_COUNT } Facing;

enum {
    LOOK_FLASH = 1 << 0, /* just hit */
    LOOK_BLINK = 1 << 1, /* safe for the moment */
    LOOK_CHAMPION = 1 << 2,
    LOOK_ENRAGED = 1 << 3, /* a boss in its second phase */
    LOOK_WAKING = 1 << 4,  /* not yet moving or harmful */
    LOOK_BURNING = 1 << 5, /* on a shot, these name what it does; on an enemy, what it suffers */
    LOOK_FROZEN = 1 << 6,
    LOOK_POISON = 1 << 7,
    LOOK_PIERCE = 1 << 8,
    LOOK_BOUNCE = 1 << 9,
    LOOK_HOMING = 1 << 10,
    LOOK_SPLIT = 1 << 11,
    LOOK_EXPLODE = 1 << 12,
    LOOK_SPARK = 1 << 13,
    LOOK_GHOST = 1 << 14,
    LOOK_HEAVY = 1 << 15,
    LOOK_WAVE = 1 << 16,
    LOOK_RETURN = 1 << 17,
    LOOK_ITEM = 1 << 18, /* an item on a pedestal */
};

typedef struct {
    int id; /* the same from tick to tick, for interpolation; the player is first, with id 0 */
    const char *name;
    int x, y;   /* its place on the ground */
    int height; /* above the ground */
    int pose, facing;
    int look;   /* LOOK_ flags */
    int number; /* a price, a fuse's ticks, a warning's radius */
} Sprite;

typedef enum {
    EVENT_SHOT,
    EVENT_SHOT_ENDED, /* `amount` is its LOOK_ flags */
    EVENT_SHOT_BOUNCED,
    EVENT_SPARK_JUMPED, /* `amount` is the id of the sprite that it jumped to */
    EVENT_ENEMY_WINDUP,
    EVENT_ENEMY_SHOT,
    EVENT_ENEMY_HIT,
    EVENT_ENEMY_DIED,
    EVENT_ENEMY_SPAWNED,
    EVENT_ENEMY_LANDED, /* or crashed into a wall */
    EVENT_BOSS_APPEARED,
    EVENT_BOSS_ENRAGED,
    EVENT_BOSS_DIED,
    EVENT_PLAYER_HURT,
    EVENT_BOMB_PLACED,
    EVENT_EXPLOSION, /* `amount` is its radius */
    EVENT_ROCK_BROKEN,
    EVENT_PICKED_UP,
    EVENT_ITEM_TAKEN,
    EVENT_BOUGHT,
    EVENT_REFUSED, /* `name` is what was lacking: "key" or "coin" */
    EVENT_CHEST_OPENED,
    EVENT_DOORS_SHUT,
    EVENT_DOOR_UNLOCKED,
    EVENT_SECRET_FOUND,
    EVENT_ROOM_ENTERED,
    EVENT_ROOM_CLEARED,
    EVENT_FLOOR_ENTERED,
    EVENT_FOOTSTEP,
    EVENT_HINT,
    EVENT_WON,
    EVENT_LOST,
    EVENT_COUNT
} EventKind;

typedef struct {
    int kind;
    const char *name; /* of who or what; may be NULL */
    int x, y;
    int amount;
} Event;

typedef enum {
    VALUE_OUTCOME,
    VALUE_DEPTH,
    VALUE_ROOM,
    VALUE_SLIDE,        /* ticks left of the slide into this room, from SLIDE_TICKS */
    VALUE_SLIDE_FACING, /* the way the player went */
    VALUE_HEALTH,       /* in half hearts */
    VALUE_MAX_HEALTH,
    VALUE_COINS,
    VALUE_KEYS,
    VALUE_BOMBS,
    VALUE_BOSS_HEALTH,
    VALUE_BOSS_MAX_HEALTH, /* 0 when no boss is being fought */
    VALUE_KILLS,
    VALUE_ROOMS_CLEARED,
    VALUE_LIGHT, /* the lantern's radius, in FRAME_UNITs; 0 for a maze without fog */
    VALUE_STEPS,
    VALUE_PAR, /* the steps of the maze's shortest path */
    VALUE_HINTS,
    VALUE_PAR_TICKS,
    VALUE_COUNT
} Value;

enum { SLIDE_TICKS = 15 };

typedef enum {
    LABEL_BOSS,  /* the name of the boss being fought */
    LABEL_CAUSE, /* the name of what ended the run */
    LABEL_COUNT
} Label;

/* A maze's tiles are flags. */
enum {
    MAZE_WALL = 1 << 0,
    MAZE_SEEN = 1 << 1,
    MAZE_LIT = 1 << 2,
    MAZE_TRODDEN = 1 << 3,
    MAZE_HINTED = 1 << 4,
};

typedef enum { KNOWN_NOT, KNOWN_GLIMPSED, KNOWN_VISITED } Known;

/* The floor as a map shows it, in grid cells. */
typedef struct {
    int room_count, door_count;
    struct ChartRoom {
        int x, y, w, h;
        int kind;  /* a WgRoomKind */
        int known; /* a Known */
        int loot;  /* pick-ups and items left lying there */
    } rooms[CHART_ROOMS];
    struct ChartDoor {
        int rooms[2];
        WrPoint cells[2];
        int tile; /* one of the TILE_DOOR_ kinds */
    } doors[CHART_DOORS];
} Chart;

typedef struct {
    int tick;
    int values[VALUE_COUNT];
    const char *labels[LABEL_COUNT]; /* each may be NULL */

    int width, height;    /* in tiles */
    const uint8_t *tiles; /* row by row; good until the next frame is made */

    int sprite_count, event_count, item_count;
    Sprite sprites[FRAME_SPRITES];
    Event events[FRAME_EVENTS];
    const char *items[FRAME_ITEMS]; /* the ones held */
    Chart chart;                    /* empty in a maze */
} Frame;

static inline int frame_units(WrFix tiles) {
    return tiles / (WR_FIX_ONE / FRAME_UNIT);
}

#endif
