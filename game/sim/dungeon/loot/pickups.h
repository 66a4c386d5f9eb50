/* What lies on the ground: supplies, chests, items and wares. */
#ifndef SIM_DUNGEON_LOOT_PICKUPS_H
#define SIM_DUNGEON_LOOT_PICKUPS_H

#include "sim/dungeon/actors/player.h"

typedef enum {
    PICKUP_COIN,
    PICKUP_KEY,
    PICKUP_BOMB,
    PICKUP_HEART,
    PICKUP_HALF_HEART,
    PICKUP_CHEST,
    PICKUP_LOCKED_CHEST,
    PICKUP_OPEN_CHEST,
    PICKUP_ITEM,
    PICKUP_COUNT
} PickupKind;

typedef struct {
    WrId id;
    PickupKind kind;
    const Item *item; /* for PICKUP_ITEM */
    int room;
    WrVec at, from; /* where it lies, and where it was tossed from */
    int toss;       /* ticks until it lands */
    int price;
    int stream_index; /* the index of the stream that fills a chest */
    bool choice;      /* taking it removes the room's other choices */
    bool touched;     /* by the player, still: a refusal is told once */
} Pickup;

void pickups_place(Run *run, Pickup pickup);
/* Throws a pick-up from `from` onto the nearest free tile that the player can reach. */
void pickups_toss(Run *run, Pickup pickup, WrVec from);
void pickups_step(Run *run);
const char *pickup_kind_name(PickupKind kind);
const char *pickup_name(const Pickup *pickup);
/* Whether touching it would do the player any good now, and they could pay. */
bool pickup_can_be_taken(const Player *player, const Pickup *pickup);

#endif
