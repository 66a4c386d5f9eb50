/* Enemies and bosses: a gait, some traits, and attacks. */
#ifndef CONTENT_CREATURES_H
#define CONTENT_CREATURES_H

#include "content/floors.h"
#include "content/rooms/layout.h"

typedef struct EnemyKind EnemyKind;

typedef enum {
    PATTERN_FAN,    /* `count` shots at the player, `spread` degrees apart */
    PATTERN_STREAM, /* the same, down the line that it faced while winding up */
    PATTERN_RING,   /* `count` shots all round, turned by `spread` more each round */
    PATTERN_RAIN,   /* `count` strikes: one on the player, the rest within `reach` */
    PATTERN_LINES,  /* `count` rows of strikes, `reach` long and `spread` degrees apart */
    PATTERN_SLAM,   /* a strike where it stands, then a ring of `count` shots */
    PATTERN_BURST,  /* the same, which kills it and hurts other enemies */
    PATTERN_CHARGE, /* a rush at `rush` speed; a crash sends a ring of `count` shots */
    PATTERN_DASH,   /* the same, only along a row or a column */
    PATTERN_LEAP,   /* a jump of up to `reach` onto a marked spot, then a ring of `count` shots */
    PATTERN_BURROW, /* the same, out of sight and out of harm */
    PATTERN_SUMMON, /* `count` of the enemy `minion` */
    PATTERN_HATCH,  /* the same, and is gone */
    PATTERN_LAY,    /* `count` of `patch`, placed as rain is */
    PATTERN_MEND,   /* `count` percent of the health of the others within `reach` */
    PATTERN_COUNT
} Pattern;

typedef struct {
    Pattern pattern;
    int windup;   /* at least LEAST_WARNING */
    int duration; /* of one round */
    int recovery; /* after the last: the time to hit back */
    int count, spread;
    int repeats;                  /* rounds after the first */
    int more_count, more_repeats; /* for a champion, or a boss in its second phase */
    WrFix shot_speed, rush, reach;
    WrFix radius; /* of a strike or a landing */
    const EnemyKind *minion;
    const PatchKind *patch;
} Attack;

/* How an enemy moves between attacks. */
typedef enum {
    GAIT_ROOTED,
    GAIT_CHASE,   /* finds its way to the player */
    GAIT_FLUTTER, /* toward the player, more or less */
    GAIT_WANDER,  /* in straight lines, paying no heed */
    GAIT_CIRCLE,  /* round the player, at a distance */
    GAIT_FLEE,
    GAIT_SIDLE,   /* into the player's row or column */
    GAIT_REBOUND, /* aslant, from wall to wall */
    GAIT_COUNT
} Gait;

enum {
    TRAIT_FLIES = 1 << 0,
    TRAIT_SHIELD = 1 << 1, /* blocks shots from the front, until it tires */
    TRAIT_ARMOUR = 1 << 2, /* blocks them all, but while it recovers from an attack */
    TRAIT_CURLS = 1 << 3,  /* attacks only when hit, and blocks shots meanwhile */
    TRAIT_NIMBLE = 1 << 4, /* slips aside from a shot */
    TRAIT_SHY = 1 << 5,    /* stands still while it is faced */
    TRAIT_THIEF = 1 << 6,  /* its touch takes coins instead of health, and then it flees */
};

/* The layout marks that a kind may stand on, besides SPAWN_ENEMY. */
enum {
    ROLE_WALKER = 1 << 0,
    ROLE_FLYER = 1 << 1,
    ROLE_SHOOTER = 1 << 2,
};

static inline int role_of_mark(SpawnKind mark) {
    return ROLE_WALKER << (mark - SPAWN_WALKER);
}

struct EnemyKind {
    Blurb blurb;
    int roles;
    int min_depth, max_depth;
    int floor_count; /* the only floors that have it; 0 for all of its depths */
    const FloorKind *const *floors;
    int weight; /* how often it is drawn; 0 for one that only others bring */
    int most;   /* in one room; 0 is no limit */
    int health; /* before its floor's percentage */
    WrFix radius;
    Gait gait;
    WrFix speed;
    int traits;
    int gloom; /* the percent of the lantern's light that it takes, in each phase */
    int rest;  /* between attacks, on average */
    int attack_count;
    const Attack *attacks;
    const PatchKind *trail;
    const EnemyKind *splits_into;
    int pieces;
    int last_shots; /* in a ring, a moment after it dies */
};

static inline bool enemy_kind_is_boss(const EnemyKind *kind) {
    return kind->blurb.kind == ENTRY_BOSS;
}

/* Whether a floor's rooms may start with it. */
bool enemy_kind_suits(const EnemyKind *kind, const FloorKind *floor);

#endif
