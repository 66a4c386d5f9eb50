/* The player: walking, firing, wounds, and what items add up to. */
#ifndef SIM_DUNGEON_ACTORS_PLAYER_H
#define SIM_DUNGEON_ACTORS_PLAYER_H

#include "sim/dungeon/common.h"

/* What the character and the items add up to. */
typedef struct {
    int damage, rate, luck, effects, perks;
    WrFix speed, range, shot_speed, light;
} Stats;

typedef struct {
    const Character *character;
    WrVec at, velocity;
    WrVec push;   /* what is left of a knock-back */
    Command held; /* the last command */
    int facing;
    int health, max_health, coins, keys, bombs;
    int reload; /* fires when it has run down */
    int safety; /* ticks of it left after a wound */
    int stride; /* ticks since the last footstep */
    bool shell_spent;
    bool at_keyhole; /* at a locked door, still */
    int item_count;
    const Item *items[FRAME_ITEMS];
    Stats stats; /* derived */
} Player;

void player_start(Run *run);
void player_step(Run *run, Command command);
void player_hurt(Run *run, int wound, const char *cause, WrVec from);
void player_receive(Player *player, const Gift *gift);
bool player_has_item(const Player *player, const Item *item);
void player_take_item(Player *player, const Item *item);
Stats player_stats(const Player *player);
WrBody player_body(WrVec at);
int facing_of(WrVec way);

#endif
