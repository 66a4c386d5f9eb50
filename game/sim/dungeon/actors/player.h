/* One player: walking, hopping, and being hurt. */
#ifndef SIM_DUNGEON_ACTORS_PLAYER_H
#define SIM_DUNGEON_ACTORS_PLAYER_H

#include "sim/dungeon/actors/gifts.h"

struct Player {
    int seat;
    bool present;
    const Character *character; /* NULL until the seat is first taken */
    const Item *weapon, *tool;  /* the tool may be NULL */
    int item_count;
    const Item **items; /* with blessings and pairs, and space for all that there are */

    WrVec at, velocity;
    WrVec push;   /* what is left of a knock-back */
    WrVec aim;    /* the last, of length 1 */
    Command held; /* the last command */
    int facing;
    int health, max_health; /* with none, a player has fallen */
    int shield;             /* hits that will be blocked */
    int safety;             /* ticks of it left after a wound */
    int stride;             /* ticks since the last footstep */
    int hop, hop_wait;      /* ticks left in the air, and what is left of HOP_WAIT */
    int reload, charge;     /* it fires when the one has run down, or the other up */
    int echo;               /* ticks until one is fired */
    int still, firing;      /* for how many ticks it has been */
    int conditions;         /* bit c is set while Condition c holds */
    int counts[TRIGGER_COUNT];
    bool revived;
    bool at_keyhole; /* at a locked door, still */

    Stats stats; /* derived */
};

void player_step(Run *run, Player *player);
void player_hurt(Run *run, Player *player, int wound, const char *cause, WrVec from);
/* Moves a player at once, with no speed left. */
void player_place(Player *player, WrVec at);
WrBody player_body(WrVec at);
int facing_of(WrVec way);

#endif
