/* A patch shows for its warning, acts for its duration, and then rests and begins again, or goes.
 */
#include "sim/dungeon/actors/patches.h"

#include "sim/dungeon/actors/enemies.h"
#include "sim/dungeon/actors/party.h"
#include "sim/dungeon/run.h"

enum { BITE_TICKS = 20, NEARBY = TILES(250), TRIES = 8 };

Patch *patches_lay(Run *run, const PatchKind *kind, WrVec at, int owner) {
    if (grid_has(run_grid(run), STOPS_WALKER, at)) return NULL;
    WrId id;
    Patch *patch = wr_pool_add(&run->patches, &id);
    if (!patch) return NULL;
    int quarters = wr_rng_range(&run->behaviour, 0, 3);
    WrVec way = wr_vec_turn((WrVec){WR_FIX_ONE, 0}, 90 * quarters + (kind->roams > 0 ? 45 : 0));
    *patch = (Patch){id, kind, owner, at, way};
    return patch;
}

static bool is_clear_of_others(const Run *run, const PatchKind *kind, WrVec at) {
    const Patch *patches = run->patches.items;
    for (int i = 0; i < run->patches.count; i++)
        if (wr_vec_near(patches[i].at, at, kind->radius + patches[i].kind->radius)) return false;
    return true;
}

/* Away from the way in, and each at another point of its cycle. */
static void set_out(Run *run, const PatchKind *kind, WrRng *rng) {
    const WrGrid *grid = run_grid(run);
    for (int attempt = 0; attempt < TRIES; attempt++) {
        int x = wr_rng_range(rng, 2, grid->width - 3);
        WrVec at = wr_tile_center((WrPoint){x, wr_rng_range(rng, 2, grid->height - 3)});
        if (grid_has(grid, GROUND_CUT_OFF, at) || party_is_near(run, at, SPAWN_CLEARANCE) ||
            !is_clear_of_others(run, kind, at))
            continue;
        Patch *patch = patches_lay(run, kind, at, NOBODY);
        if (patch) patch->age = -wr_rng_range(rng, 0, kind->rest);
        return;
    }
}

void patches_start_hazard(Run *run) {
    const FloorKind *odds = &run->odds;
    WrRng rng = run_stream(run, STREAM_HAZARDS, run_stream_index(run, 0));
    if (!odds->hazard || !wr_rng_chance(&rng, odds->hazard_rooms)) return;
    run->hazardous = odds->placing != PLACED_AT_START;
    int cells = run_grid(run)->width / CELL_WIDTH * (run_grid(run)->height / CELL_HEIGHT);
    for (int i = 0; !run->hazardous && i < odds->hazard_count * cells; i++)
        set_out(run, odds->hazard, &rng);
}

static void bring_hazard(Run *run) {
    FOR_STANDING(player, run) {
        WrVec offset = {0, 0};
        if (run->odds.placing == PLACED_NEARBY) {
            offset.x = wr_rng_range(&run->behaviour, 0, NEARBY);
            offset = wr_vec_turn(offset, wr_rng_range(&run->behaviour, 0, 359));
        }
        patches_lay(run, run->odds.hazard, wr_vec_add(player->at, offset), NOBODY);
    }
}

bool patch_is_active(const Patch *patch) {
    const PatchKind *kind = patch->kind;
    return patch->age >= kind->warning &&
           (kind->duration == 0 || patch->age < kind->warning + kind->duration);
}

/* As with a strike, only the centre counts, so the picture tells the whole truth. */
static bool covers(const Patch *patch, WrVec at) {
    return wr_vec_near(patch->at, at, patch->kind->radius) && patch_is_active(patch);
}

Footing patches_footing(const Run *run, WrVec at, bool for_player) {
    Footing footing = {.speed = 100};
    const Patch *patches = run->patches.items;
    for (const Patch *patch = patches; patch < patches + run->patches.count; patch++) {
        if ((patch->owner == NOBODY) != for_player || !covers(patch, at)) continue;
        footing.speed = wr_min(footing.speed, 100 - patch->kind->slows);
        footing.slippery |= patch->kind->slippery;
        if (patch->kind->drift > 0) footing.drift = wr_vec_scale(patch->way, patch->kind->drift);
    }
    return footing;
}

WrVec patches_deflect(const Run *run, WrVec at, WrVec velocity) {
    const Patch *patches = run->patches.items;
    for (const Patch *patch = patches; patch < patches + run->patches.count; patch++) {
        if (!patch->kind->deflects || covers(patch, at) || !covers(patch, wr_vec_add(at, velocity)))
            continue;
        bool to_the_left = vec_dot(wr_vec_sub(patch->at, at), (WrVec){-velocity.y, velocity.x}) > 0;
        WrVec turned = wr_vec_turn(velocity, to_the_left ? -PRISM_DEGREES : PRISM_DEGREES);
        return wr_vec_resize(turned, wr_vec_length(velocity));
    }
    return velocity;
}

void patches_burn(Run *run, WrVec at, WrFix radius) {
    const Patch *patches = run->patches.items;
    for (const Patch *patch = patches; patch < patches + run->patches.count; patch++)
        if (patch->kind->burns && wr_vec_near(patch->at, at, patch->kind->radius + radius))
            wr_pool_remove(&run->patches, patch->id);
}

void patches_calm(Run *run) {
    const Patch *patches = run->patches.items;
    for (int i = 0; i < run->patches.count; i++)
        if (patches[i].owner == NOBODY) wr_pool_remove(&run->patches, patches[i].id);
    run->hazardous = false;
}

/* These two return whether there was anyone to act on. */
static bool harm_players(Run *run, const Patch *patch) {
    bool any = false;
    FOR_STANDING(player, run) {
        if (player->hop > 0 || !covers(patch, player->at)) continue;
        player_hurt(run, player, run->odds.wound, patch->kind->blurb.name, patch->at);
        any = true;
    }
    return any;
}

static bool harm_enemies(Run *run, const Patch *patch) {
    const PatchKind *kind = patch->kind;
    if (!kind->springs && (patch->age - kind->warning) % BITE_TICKS != 0) return false;
    if (!enemies_within(run, patch->at, kind->radius)) return false;
    int damage = percent_of(run->players[patch->owner].stats.power, kind->damage);
    enemies_blast(run, patch->at, kind->radius, (Blow){patch->owner, damage, kind->effects});
    return true;
}

static void roam(const Run *run, Patch *patch) {
    WrBody body = {.at = patch->at, .half = PLAYER_HALF, .mask = STOPS_WALKER};
    int hits = wr_grid_move(run_grid(run), &body, wr_vec_scale(patch->way, patch->kind->roams));
    patch->at = body.at;
    if (hits & WR_HIT_X) patch->way.x = -patch->way.x;
    if (hits & WR_HIT_Y) patch->way.y = -patch->way.y;
}

static void patch_step(Run *run, Patch *patch) {
    const PatchKind *kind = patch->kind;
    bool spent = false;
    if (patch_is_active(patch)) {
        if (kind->roams > 0) roam(run, patch);
        if (kind->damage > 0)
            spent =
                (patch->owner == NOBODY ? harm_players : harm_enemies)(run, patch) && kind->springs;
    }
    patch->age++;
    if (kind->duration == 0 && patch->age >= kind->warning + BITE_TICKS) patch->age = kind->warning;
    if (kind->duration > 0 && patch->age >= kind->warning + kind->duration) {
        patch->age = -kind->rest;
        spent |= kind->rest == 0;
    }
    if (spent) wr_pool_remove(&run->patches, patch->id);
}

void patches_step(Run *run) {
    Patch *patches = run->patches.items;
    for (int i = 0, count = run->patches.count; i < count; i++)
        if (wr_pool_get(&run->patches, patches[i].id)) patch_step(run, &patches[i]);
    if (run->hazardous && run->odds.hazard && run->room_ticks % run->odds.hazard_every == 0)
        bring_hazard(run);
}
