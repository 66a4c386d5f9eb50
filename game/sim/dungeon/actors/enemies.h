/* What all enemies share: coming, moving, being found, being hurt and dying. */
#ifndef SIM_DUNGEON_ACTORS_ENEMIES_H
#define SIM_DUNGEON_ACTORS_ENEMIES_H

#include "sim/dungeon/common.h"

typedef enum {
    STATE_WAKE,
    STATE_ROAM,
    STATE_WINDUP,
    STATE_ATTACK,
    STATE_RECOVER,
    STATE_COUNT
} EnemyState;

typedef struct {
    WrId id;
    const EnemyKind *kind;
    WrVec at, velocity, push;
    WrVec heading; /* of unit length, or zero */
    WrVec guard;   /* the way that its shield faces */
    WrVec landing; /* of a leap */
    int health, max_health;
    bool champion, enraged;
    bool brought;  /* by another, so it leaves nothing, or a hive would be a mint */
    bool provoked; /* hit since its last attack */
    EnemyState state;
    int timer;         /* ticks left of that */
    int attack, round; /* the latest */
    int turn_timer;    /* ticks until its gait next changes its mind */
    int flash, burning, chilled, stunned, afraid, marked, stung, winded; /* ticks left of each */
    int poison, blocks, stolen;
    int foe; /* the seat that hurt it last */
} Enemy;

typedef struct {
    int owner; /* a seat, or NOBODY */
    int damage, effects;
    WrVec way;  /* of length 1; zero for a blow that nothing blocks */
    bool minor; /* it sets off no deeds */
} Blow;

/* For the nearest enemy that can be hit. */
typedef struct {
    WrVec from;
    WrFix range;
    uint8_t mask; /* what hides one */
    WrVec way;    /* unless zero, only those within `degrees` of it count */
    int degrees;
    const WrId *except;
    int except_count;
} Search;

Enemy *enemy_spawn(Run *run, const EnemyKind *kind, WrVec at, bool champion);
/* Scatters `count` new enemies about another. */
void enemy_bring(Run *run, const Enemy *parent, const EnemyKind *kind, int count);
void enemies_step(Run *run);

WrBody enemy_body(const EnemyKind *kind, WrVec at);
/* Returns how far it got. */
WrVec enemy_move(const Run *run, Enemy *enemy, WrVec delta);
void enemy_push(Enemy *enemy, WrVec push);
/* Where it is going for: a decoy, or the nearest player. */
WrVec enemy_goal(const Run *run, const Enemy *enemy);
int enemy_wound(const Run *run, const Enemy *enemy);
/* In the midst of a leap or a burrow, when it touches nothing. */
bool enemy_is_away(const Enemy *enemy);
bool enemy_can_be_hit(const Enemy *enemy);

const Enemy *enemies_boss(const Run *run);
Enemy *enemies_find(const Run *run, const Search *search);
/* Whether one that can be hit reaches into a circle. */
bool enemies_within(const Run *run, WrVec at, WrFix radius);

/* blows.c */

/* False if the blow was blocked, or there was nothing to hit. */
bool enemy_hurt(Run *run, Enemy *enemy, Blow blow);
/* Whether it would block a blow that comes along `way`; for a zero one, from any side at all. */
bool enemy_blocks(const Enemy *enemy, WrVec way);
/* Sets `timer`, which is its `stunned` or its `afraid`. A boss shakes either off sooner. */
void enemy_daze(const Enemy *enemy, int *timer, int ticks);
/* Lets fire and poison bite. */
void enemy_ail(Run *run, Enemy *enemy);
/* Takes it out of the fight, as no kill. */
void enemy_remove(Run *run, Enemy *enemy);
void enemies_blast(Run *run, WrVec at, WrFix radius, Blow blow);
/* The same for what stays in touch with an enemy, and so hurts it only every so often. */
void enemies_sting(Run *run, WrVec at, WrFix radius, Blow blow);

static inline bool enemy_is_roused(const Enemy *enemy) {
    return enemy->champion || enemy->enraged;
}

/* Only for one that is winding up or attacking. */
static inline const Attack *enemy_attack(const Enemy *enemy) {
    assert(enemy->attack < enemy->kind->attack_count);
    return &enemy->kind->attacks[enemy->attack];
}

static inline bool enemy_is_doing(const Enemy *enemy, EnemyState state, Pattern pattern) {
    return enemy->state == state && enemy_attack(enemy)->pattern == pattern;
}

static inline WrCollider enemy_collider(const Enemy *enemy) {
    return (WrCollider){.at = enemy->at, .radius = enemy->kind->radius};
}

#endif
