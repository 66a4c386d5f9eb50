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
    FRAME_PLAYERS = 2,
    FRAME_ITEMS = 512,
    CHART_ROOMS = 64,
    CHART_DOORS = 160,
};

typedef enum { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST } Outcome;

typedef enum {
    POSE_IDLE,
    POSE_MOVE,
    POSE_WINDUP,
    POSE_ATTACK,
    POSE_HIDDEN,
    POSE_HOP,
    POSE_FALLEN, /* a player, until the room is clear */
    POSE_COUNT
} Pose;

typedef enum { FACING_DOWN, FACING_UP, FACING_LEFT, FACING_RIGHT, FACING_COUNT } Facing;

enum {
    LOOK_FLASH = 1 << 0, /* just hit */
    LOOK_BLINK = 1 << 1, /* safe for the moment */
    LOOK_CHAMPION = 1 << 2,
    LOOK_ENRAGED = 1 << 3, /* a boss in its second phase */
    LOOK_WAKING = 1 << 4,  /* not yet moving or harmful */
    LOOK_BURNING = 1 << 5, /* these three are what a creature suffers */
    LOOK_FROZEN = 1 << 6,
    LOOK_POISON = 1 << 7,

    /* Release 1's replays hold other things in the bits between. */
    LOOK_BOSS = 1 << 19,
    LOOK_SHIELDED = 1 << 20,
    LOOK_STUNNED = 1 << 21,
    LOOK_AFRAID = 1 << 22,
    LOOK_HOSTILE = 1 << 23, /* a patch that is not the players' */
    LOOK_SALE = 1 << 24,
    LOOK_HEART_PRICE = 1 << 25, /* the price is in half hearts */
    LOOK_OIL_PRICE = 1 << 26,
    LOOK_CURSED = 1 << 27,
    LOOK_CHOICE = 1 << 28, /* take it, and the others go */
    LOOK_MARKED = 1 << 29, /* a creature that takes more from every blow */
};

/* What a dungeon's sprite is. With this, a view can draw something for a name it does not know. */
typedef enum {
    SPRITE_PLAIN,    /* only its name tells */
    SPRITE_PLAYER,   /* dx, dy: its aim */
    SPRITE_CREATURE, /* dx, dy: where its shield faces, or in a wind-up the line of its rush */
    SPRITE_SHOT,     /* named after what made it */
    SPRITE_BEAM,     /* a straight piece, as far as dx, dy; `radius` is half its width */
    SPRITE_SWING,    /* reaches dx, dy, and `radius` degrees each way; `number` is percent done */
    SPRITE_ORBITER,
    SPRITE_ENEMY_SHOT,
    SPRITE_WARNING, /* `number` is the radius of the blow */
    SPRITE_BOMB,    /* `number` is its fuse, in ticks */

    /* For these four, `number` is a price. In POSE_WINDUP one is being stood on, and dx is the
     * percent done. */
    SPRITE_PICKUP,
    SPRITE_CHEST,
    SPRITE_OFFER,   /* `detail` is the pair that it would complete */
    SPRITE_FIXTURE, /* POSE_ATTACK while it is at work; a stairway's `detail` is where it leads */

    SPRITE_HELPER,
    SPRITE_PATCH, /* a disc on the ground, in POSE_WINDUP while harmless; dx, dy: its drift */
    SPRITE_ROLE_COUNT
} SpriteRole;

typedef struct {
    int id; /* the same from tick to tick. The players come first, and seat s has the id -s */
    const char *name;
    int x, y;   /* its place on the ground */
    int height; /* above the ground */
    int pose, facing;
    int look; /* LOOK_ flags */
    int number;
    int role;    /* a SpriteRole */
    int owner;   /* the seat of a player, or of whose it is */
    int effects; /* the EFFECT_ flags of a shot, a beam, a swing or an orbiter */
    int radius;  /* a creature's is its size, for a view that does not know its name */
    int dx, dy;
    const char *detail; /* a name, or NULL */
} Sprite;

typedef enum {
    EVENT_SHOT,
    EVENT_SHOT_ENDED, /* `amount` is its EFFECT_ flags */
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
    EVENT_REFUSED, /* `name` is what was lacking: "key", "coin", "oil" or "heart" */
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
    EVENT_HOPPED,
    EVENT_CHARGED,
    EVENT_TOOL_USED, /* `amount` is its radius, or 0 */
    EVENT_DEED,      /* an item or a tool did something; `amount` likewise */
    EVENT_PAIR_MADE,
    EVENT_LAMP_LIT,
    EVENT_SACRIFICED,
    EVENT_CHALLENGE_STARTED,
    EVENT_CHALLENGE_WON,
    EVENT_FLAWLESS, /* a boss was beaten unhurt */
    EVENT_REROLLED,
    EVENT_BLOCKED,
    EVENT_ENEMY_MENDED,
    EVENT_STOLEN,
    EVENT_PLAYER_JOINED,
    EVENT_PLAYER_LEFT,
    EVENT_PLAYER_FELL,
    EVENT_PLAYER_ROSE,
    EVENT_COUNT
} EventKind;

typedef struct {
    int kind;
    const char *name; /* of who or what; may be NULL */
    int x, y;
    int amount;
    int owner; /* the seat that it concerns */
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
    VALUE_PAR, /* the steps that a maze should take */
    VALUE_HINTS,
    VALUE_PAR_TICKS,
    VALUE_OIL,
    VALUE_MAX_OIL, /* 0 in a run of version 1, which had no oil */
    VALUE_LAMPS,   /* relit */
    VALUE_TIER,
    VALUE_WAVE, /* of a challenge, from 1 */
    VALUE_WAVES,
    VALUE_CAUGHT, /* times, by the stoat */
    VALUE_WINNER, /* of a race: a seat, or one more for a dead heat */
    VALUE_COUNT
} Value;

enum { SLIDE_TICKS = 15 };

typedef enum {
    LABEL_BOSS,  /* the name of the boss being fought */
    LABEL_CAUSE, /* the name of what ended the run */
    LABEL_FLOOR, /* the name of the kind of floor */
    LABEL_COUNT
} Label;

/* A maze's tiles are flags. */
enum {
    MAZE_WALL = 1 << 0,
    MAZE_SEEN = 1 << 1,
    MAZE_LIT = 1 << 2,
    MAZE_TRODDEN = 1 << 3,
    MAZE_HINTED = 1 << 4,
    MAZE_CHALK = 1 << 5,
};

typedef enum { KNOWN_NOT, KNOWN_GLIMPSED, KNOWN_VISITED } Known;

typedef enum {
    FEATURE_NONE,
    FEATURE_LAMP,
    FEATURE_LIT_LAMP,
    FEATURE_ALTAR,
    FEATURE_CHALLENGE,
    FEATURE_COUNT
} Feature;

/* The floor as a map shows it, in grid cells. */
typedef struct {
    int room_count, door_count;
    struct ChartRoom {
        int x, y, w, h;
        int kind;    /* a WgRoomKind */
        int known;   /* a Known */
        int loot;    /* pick-ups and items left lying there */
        int feature; /* a Feature */
    } rooms[CHART_ROOMS];
    struct ChartDoor {
        int rooms[2];
        WrPoint cells[2];
        int tile; /* one of the TILE_DOOR_ kinds */
    } doors[CHART_DOORS];
} Chart;

/* One of a run's players. */
typedef struct {
    const char *character, *weapon, *tool; /* the last may be NULL */
    int health, max_health;                /* in half hearts */
    int shield;                            /* hits that will be blocked */
    int item_count;
    int tool_cost;           /* in oil */
    int charge, hop;         /* percent ready */
    int damage, rate, speed; /* percent of the plain ones */
} FramePlayer;

typedef struct {
    int tick;
    int values[VALUE_COUNT];
    const char *labels[LABEL_COUNT]; /* each may be NULL */

    int width, height;    /* in tiles */
    const uint8_t *tiles; /* row by row; good until the next frame is made */

    int sprite_count, event_count, item_count, player_count;
    Sprite sprites[FRAME_SPRITES];
    Event events[FRAME_EVENTS];
    const char *items[FRAME_ITEMS]; /* the ones held: the first player's, then the second's */
    FramePlayer players[FRAME_PLAYERS];
    Chart chart; /* empty in a maze */
} Frame;

static inline int frame_units(WrFix tiles) {
    return tiles / (WR_FIX_ONE / FRAME_UNIT);
}

#endif
