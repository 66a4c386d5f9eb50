/* What all enemies share: coming, being hurt and dying. */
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
    WrVec landing; /* of a leap */
    int health, max_health;
    bool champion, enraged;
    EnemyState state;
    int timer;         /* ticks left of that */
    int attack, round; /* the latest */
    int turn_timer;    /* ticks until its gait next changes its mind */
    int flash, burning, chilled, poison;
} Enemy;

Enemy *enemy_spawn(Run *run, const EnemyKind *kind, WrVec at, bool champion);
/* `effects` are the EFFECT_ flags of ailments to inflict. */
void enemy_hurt(Run *run, Enemy *enemy, int damage, int effects, WrVec push);
void enemies_blast(Run *run, WrVec at, WrFix radius, int damage, int effects);
/* Scatters `count` new enemies of the kind `name` about another. */
void enemy_bring(Run *run, const Enemy *parent, const char *name, int count);
void enemies_step(Run *run);
WrBody enemy_body(const EnemyKind *kind, WrVec at);
/* Returns how far it got. */
WrVec enemy_move(const Run *run, Enemy *enemy, WrVec delta);
int enemy_wound(const Run *run, const Enemy *enemy);
/* In the midst of a leap or a burrow, when it touches nothing. */
bool enemy_is_away(const Enemy *enemy);
bool enemy_can_be_hit(const Enemy *enemy);
const Enemy *enemies_boss(const Run *run);

static inline bool enemy_is_roused(const Enemy *enemy) {
    return enemy->champion || enemy->enraged;
}

static inline const Attack *enemy_attack(const Enemy *enemy) {
    return &enemy->kind->attacks[enemy->attack];
}

#endif
