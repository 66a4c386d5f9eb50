#include "sim/dungeon/world/layouts.h"

#include "sim/dungeon/run.h"

#include <stdlib.h>
#include <warren-gen/templates.h>

typedef struct {
    const Run *run;
    int depth;
    bool *used;
} Dealer;

static int merit(void *user, int index) {
    enum { FITS = 1, SUITS = 1, UNUSED = 2, OWN = 1 };
    const Dealer *dealer = user;
    const Layout *layout = &dealer->run->content->rooms.layouts[index];
    bool suits = dealer->depth >= layout->min_depth && dealer->depth <= layout->max_depth;
    if (dealer->used[index]) return FITS + suits * SUITS;
    /* An author meets a room of their own at once. */
    bool own = suits && layout->added && dealer->depth == dealer->run->setup.depth;
    return FITS + UNUSED + suits * SUITS + own * OWN;
}

static void deal_floor(Run *run, const WgTemplateSet *set, Dealer *dealer) {
    const WgFloor *floor = run->floors[dealer->depth - 1];
    WrRng rng = run_stream(run, STREAM_LAYOUTS, dealer->depth);
    for (int room = 0; room < floor->room_count; room++) {
        int chosen = wg_template_choose(set, floor, room, &rng);
        if (chosen == WG_NONE) continue;
        dealer->used[chosen] = true;
        run->dealt[dealer->depth - 1][room] = &run->content->rooms.layouts[chosen];
    }
}

/* layout_check has seen that every door place of a layout can be used, however it is mirrored. */
bool layouts_deal(Run *run, WrError *error) {
    const LayoutSet *rooms = &run->content->rooms;
    WgTemplate *templates = calloc((size_t)rooms->count + 1, sizeof *templates);
    Dealer dealer = {run, run->setup.depth, calloc((size_t)rooms->count + 1, sizeof(bool))};
    bool good = templates && dealer.used;
    for (int i = 0; good && i < rooms->count; i++) {
        const Layout *layout = &rooms->layouts[i];
        WrPoint cells = {layout->width / CELL_WIDTH, layout->height / CELL_HEIGHT};
        templates[i] = (WgTemplate){(WgRoomKind)layout->kind, cells, UINT32_MAX};
    }
    for (; good && dealer.depth <= LAST_DEPTH; dealer.depth++)
        deal_floor(run, &(WgTemplateSet){templates, rooms->count, merit, &dealer}, &dealer);
    free(templates);
    free(dealer.used);
    return good || wr_fail(error, "out of memory");
}

Layout layouts_bare(const Run *run, int room) {
    Layout layout = {.name = "bare", .kind = (int)run_room_kind(run, room)};
    WrGrid tiles = {.tiles = layout.tiles};
    wg_rooms_fill(&run->plan, room, &ROOM_TILE_NUMBERS, &tiles);
    layout.width = tiles.width;
    layout.height = tiles.height;
    return layout;
}

Layout layouts_of_room(const Run *run, int room) {
    const Layout *layout = run->dealt[run->depth - 1][room];
    if (!layout) return layouts_bare(run, room);
    WrRng rng = run_stream(run, STREAM_MIRRORS, run->depth * MOST_ROOMS + room);
    bool across = wr_rng_chance(&rng, 50);
    return layout_mirrored(layout, across, wr_rng_chance(&rng, 50));
}
