/* The numbers that set how the dungeon feels. Those of one enemy, item, weapon or floor are in its
 * entry, in assets/content. Lengths are in tiles, times in ticks, and the players' health in half
 * hearts. */
#ifndef CONTENT_TUNING_H
#define CONTENT_TUNING_H

#include <warren/fixed.h>

/* Hundredths of a tile. */
#define TILES(hundredths) WR_FIX(hundredths, 100)

/* Tenths of a tile a second, as tiles a tick. */
#define SPEED(tenths) WR_FIX(tenths, 600)

enum { SECOND = 60 };

/* The player. */
enum {
    PLAYER_HALF = TILES(32),  /* half the side of the square that walls stop */
    PLAYER_SLIDE = TILES(30), /* how far it steps aside to round a corner */
    PLAYER_HURT = TILES(26),  /* the radius that can be hurt; spikes hurt under the centre only */
    WALK_SPEED = SPEED(55),
    WALK_RAMP_TICKS = 6,
    STRIDE_TICKS = 16,
    SAFETY_TICKS = SECOND, /* after a wound */
    LANTERN = TILES(600),
    MOST_HEALTH = 20,
    MOST_SUPPLIES = 99, /* of coins, of keys and of bombs */
    MOST_SHIELDS = 9,
    HOP_LENGTH = TILES(200),
    HOP_TICKS = 15,
    HOP_WAIT = 48 * 100, /* from the landing; each tick makes up the hop rate, 100 at first */
    ICE_RAMP_TICKS = 36,
    THORNS_PERCENT = 250,
    RISEN_HEALTH = 2,
    REVIVED_HEALTH = 4,
    PARTY_HEALTH_PERCENT = 205, /* of enemies, against two */
};

/* Oil. */
enum {
    FULL_LANTERN = 100,
    MOST_OIL = 400,
    FLASK = 15,
    OIL_FOR_A_BOMB = 25,
    DRY_LIGHT_PERCENT = 78, /* of the lantern's reach, with no oil at all */
};

/* When a gift that holds only for a while does. */
enum {
    STILL_TICKS = 15,
    FIRING_TICKS = 90,
    CLOSE_RANGE = TILES(280),
    RICH_COINS = 15,
    BRIGHT_PERCENT = 60,
};

/* Weapons. Percentages are of the player's damage. */
enum {
    BEAM_TICKS = 7,
    SWING_TICKS = 10,
    SWING_REACH = TILES(170),
    CRESCENT_PERCENT = 40, /* what a swing throws, so that nothing is out of its reach */
    LEAST_CHARGE = 20,     /* percent */
    FULL_CHARGE_SIZE = 190,
    PELLET_RANGE_PERCENT = 60, /* of all but the middle one */
    ORBIT_RADIUS = TILES(125),
    ORBIT_DEGREES = 4, /* a tick */
    ORBITER_RADIUS = TILES(25),
    STING_TICKS = 22, /* between hits from what stays on an enemy */
    ASSIST_DEGREES = 30,
};

/* The player's shots. Enemies' health is in the same unit, so 300 is three plain hits. */
enum {
    SHOT_DAMAGE = 100,
    SHOT_RELOAD = 20 * 100, /* each tick makes up the fire rate, which is 100 at first */
    SHOT_SPEED = SPEED(90),
    SHOT_RANGE = TILES(650),
    SHOT_RADIUS = TILES(15), /* against enemies */
    SHOT_HALF = TILES(2),    /* against walls, which it may graze */
    SHOT_CARRY_PERCENT = 30, /* of the walker's speed */
    KNOCK_BACK = TILES(30),
    FLASH_TICKS = 4,
};

/* What items make shots do. Percentages are of the shot's damage. */
enum {
    HEAVY_RADIUS = TILES(30),
    TWIN_OFFSET = TILES(20),
    WAVE_WIDTH = TILES(45),
    WAVE_DEGREES = 18, /* a tick */
    HOMING_RANGE = TILES(350),
    HOMING_TURN_PERCENT = 12,
    SPLIT_DEGREES = 55,
    SPLIT_PERCENT = 50,
    SPLIT_TICKS = 22,
    SECOND_HIT_PERCENT = 30,
    OVERSHOOT_TICKS = 12, /* past the enemy, before it turns */
    BURST_RADIUS = TILES(110),
    BURST_PERCENT = 50,
    SPARK_RANGE = TILES(350),
    SPARK_PERCENT = 60,
    AILMENT_PERIOD = 30, /* between the bites of fire and poison */
    BURN_TICKS = 2 * SECOND,
    BURN_PERCENT = 45,
    POISON_DOSES = 4, /* poison never wears off, and each hit adds a dose */
    POISON_PERCENT = 20,
    CHILL_TICKS = 2 * SECOND,
    CHILL_PERCENT = 55, /* of an enemy's speed */
    TRIPLE_DEGREES = 17,
    SIDE_SHOT_PERCENT = 45,
    ECHO_TICKS = 7,
    ECHO_PERCENT = 33,
    LIVELY_PERCENT = 125,
    DAZE_PERCENT = 22, /* the chance to stun or scare, for a plain hit */
    STUN_TICKS = SECOND,
    FEAR_TICKS = 2 * SECOND,
    MARK_TICKS = 2 * SECOND,
    MARK_PERCENT = 130,
    PULL_RANGE = TILES(300),
    PULL = TILES(60),
    SHOVE = TILES(110),
    GROW_TICKS = 45,
    GROW_PERCENT = 70, /* more, by then */
    LINGER_TICKS = 100,
    SKIP_TICKS = 35,
    SKIP_PERCENT = 70,
    PRISM_DEGREES = 40,
};

/* Bombs. */
enum {
    BOMB_FUSE = 80,
    BOMB_RADIUS = TILES(160),
    BOMB_DAMAGE = 1000,
    BOMB_WOUND = 1,
    LOADED_BOMB_RADIUS = TILES(230),
};

/* Enemies, and what keeps them fair. */
enum {
    SPAWN_CLEARANCE = TILES(300), /* between the way in and any enemy */
    GRACE_TICKS = SECOND / 2,     /* after a door nothing hurts, and a new enemy waits */
    LEAST_WARNING = 24,           /* no attack comes sooner after it shows */
    TOUCH_PERCENT = 80, /* of its radius hurts: an enemy is easier to hit than to be hit by */
    ENEMY_SHOT_RADIUS = TILES(14),
    SLOWEST_ENEMY_SHOT = SPEED(40),
    FASTEST_ENEMY_SHOT = SPEED(60),
    ENEMY_SHOT_TICKS = 4 * SECOND,
    MOST_MINIONS = 4, /* a summoner waits while this many are about */
    CHAMPION_HEALTH_PERCENT = 180,
    ROUSED_SPEED_PERCENT = 120, /* of champions, and of bosses in their second phase */
    ROUSED_REST_PERCENT = 65,
    ENRAGE_TICKS = 50,
    SHIELD_BLOCKS = 5, /* before its bearer tires, so that one in a corridor is no dead end */
    TIRED_TICKS = 100,
    THEFT = 3,
    CROWNED_CHAMPIONS = 20, /* percent more of enemies, with the perk */
    WAVES = 3,
};

/* Loot. */
enum {
    PICKUP_REACH = TILES(70),
    COUNTER_REACH = TILES(55), /* for what has a price, so that nothing is bought in passing */
    TOSS_TICKS = 20,
    KEY_FIGHT = 3,   /* this fight of each floor always leaves a key */
    HOLD_TICKS = 36, /* of standing on what must not be done in passing */
    ALTAR_PRICE = 2,
    REROLL_PRICE = 3, /* and as much more each time */
    STAIRS_REACH = TILES(45),
    VICTORY_TICKS = 2 * SECOND, /* from the last boss's death to the end of the run */
};

#endif
