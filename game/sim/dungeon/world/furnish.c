/* Turns a generated floor into one to play: a layout for each room, and on the first visit the
 * enemies and the loot that its marks ask for. */
#include "sim/dungeon/world/furnish.h"
#include "sim/dungeon/actors/enemies.h"
#include "sim/dungeon/loot/drops.h"
#include "sim/dungeon/loot/pickups.h"
#include "sim/dungeon/run.h"
#include "sim/dungeon/world/terrain.h"

enum {
    SAME_KIND_PERCENT = 45, /* enemies come in packs, which gives a room a character */
    BOSS_DRAWS = 100,
};

/* How well a layout suits a room; 0 if it cannot be used at all. */
static int layout_merit(const Run *run, int room, const Layout *layout, const Layout **used) {
    WrRect area = wg_rooms_area(&run->plan, room);
    if (layout->kind != (int)run_room_kind(run, room)) return 0;
    if (layout->width != area.w || layout->height != area.h) return 0;
    if (run->depth < layout->min_depth || run->depth > layout->max_depth) return 1;
    for (int i = 0; i < room; i++)
        if (used[i] == layout) return 2;
    /* An author meets a room of their own at once. */
    return layout->added && run->depth == run->setup.depth ? 4 : 3;
}

/* One of the best suited, each as likely as the others. */
static const Layout *draw_layout(const Run *run, int room, const Layout **used, WrRng *rng) {
    const Layout *chosen = NULL;
    int best = 1, ties = 0;
    for (int i = 0; run->layouts && i < run->layouts->count; i++) {
        const Layout *layout = &run->layouts->layouts[i];
        int merit = layout_merit(run, room, layout, used);
        if (merit < best) continue;
        ties = merit > best ? 1 : ties + 1;
        best = merit;
        if (wr_rng_below(rng, (uint32_t)ties) == 0) chosen = layout;
    }
    return chosen;
}

Layout furnish_bare_layout(const Run *run, int room) {
    Layout layout = {.name = "bare", .kind = (int)run_room_kind(run, room)};
    WrGrid tiles = {.tiles = layout.tiles};
    wg_rooms_fill(&run->plan, room, &ROOM_TILE_NUMBERS, &tiles);
    layout.width = tiles.width;
    layout.height = tiles.height;
    return layout;
}

void furnish_floor(Run *run) {
    const Layout *used[MOST_ROOMS];
    WrRng rng = run_stream(run, STREAM_LAYOUTS, run->depth);
    for (int i = 0; i < run->plan.floor->room_count; i++) {
        used[i] = draw_layout(run, i, used, &rng);
        bool across = wr_rng_chance(&rng, 50);
        bool down = wr_rng_chance(&rng, 50);
        Room *room = &run->rooms[i];
        room->layout =
            used[i] ? layout_mirrored(used[i], across, down) : furnish_bare_layout(run, i);
        room->visited = false;
        terrain_refresh(run, i);
    }
}

static const EnemyKind *draw_boss(WrRng *rng, int depth, const EnemyKind **earlier) {
    const EnemyKind *chosen = NULL;
    uint32_t choices = 0;
    for (int i = 0; i < enemy_kind_count; i++) {
        const EnemyKind *kind = &enemy_kinds[i];
        bool allowed = enemy_kind_is_boss(kind) && enemy_kind_suits(kind, depth);
        for (int above = 1; above < depth; above++) allowed &= earlier[above - 1] != kind;
        if (allowed && wr_rng_below(rng, ++choices) == 0) chosen = kind;
    }
    return chosen;
}

/* Deals the whole run's bosses, and deals again when the early floors have used up a later one's.
 */
const EnemyKind *furnish_boss(const Run *run, int depth) {
    WrRng rng = run_stream(run, STREAM_BOSSES, 0);
    const EnemyKind *bosses[LAST_DEPTH] = {NULL};
    int dealt = 0;
    for (int draw = 0; draw < BOSS_DRAWS * LAST_DEPTH && dealt < LAST_DEPTH; draw++) {
        bosses[dealt] = draw_boss(&rng, dealt + 1, bosses);
        dealt = bosses[dealt] ? dealt + 1 : 0;
    }
    return bosses[depth - 1];
}

static int count_kind(const Run *run, const EnemyKind *kind) {
    const Enemy *enemies = run->enemies.items;
    int count = 0;
    for (int i = 0; i < run->enemies.count; i++) count += enemies[i].kind == kind;
    return count;
}

static bool kind_fits_mark(const Run *run, const EnemyKind *kind, const Spawn *mark) {
    if (!enemy_kind_suits(kind, run->depth)) return false;
    if (kind->most > 0 && count_kind(run, kind) >= kind->most) return false;
    if (mark->kind != SPAWN_ENEMY) return kind->roles & 1 << mark->kind;
    /* On an island, one that can only walk at the player would be no threat. */
    return kind->roles != ROLE_WALKER ||
           !wr_grid_blocked(run_grid(run), GROUND_CUT_OFF, mark->tile.x, mark->tile.y);
}

static const EnemyKind *draw_enemy(const Run *run, const Spawn *mark, WrRng *rng) {
    if (run->enemies.count > 0 && wr_rng_chance(rng, SAME_KIND_PERCENT)) {
        const Enemy *last = (const Enemy *)run->enemies.items + run->enemies.count - 1;
        if (last->kind->weight > 0 && kind_fits_mark(run, last->kind, mark)) return last->kind;
    }
    const EnemyKind *chosen = NULL;
    int total = 0;
    for (int i = 0; i < enemy_kind_count; i++) {
        const EnemyKind *kind = &enemy_kinds[i];
        if (kind->weight == 0 || !kind_fits_mark(run, kind, mark)) continue;
        total += kind->weight;
        if ((int)wr_rng_below(rng, (uint32_t)total) < kind->weight) chosen = kind;
    }
    return chosen;
}

/* The player stands at the way in, so an enemy whose mark is near it starts somewhere else. In a
 * cramped room a boss may fit only in the middle, which is just the clearance from two doors. */
static void place_enemy(Run *run, const EnemyKind *kind, WrVec at, bool champion) {
    if (!kind) return;
    WrFix half = enemy_body(kind, at).half;
    if (wr_vec_near(at, run->player.at, SPAWN_CLEARANCE))
        at = terrain_free_spot(run, at, half, SPAWN_CLEARANCE);
    if (wr_vec_near(at, run->player.at, SPAWN_CLEARANCE - 1))
        at = terrain_free_spot(run, at, half, SPAWN_CLEARANCE - 1);
    enemy_spawn(run, kind, at, champion);
}

static void furnish_enemies(Run *run) {
    const Layout *layout = &run_room(run)->layout;
    WrRng rng = run_stream(run, STREAM_ENEMIES, run_stream_index(run, 0));
    WrPoint throne = {layout->width / 2, layout->height / 2};
    for (int i = 0; i < layout->spawn_count; i++) {
        const Spawn *mark = &layout->spawns[i];
        if (mark->kind == SPAWN_BOSS) throne = mark->tile;
        if (mark->kind > SPAWN_SHOOTER) continue;
        const EnemyKind *kind = draw_enemy(run, mark, &rng);
        bool champion = wr_rng_chance(&rng, floor_kind(run->depth)->champions);
        place_enemy(run, kind, wr_tile_center(mark->tile), champion);
    }
    if (run_room_kind(run, run->room) == WG_ROOM_BOSS)
        place_enemy(run, furnish_boss(run, run->depth), wr_tile_center(throne), false);
}

static void furnish_loot(Run *run) {
    enum { LOCKED_CHEST_PERCENT = 30 };
    const Layout *layout = &run_room(run)->layout;
    int shelf = 0;
    for (int i = 0; i < layout->spawn_count; i++) {
        const Spawn *mark = &layout->spawns[i];
        int stream_index = run_stream_index(run, mark->tile.y * layout->width + mark->tile.x);
        WrRng rng = run_stream(run, STREAM_FINDS, stream_index);
        Pickup pickup = {.stream_index = stream_index};
        switch (mark->kind) {
        case SPAWN_ITEM:
            pickup = loot_item(run, FROM_TREASURE, stream_index);
            pickup.choice = true;
            break;
        case SPAWN_WARE: pickup = loot_ware(run, shelf++, stream_index); break;
        case SPAWN_CHEST:
            pickup.kind =
                wr_rng_chance(&rng, LOCKED_CHEST_PERCENT) ? PICKUP_LOCKED_CHEST : PICKUP_CHEST;
            break;
        case SPAWN_PICKUP: pickup.kind = loot_draw_kind(LOOT_FIND, &rng); break;
        default: continue;
        }
        pickup.at = wr_tile_center(mark->tile);
        pickups_place(run, pickup);
    }
}

void furnish_room(Run *run) {
    furnish_enemies(run);
    furnish_loot(run);
}
