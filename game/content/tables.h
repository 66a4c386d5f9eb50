/* The dungeon's content, as rows in tables: items and characters in items.c; enemies, bosses and
 * floors in bestiary.c. docs/content.md shows how to add a row. */
#ifndef CONTENT_TABLES_H
#define CONTENT_TABLES_H

#include "content/blurb.h"
#include "content/effects.h"
#include "content/rooms/layout.h"
#include "content/tiles.h"
#include "content/tuning.h"

/* Gifts that are neither a number nor an effect of a shot. */
enum {
    PERK_TWIN = 1 << 0,   /* two shots side by side */
    PERK_MIRROR = 1 << 1, /* and as many backward */
    PERK_MAP = 1 << 2,
    PERK_HELMET = 1 << 3,
    PERK_SHELL = 1 << 4,
};

/* What an item or a character brings. */
typedef struct {
    int damage, rate, speed, range, shot_speed, light; /* percent more, or less */
    int luck;                                          /* percent better chance of a drop */
    int effects;                                       /* EFFECT_ flags */
    int perks;
    int max_health, health, coins, keys, bombs; /* given once */
} Gift;

/* Where an item may be found. */
enum { FROM_TREASURE = 1 << 0, FROM_BOSS = 1 << 1, FROM_SHOP = 1 << 2, FROM_ANYWHERE = 7 };

typedef struct {
    Blurb blurb;
    int sources;
    int price;
    Gift gift;
} Item;

typedef struct {
    Blurb blurb;
    Gift gift;
} Character;

typedef enum {
    PATTERN_NONE,
    PATTERN_FAN,    /* `count` shots at the player, `spread` degrees apart */
    PATTERN_RING,   /* `count` shots all round, turned by `spread` more each round */
    PATTERN_RAIN,   /* `count` strikes: one on the player, the rest within `reach` */
    PATTERN_SUMMON, /* `count` of the enemy `minion` */
    PATTERN_CHARGE, /* a rush at `rush` speed; a crash sends a ring of `count` shots */
    PATTERN_LEAP,   /* a jump of up to `reach` onto a marked spot, then a ring of `count` shots */
    PATTERN_BURROW, /* the same, out of sight and out of harm */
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
    const char *minion;
} Attack;

/* How an enemy moves between attacks. */
typedef enum {
    GAIT_ROOTED,
    GAIT_CHASE,   /* finds its way to the player */
    GAIT_FLUTTER, /* toward the player, more or less */
    GAIT_WANDER,  /* in straight lines, paying no heed */
    GAIT_CIRCLE,  /* round the player, at a distance */
    GAIT_COUNT
} Gait;

enum { ATTACKS = 3 };

/* The layout marks that a kind may stand on, besides SPAWN_ENEMY. */
enum {
    ROLE_WALKER = 1 << SPAWN_WALKER,
    ROLE_FLYER = 1 << SPAWN_FLYER,
    ROLE_SHOOTER = 1 << SPAWN_SHOOTER,
    ROLE_BOSS = 1 << SPAWN_BOSS,
};

typedef struct {
    Blurb blurb;
    int roles;
    int min_depth, max_depth; /* a max_depth of 0 is no limit */
    int weight;               /* how often it is drawn; 0 for one that only others bring */
    int most;                 /* in one room; 0 is no limit */
    int health;               /* on the first floor */
    WrFix radius;
    Gait gait;
    WrFix speed;
    bool flies;
    int gloom; /* the percent of the lantern's light that it takes, in each phase */
    int rest;  /* between attacks, on average */
    Attack attacks[ATTACKS];
    const char *splits_into;
    int pieces;
} EnemyKind;

typedef struct {
    const char *title;
    int health, boss_health;       /* percent */
    int eagerness, boss_eagerness; /* percent: the more, the shorter the rest between attacks */
    int pace;                      /* percent of the speed of enemies and their shots */
    int champions;                 /* percent of enemies */
    int wound, heavy_wound;        /* the heavy one is a champion's or a boss's own blow */
    bool mercy;                    /* its boss drops a heart between its phases */
} FloorKind;

extern const Item items[];
extern const Character characters[];
extern const EnemyKind enemy_kinds[];
extern const int item_count, character_count, enemy_kind_count;

/* By name; NULL when there is none. */
const Item *item_find(const char *name);
const Character *character_find(const char *name);
const EnemyKind *enemy_kind_find(const char *name);

const FloorKind *floor_kind(int depth);

static inline bool enemy_kind_is_boss(const EnemyKind *kind) {
    return kind->roles & ROLE_BOSS;
}

static inline bool enemy_kind_suits(const EnemyKind *kind, int depth) {
    return depth >= kind->min_depth && (kind->max_depth == 0 || depth <= kind->max_depth);
}

#endif
