/* Bodies among a level's shapes. A body goes in steps shorter than itself, one axis at a time, and
 * takes only those that leave it free. So it is never pushed out of anything, and the seams between
 * shapes cannot catch it. */
#include "collision/solids.h"

#include <assert.h>

/* What a slope may rise beyond 45 degrees within one step: room for rounding, in the shapes too. */
enum { LEEWAY = WR_FIX_ONE / 256 };

typedef struct {
    const WrSolids *solids;
    WrCollider body;
    bool drop;
} Mover;

static bool is_free(const Mover *mover, WrVec step) {
    return !wr_solids_block(mover->solids, &mover->body, wr_vec_add(mover->body.at, step),
                            mover->drop);
}

/* Takes as much of a step as is free. Returns whether that was all of it. */
static bool advance(Mover *mover, WrVec step) {
    int length = wr_max(abs(step.x), abs(step.y)), free = length;
    if (length > 0 && !is_free(mover, step)) {
        int blocked = is_free(mover, wr_part(step, 1, length)) ? length : 1;
        for (free = 0; blocked - free > 1;) {
            int middle = (free + blocked) / 2;
            *(is_free(mover, wr_part(step, middle, length)) ? &free : &blocked) = middle;
        }
    }
    mover->body.at = wr_vec_add(mover->body.at, wr_part(step, free, length));
    return free == length;
}

/* Takes a step by way of a detour: aside, along, and back as far as there is room. */
static bool go_round(Mover *mover, WrVec step, WrVec aside) {
    Mover trial = *mover;
    advance(&trial, aside);
    WrVec back = wr_vec_sub(mover->body.at, trial.body.at);
    if (!is_free(&trial, step)) return false;
    trial.body.at = wr_vec_add(trial.body.at, step);
    advance(&trial, back);
    *mover = trial;
    return true;
}

/* A step along one axis. With `glance`, a slanted wall turns it aside, at the cost of some way. */
static bool slide(Mover *mover, WrVec step, bool glance) {
    WrVec goal = wr_vec_add(mover->body.at, step);
    if (advance(mover, step)) return true;
    WrVec left = wr_vec_sub(goal, mover->body.at), along = wr_part(left, 1, 2);
    WrVec aside = wr_part((WrVec){left.y, left.x}, 7, 8);
    return glance && (along.x != 0 || along.y != 0) &&
           (go_round(mover, along, aside) || go_round(mover, along, wr_part(aside, -1, 1)));
}

static int step_count(const WrCollider *body, WrVec delta) {
    WrFix reach = wr_min(body->half.x, body->half.y) + body->radius;
    assert(reach > LEEWAY);
    return wr_max(abs(delta.x), abs(delta.y)) / reach + 1;
}

static WrVec step_of(WrVec delta, int index, int count) {
    return wr_vec_sub(wr_part(delta, index + 1, count), wr_part(delta, index, count));
}

int wr_solids_move(const WrSolids *solids, WrCollider *body, WrVec delta) {
    Mover mover = {solids, *body};
    int count = step_count(body, delta), hits = 0;

    /* Only a body that heads mostly straight at a wall is turned; on a diagonal it is already
     * sliding the way it wants to. */
    int64_t across = llabs(delta.x), down = llabs(delta.y);
    for (int i = 0; i < count; i++) {
        WrVec step = step_of(delta, i, count);
        if (!slide(&mover, (WrVec){step.x, 0}, across > 2 * down)) hits |= WR_HIT_X;
        if (!slide(&mover, (WrVec){0, step.y}, down > 2 * across)) hits |= WR_HIT_Y;
    }
    *body = mover.body;
    return hits;
}

static bool on_ground(const Mover *mover) {
    return !is_free(mover, (WrVec){0, 1});
}

/* A level step, which follows the ground up and down unless the body is rising from it. */
static bool stride(Mover *mover, WrFix step, bool rising) {
    if (step == 0) return true;
    bool grounded = !rising && on_ground(mover);
    WrFix goal = mover->body.at.x + step;
    if (!advance(mover, (WrVec){step, 0})) {
        WrFix left = goal - mover->body.at.x;
        if (!go_round(mover, (WrVec){left, 0}, (WrVec){0, -abs(left) - LEEWAY})) return false;
    }
    Mover lower = *mover;
    if (grounded && !advance(&lower, (WrVec){0, abs(step) + LEEWAY})) *mover = lower;
    return true;
}

int wr_solids_walk(const WrSolids *solids, WrCollider *body, WrVec delta, bool drop) {
    Mover mover = {solids, *body, drop};
    int count = step_count(body, delta), hits = 0;
    for (int i = 0; i < count; i++) {
        WrVec step = step_of(delta, i, count);
        if (!stride(&mover, step.x, delta.y < 0)) hits |= WR_HIT_X;
        if (!advance(&mover, (WrVec){0, step.y})) hits |= WR_HIT_Y;
    }
    *body = mover.body;
    return hits | (delta.y >= 0 && on_ground(&mover) ? WR_ON_GROUND : 0);
}
