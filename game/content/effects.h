/* What a shot does. They all combine, with every weapon. Saves and replays hold these numbers. */
#ifndef CONTENT_EFFECTS_H
#define CONTENT_EFFECTS_H

enum {
    EFFECT_BURNING = 1 << 5,
    EFFECT_FROZEN = 1 << 6,
    EFFECT_POISON = 1 << 7,
    EFFECT_PIERCE = 1 << 8,
    EFFECT_BOUNCE = 1 << 9,
    EFFECT_HOMING = 1 << 10,
    EFFECT_SPLIT = 1 << 11,
    EFFECT_EXPLODE = 1 << 12,
    EFFECT_SPARK = 1 << 13,
    EFFECT_GHOST = 1 << 14,
    EFFECT_HEAVY = 1 << 15,
    EFFECT_WAVE = 1 << 16,
    EFFECT_RETURN = 1 << 17,
    EFFECT_STUN = 1 << 18,
    EFFECT_FEAR = 1 << 19,
    EFFECT_PULL = 1 << 20,   /* draws other enemies to where it hits */
    EFFECT_GROW = 1 << 21,   /* the farther it flies */
    EFFECT_PARRY = 1 << 22,  /* destroys enemies' shots */
    EFFECT_LINGER = 1 << 23, /* hangs in the air where it would have ended */
    EFFECT_MARK = 1 << 24,   /* what it hits takes more from every blow */
    EFFECT_SKIP = 1 << 25,   /* goes on to a second enemy */
    EFFECT_SHOVE = 1 << 26,

    EFFECT_FIRST = EFFECT_BURNING,
    EFFECT_ALL = 2 * EFFECT_SHOVE - EFFECT_FIRST,
};

#endif
