/* The places of a run, and what is found and feared there: floors, patches, loot and tiers. */
#ifndef CONTENT_FLOORS_H
#define CONTENT_FLOORS_H

#include "content/items.h"

/* How a floor's hazard comes into a fight. */
typedef enum { PLACED_AT_START, PLACED_NEARBY, PLACED_UNDERFOOT } Placing;

/* A disc of ground that does something to what stands on it. An enemy's or a floor's acts on the
 * players, and a player's on the enemies. */
struct PatchKind {
    Blurb blurb;
    WrFix radius;
    int warning;  /* the ticks for which it shows before it acts */
    int duration; /* for which it then acts; 0 is the whole fight */
    int rest;     /* after which it begins again; with 0 it is gone */
    int damage;   /* in percent of a player's shot; to a player, any is a wound */
    int effects;
    int slows; /* percent */
    WrFix drift, roams;
    bool slippery, deflects, burns, springs; /* one that springs acts once */
};

typedef struct {
    const char *tiles, *music; /* files, for content_path; NULL for the usual ones */
    const char *lamp;          /* a sprite */
    uint32_t ambient, lamp_rgb, pit_glow, dust, mote;
    int mote_rise; /* in hundredths */
} FloorLook;

typedef struct {
    Blurb blurb;
    int depth;
    int health, boss_health;       /* percent */
    int eagerness, boss_eagerness; /* percent: the more, the shorter the rest between attacks */
    int pace;                      /* percent of the speed of enemies and their shots */
    int champions;                 /* percent of enemies */
    int wound, heavy_wound;        /* the heavy one is a champion's or a boss's own blow */
    bool mercy;                    /* its boss drops a heart between its phases */
    int oil;                       /* percent of fights that leave some */
    int altar, challenge;          /* percent of such floors that have one */

    const PatchKind *hazard; /* may be NULL */
    Placing placing;
    int hazard_rooms; /* percent */
    int hazard_count; /* to a cell of the room, for one placed at the start */
    int hazard_every; /* ticks, for the others */

    FloorLook look;
} FloorKind;

/* What can lie on the ground. */
typedef enum {
    PICKUP_COIN,
    PICKUP_KEY,
    PICKUP_BOMB,
    PICKUP_HEART,
    PICKUP_HALF_HEART,
    PICKUP_OIL,
    PICKUP_CHEST,
    PICKUP_LOCKED_CHEST,
    PICKUP_ITEM,
    PICKUP_OPEN_CHEST, /* from here on, no loot table has it */
    PICKUP_DEAD_LAMP,
    PICKUP_LIT_LAMP,
    PICKUP_ALTAR,
    PICKUP_GONG,
    PICKUP_REROLL,
    PICKUP_COUNT
} PickupKind;

extern const char *const pickup_names[PICKUP_COUNT];

typedef struct {
    PickupKind kind;
    int weight, count;
    int price; /* in the shop's table */
} Drop;

struct LootTable {
    Blurb blurb;
    int chance; /* percent, of anything at all; luck adds to it in proportion */
    int draws;
    int drop_count;
    const Drop *drops;
};

/* The tables that the rules ask for. */
typedef enum {
    LOOT_FIND, /* lying in a room from the start */
    LOOT_FIGHT,
    LOOT_KILL,
    LOOT_CHAMPION,
    LOOT_ROCK,
    LOOT_CHEST,
    LOOT_LOCKED_CHEST,
    LOOT_BOSS,
    LOOT_FLAWLESS,
    LOOT_CHALLENGE,
    LOOT_SHOP, /* what is sold besides items */
    LOOT_COUNT
} Loot;

/* A rule that makes runs harder. Tier n has the first n of them. All are percent more, or less. */
typedef struct {
    Blurb blurb;
    int health, boss_health, eagerness, boss_eagerness, pace, champions, hazards;
    int prices, oil, hearts;
    int heavy_wound; /* half hearts more */
    bool no_mercy;
} Tier;

#endif
