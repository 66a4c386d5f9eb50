#include "sim/dungeon/world/furnish.h"

#include "sim/dungeon/actors/enemies.h"
#include "sim/dungeon/actors/party.h"
#include "sim/dungeon/loot/drops.h"
#include "sim/dungeon/run.h"

enum {
    SAME_KIND_PERCENT = 45, /* enemies come in packs, which gives a room a character */
    LOCKED_CHEST_PERCENT = 45,
    GEAR_PERCENT = 55, /* of treasure rooms offer a weapon or a tool as their second choice */
    SECRET_GEAR_PERCENT = 70,
};

/* One that the run has not met, while there is one. It is the same for one who comes back. */
const EnemyKind *furnish_boss(const Run *run) {
    int arrival = 0;
    while (arrival < run->met_count && run->met[arrival] != &run->floor->blurb) arrival++;
    WrRng rng = run_stream(run, STREAM_BOSSES, run->depth);
    const EnemyKind *chosen = NULL;
    int highest = -1;
    for (int i = 0; i < content_count(run->content, ENTRY_BOSS); i++) {
        const EnemyKind *kind = content_at(run->content, ENTRY_BOSS, i);
        bool fresh = true;
        for (int earlier = 0; earlier < arrival; earlier++)
            fresh &= run->met[earlier] != &kind->blurb;
        int rank = (int)wr_rng_below(&rng, COUNT_LIMIT) + (fresh ? COUNT_LIMIT : 0);
        if (rank <= highest || !enemy_kind_suits(kind, run->floor)) continue;
        highest = rank;
        chosen = kind;
    }
    assert(chosen);
    return chosen;
}

static int count_kind(const Run *run, const EnemyKind *kind) {
    const Enemy *enemies = run->enemies.items;
    int count = 0;
    for (int i = 0; i < run->enemies.count; i++) count += enemies[i].kind == kind;
    return count;
}

static bool kind_fits_mark(const Run *run, const EnemyKind *kind, const Spawn *mark) {
    if (!enemy_kind_suits(kind, run->floor)) return false;
    if (kind->most > 0 && count_kind(run, kind) >= kind->most) return false;
    if (mark->kind != SPAWN_ENEMY) return kind->roles & role_of_mark(mark->kind);
    /* On an island, one that can only walk at the player would be no threat. */
    return kind->roles & (ROLE_FLYER | ROLE_SHOOTER) ||
           !wr_grid_blocked(run_grid(run), GROUND_CUT_OFF, mark->tile.x, mark->tile.y);
}

static const EnemyKind *draw_enemy(const Run *run, const Spawn *mark, WrRng *rng) {
    if (run->enemies.count > 0 && wr_rng_chance(rng, SAME_KIND_PERCENT)) {
        const Enemy *last = (const Enemy *)run->enemies.items + run->enemies.count - 1;
        if (kind_fits_mark(run, last->kind, mark)) return last->kind;
    }
    const EnemyKind *chosen = NULL;
    uint32_t total = 0;
    for (int i = 0; i < content_count(run->content, ENTRY_ENEMY); i++) {
        const EnemyKind *kind = content_at(run->content, ENTRY_ENEMY, i);
        if (!kind_fits_mark(run, kind, mark)) continue;
        total += (uint32_t)kind->weight;
        if (wr_rng_below(rng, total) < (uint32_t)kind->weight) chosen = kind;
    }
    return chosen;
}

/* The players stand at the way in, so an enemy whose mark is near it starts somewhere else. In a
 * cramped room a boss may fit only in the middle, which is just the clearance from two doors. */
static void place_enemy(Run *run, const EnemyKind *kind, WrVec at, bool champion) {
    WrFix half = enemy_body(kind, at).half;
    if (party_is_near(run, at, SPAWN_CLEARANCE))
        at = terrain_free_spot(run, at, half, SPAWN_CLEARANCE);
    if (party_is_near(run, at, SPAWN_CLEARANCE - 1))
        at = terrain_free_spot(run, at, half, SPAWN_CLEARANCE - 1);
    enemy_spawn(run, kind, at, champion);
}

static void fill_mark(Run *run, const Spawn *mark, WrRng *rng) {
    const EnemyKind *kind = draw_enemy(run, mark, rng);
    int more = party_has_perk(run, PERK_CHAMPIONS) ? CROWNED_CHAMPIONS : 0;
    bool champion = wr_rng_chance(rng, run->odds.champions + more);
    if (kind) place_enemy(run, kind, wr_tile_center(mark->tile), champion);
}

void furnish_enemies(Run *run) {
    const Layout *layout = &run_room(run)->layout;
    WrRng rng = run_stream(run, STREAM_ENEMIES, run_stream_index(run, 0));
    WrPoint throne = {layout->width / 2, layout->height / 2};
    for (const Spawn *mark = layout->spawns; mark < layout->spawns + layout->spawn_count; mark++) {
        if (mark->kind == SPAWN_BOSS) throne = mark->tile;
        if (mark->kind <= SPAWN_SHOOTER) fill_mark(run, mark, &rng);
    }
    if (run_room_kind(run, run->room) == WG_ROOM_BOSS)
        place_enemy(run, furnish_boss(run), wr_tile_center(throne), false);
}

void furnish_wave(Run *run) {
    enum { AWAY = TILES(450) };
    WrRng rng = run_stream(run, STREAM_ENEMIES, run_stream_index(run, run->wave));
    for (int i = 0; i < 2 + run->wave; i++) {
        WrVec offset = wr_vec_turn((WrVec){AWAY, 0}, wr_rng_range(&rng, 0, 359));
        WrVec at = terrain_free_spot(run, wr_vec_add(party_middle(run), offset), PLAYER_HALF,
                                     SPAWN_CLEARANCE);
        fill_mark(run, &(Spawn){SPAWN_ENEMY, wr_tile_at(at)}, &rng);
    }
    const Enemy *enemies = run->enemies.items;
    for (int i = 0; i < run->enemies.count; i++)
        run_emit(run, EVENT_ENEMY_SPAWNED, enemies[i].kind->blurb.name, enemies[i].at, 0);
}

static Pickup draw_offer(const Run *run, int place, int stream_index) {
    WrRng rng = run_stream(run, STREAM_FINDS, stream_index);
    int sources = run_room_kind(run, run->room) == WG_ROOM_SECRET ? FROM_SECRET : FROM_TREASURE;
    int gear_percent = sources == FROM_SECRET ? SECRET_GEAR_PERCENT : place > 0 ? GEAR_PERCENT : 0;
    bool gear = wr_rng_chance(&rng, gear_percent);
    Pickup offer = (gear ? loot_gear : loot_item)(run, sources, stream_index);
    offer.choice = CHOICE_OFFERS;
    return offer;
}

static void place_near(Run *run, Pickup pickup, WrVec near) {
    pickup.at = terrain_free_spot(run, near, PLAYER_HALF, WR_FIX_ONE);
    pickups_place(run, pickup);
}

/* Near the middle, but far enough from the wares that no price tag covers another. */
static void place_wheel(Run *run) {
    enum { CLEARANCE = TILES(210), CROWDED = TILES(10000) };
    const WrGrid *grid = run_grid(run);
    const Pickup *pickups = run->pickups.items;
    Pickup wheel = {.kind = PICKUP_REROLL, .price = REROLL_PRICE};
    WrFix least = INT32_MAX;
    for (int y = 1; y < grid->height - 1; y++)
        for (int x = 1; x < grid->width - 1; x++) {
            WrVec at = wr_tile_center((WrPoint){x, y});
            WrFix cost = wr_vec_length(wr_vec_sub(at, run_room_center(run)));
            for (int i = 0; i < run->pickups.count; i++)
                if (pickups[i].room == run->room && wr_vec_near(pickups[i].at, at, CLEARANCE))
                    cost += CROWDED;
            bool on_a_way_in = x == grid->width / 2 || y == grid->height / 2;
            if (cost >= least || on_a_way_in || grid_has(grid, GROUND_CUT_OFF, at)) continue;
            least = cost;
            wheel.at = at;
        }
    if (least < INT32_MAX) pickups_place(run, wheel);
}

static void furnish_feature(Run *run) {
    static const PickupKind fixtures[FEATURE_COUNT] = {[FEATURE_LAMP] = PICKUP_DEAD_LAMP,
                                                       [FEATURE_LIT_LAMP] = PICKUP_LIT_LAMP,
                                                       [FEATURE_ALTAR] = PICKUP_ALTAR,
                                                       [FEATURE_CHALLENGE] = PICKUP_GONG};
    Feature feature = run_room(run)->feature;
    if (feature == FEATURE_NONE) return;
    WrVec at = terrain_free_spot(run, run_room_center(run), TILES(60), WR_FIX_ONE);
    pickups_place(run, (Pickup){.kind = fixtures[feature], .at = at});
    if (feature != FEATURE_ALTAR) return;
    Pickup offer = loot_item(run, FROM_ALTAR, run_stream_index(run, 0));
    offer.at = (WrVec){at.x, at.y + TILES(15)};
    offer.price = offer.item ? ALTAR_PRICE : 0;
    offer.for_hearts = offer.item != NULL;
    pickups_place(run, offer);
}

void furnish_loot(Run *run) {
    const Layout *layout = &run_room(run)->layout;
    int offers = 0, wares = 0;
    WrVec last_offer = {0, 0};
    for (const Spawn *mark = layout->spawns; mark < layout->spawns + layout->spawn_count; mark++) {
        int stream_index = run_stream_index(run, mark->tile.y * layout->width + mark->tile.x);
        WrRng rng = run_stream(run, STREAM_FINDS, stream_index);
        Pickup pickup = {.kind = PICKUP_CHEST, .stream_index = stream_index};
        switch (mark->kind) {
        case SPAWN_ITEM:
            pickup = draw_offer(run, offers++, stream_index);
            last_offer = wr_tile_center(mark->tile);
            break;
        case SPAWN_WARE: pickup = loot_ware(run, wares++, stream_index); break;
        case SPAWN_CHEST:
            if (wr_rng_chance(&rng, LOCKED_CHEST_PERCENT)) pickup.kind = PICKUP_LOCKED_CHEST;
            break;
        case SPAWN_PICKUP: pickup = loot_find(run, &rng); break;
        default: continue;
        }
        pickup.at = wr_tile_center(mark->tile);
        pickups_place(run, pickup);
    }
    /* A treasure room is a choice even if it was drawn with one pedestal. */
    if (offers == 1 && run_room_kind(run, run->room) == WG_ROOM_TREASURE)
        place_near(run, draw_offer(run, offers, run_stream_index(run, 0)),
                   wr_vec_add(last_offer, (WrVec){TILES(200), 0}));
    if (wares > 0) place_wheel(run);
    furnish_feature(run);
}
