/* What a player holds, and what it all adds up to. */
#ifndef SIM_DUNGEON_ACTORS_GIFTS_H
#define SIM_DUNGEON_ACTORS_GIFTS_H

#include "sim/dungeon/common.h"

typedef struct {
    int damage, rate; /* of the weapon */
    int power;        /* the damage with the weapon left out, for all else that hurts */
    int hop_rate, lantern, prices, tool_cost; /* percent */
    int luck, effects, perks;
    int triggers; /* bit t is set if a deed waits for Trigger t */
    WrFix speed, range, shot_speed, light;
} Stats;

/* A player's character, weapon, tool and items, one after another. */
typedef struct {
    const Blurb *blurb;
    const Gift *gift; /* NULL for an empty hand, and while its condition does not hold */
} Holding;

int gifts_count(const Player *player);
Holding gifts_at(const Player *player, int index);

void gifts_add_up(Player *player);
void gifts_follow_conditions(const Run *run, Player *player);

bool gifts_hold(const Player *player, const Item *item);
/* The pair that an item would complete, or NULL. */
const Item *gifts_pair_for(const Run *run, const Player *player, const Item *item);
/* Adds an item or a blessing, and the pairs that it completes, but gives nothing once. */
void gifts_add(const Run *run, Player *player, const Item *item);

/* Gives the part of a gift that is given once. */
void gifts_give(Run *run, Player *player, const Gift *gift);
/* All that taking an item, a blessing, a weapon or a tool does. Returns the one that it replaces.
 */
const Item *gifts_take(Run *run, Player *player, const Item *item);

#endif
