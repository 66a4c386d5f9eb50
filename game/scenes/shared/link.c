#include "scenes/shared/link.h"

#include <warren/page.h>
#include <warren/rng.h>

#include <assert.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

void link_add(Link *link, const char *format, ...) {
    assert(link->count < WR_COUNT(link->options));
    va_list args;
    va_start(args, format);
    vsnprintf(link->options[link->count++], sizeof link->options[0], format, args);
    va_end(args);
}

/* A long seed is kept cut short, and then only its number gives the same game. */
static void add_seed(Link *link, const Setup *setup) {
    if (wr_seed_from_text(setup->seed_text) == setup->seed)
        link_add(link, "seed=%s", setup->seed_text);
    else
        link_add(link, "seed=%" PRIu64, setup->seed);
}

static void add_maze(Link *link, const Setup *setup) {
    const WgMazeDesc *maze = &setup->maze;
    WrPoint size = setup_maze_cells(setup);
    link_add(link, "algo=%s", wg_algorithm_info(maze->algorithm)->name);
    link_add(link, "size=%dx%d", size.x, size.y);
    if (maze->grid) link_add(link, "grid=%s", wg_grid_info(maze->grid)->name);
    if (maze->pick) link_add(link, "pick=%s", wg_pick_info(maze->pick)->name);
    if (maze->weave) link_add(link, "weave=%d", maze->weave);
    if (maze->braid) link_add(link, "braid=%d", maze->braid);
    if (maze->ends)
        link_add(link, "ends=%s", maze->ends == WG_ENDS_CORNERS ? "corners" : "farthest");
    if (setup->fog) link_add(link, "fog");
}

static void add_run(Link *link, const Setup *setup) {
    link_add(link, "style=%s", wg_style_info(setup->style)->name);
    if (setup->depth > 1) link_add(link, "depth=%d", setup->depth);
    if (setup->character[0]) link_add(link, "character=%s", setup->character);
    if (setup->tier) link_add(link, "tier=%d", setup->tier);
}

Link link_to(const char *scene, const Setup *setup) {
    Link link = {0};
    link_add(&link, "scene=%s", scene);
    (setup->kind == GAME_MAZE ? add_maze : add_run)(&link, setup);
    add_seed(&link, setup);
    return link;
}

void link_copy(const Link *link) {
    const char *options[WR_COUNT(link->options)];
    for (int i = 0; i < link->count; i++) options[i] = link->options[i];
    wr_page_copy_link(options, link->count);
}
