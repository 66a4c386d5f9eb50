/* What a player can hold or be: items, blessings, pairs, weapons, tools and characters.
 * Lengths are in tiles, times in ticks and health in half hearts. */
#ifndef CONTENT_ITEMS_H
#define CONTENT_ITEMS_H

#include "content/blurb.h"
#include "content/effects.h"

#include <warren/fixed.h>

typedef struct PatchKind PatchKind;
typedef struct LootTable LootTable;

/* Gifts that are neither a number nor an effect of a shot. */
enum {
    PERK_TWIN = 1 << 0,   /* two shots side by side */
    PERK_MIRROR = 1 << 1, /* and as many backward */
    PERK_TRIPLE = 1 << 2, /* and a weaker one on either hand */
    PERK_CROSS = 1 << 3,  /* and to both sides */
    PERK_ECHO = 1 << 4,   /* and a weaker volley a moment later */
    PERK_LIVELY = 1 << 5, /* a shot that turns hits harder, instead of less hard */
    PERK_MAP = 1 << 6,
    PERK_HELMET = 1 << 7,       /* bombs do not hurt */
    PERK_LOADED_BOMBS = 1 << 8, /* they are larger, and have the shots' effects */
    PERK_OIL_BOMBS = 1 << 9,    /* with none left, oil makes one */
    PERK_THORNS = 1 << 10,      /* a hop goes through enemies, and hurts them */
    PERK_REVIVE = 1 << 11,      /* once */
    PERK_LOCKPICK = 1 << 12,    /* chests and shops take no key */
    PERK_NO_HOP = 1 << 13,
    PERK_FRAIL = 1 << 14,     /* wounds count double */
    PERK_CHAMPIONS = 1 << 15, /* there are more of them */

    PERKS_OF_SHOTS = 2 * PERK_LIVELY - 1,
};

/* A gift may hold only while one of these does. */
typedef enum {
    WHILE_ALWAYS,
    WHILE_STILL,
    WHILE_FIRING, /* for a while now */
    WHILE_CLOSE,  /* to an enemy */
    WHILE_WOUNDED,
    WHILE_RICH,
    WHILE_BRIGHT, /* with most of a lantern's oil */
} Condition;

typedef enum { PET_NONE, PET_FOLLOWER, PET_SHOOTER, PET_GUARD, PET_BITER } Pet;

typedef enum {
    ON_USE, /* of a tool */
    ON_FIRE,
    ON_HIT,
    ON_KILL,
    ON_HOP,
    ON_LAND,
    ON_HURT,
    ON_BOMB,
    ON_FIGHT,
    ON_CLEAR,
    ON_FLOOR,
    TRIGGER_COUNT
} Trigger;

typedef enum {
    DO_BLAST, /* `damage` and `effects` within `radius` */
    DO_RING,  /* `count` shots all round */
    DO_SHOOT, /* `count` shots, up to `spread` degrees off the aim */
    DO_SWEEP, /* enemies' shots away, within `radius` */
    DO_STUN,  /* those within `radius`, for `ticks` */
    DO_SCARE,
    DO_PATCH,
    DO_DECOY, /* for `ticks` */
    DO_DROP,
    DO_HEAL,   /* `count` half hearts */
    DO_SHIELD, /* until `count` hits will be blocked */
    DO_REVEAL,
    DO_BURROW, /* back to the start room */
    DO_REROLL,
} DeedAction;

/* When something happens, something is done. It is all that a tool is, and much of an item. */
typedef struct {
    Trigger on;
    int every, chance; /* each nth time, and then in this percent of cases */
    DeedAction action;
    int damage; /* in percent of the player's */
    int effects, count, spread, ticks;
    WrFix radius;
    const PatchKind *patch;
    const LootTable *loot;
} Deed;

/* What an item or a character brings. */
typedef struct {
    Condition condition;
    int damage, rate, speed, range, shot_speed, light; /* percent more, or less */
    int hop_rate, lantern, prices, tool_cost;          /* likewise */
    int luck;                                          /* percent better chance of a drop */
    int effects, perks;
    Pet pet;
    int deed_count;
    const Deed *deeds;
    int max_health, health, shield, coins, keys, bombs, oil; /* given once */
} Gift;

/* Where an item may be found. */
enum {
    FROM_TREASURE = 1 << 0,
    FROM_BOSS = 1 << 1,
    FROM_SHOP = 1 << 2,
    FROM_ALTAR = 1 << 3,
    FROM_SECRET = 1 << 4,
};

typedef enum {
    FORM_SHOT,
    FORM_BEAM, /* a shot whose whole flight takes one tick */
    FORM_CHARGE,
    FORM_SWING,
    FORM_ORBIT,
    FORM_SCATTER,
    FORM_COUNT
} WeaponForm;

/* Also a blessing, a pair, a weapon or a tool, as its blurb's kind says. */
typedef struct Item {
    Blurb blurb;
    int sources;
    int price;
    bool cursed;
    Gift gift;

    int part_count; /* a pair's: 2 */
    const struct Item *const *parts;

    WeaponForm form;
    int count, spread; /* a weapon's pellets or orbiters, and the degrees that it covers each way */

    int cost; /* of a tool's use, in oil */
} Item;

typedef struct {
    Blurb blurb;
    Gift gift;
    const Item *weapon, *tool; /* the tool may be NULL */
} Character;

#endif
