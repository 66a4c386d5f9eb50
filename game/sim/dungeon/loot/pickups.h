/* What lies or stands on the ground: supplies, chests, offers, wares and fixtures. */
#ifndef SIM_DUNGEON_LOOT_PICKUPS_H
#define SIM_DUNGEON_LOOT_PICKUPS_H

#include "sim/dungeon/actors/player.h"

/* Of a room's pick-ups with the same one of these, each player takes one. */
typedef enum { CHOICE_NONE, CHOICE_OFFERS, CHOICE_BLESSINGS, CHOICE_COUNT } Choice;

enum { MUST_STEP_OFF = -1 };

typedef struct {
    WrId id;
    PickupKind kind;
    const Item *item; /* for PICKUP_ITEM */
    int sources;      /* that it was drawn from */
    int room;
    WrVec at, from; /* where it lies, and where it was tossed from */
    int toss;       /* ticks until it lands */
    int price;      /* before any sale, tier or item changes it */
    bool on_sale, for_hearts;
    int stream_index; /* of the stream that fills a chest, or rerolls an item */
    Choice choice;
    int barred;   /* a bit for each seat that has made its choice */
    int touching; /* a bit for each seat that is, so that a refusal is told once */
    int hold;     /* the ticks that it has been stood on, or MUST_STEP_OFF */
} Pickup;

void pickups_place(Run *run, Pickup pickup);
/* Throws a pick-up from `from` onto the nearest free tile that the players can reach. */
void pickups_toss(Run *run, Pickup pickup, WrVec from);
void pickups_step(Run *run);

const char *pickup_name(const Pickup *pickup);
/* In coins; or in half hearts, or for a dead lamp in oil. */
int pickup_price(const Run *run, const Pickup *pickup);
/* Whether it has to be stood on for a moment, because taking it cannot be taken back. */
bool pickup_needs_holding(const Pickup *pickup);
/* Whether it would do the player any good now, and they could pay. */
bool pickup_can_be_taken(const Run *run, const Player *player, const Pickup *pickup);

#endif
