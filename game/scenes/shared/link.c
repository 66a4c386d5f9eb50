#include "scenes/shared/link.h"

#include <warren/page.h>
#include <warren/rng.h>

#include <assert.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    char options[16][160];
    int count;
} Link;

WR_PRINTF(2, 3) static void link_add(Link *link, const char *format, ...) {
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
    if (setup->mask.width) link_add(link, "mask=%s", setup->mask.name);
    if (maze->pick && maze->algorithm == WG_GROWING_TREE)
        link_add(link, "pick=%s", wg_pick_info(maze->pick)->name);
    if (maze->weave) link_add(link, "weave=%d", maze->weave);
    if (maze->braid) link_add(link, "braid=%d", maze->braid);
    if (maze->ends) link_add(link, "ends=%s", ends_names()[maze->ends]);
    if (setup->fog) link_add(link, "fog");
}

static void add_run(Link *link, const Setup *setup) {
    link_add(link, "style=%s", wg_style_info(setup->style)->name);
    if (setup->depth > 1) link_add(link, "depth=%d", setup->depth);
    if (setup->character[0]) link_add(link, "character=%s", setup->character);
    if (setup->tier) link_add(link, "tier=%d", setup->tier);
}

static void add_choices(Link *link, const Syllabus *syllabus) {
    char names[120] = "";
    for (int i = 0; i < wr_max(syllabus->count, 1); i++) {
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s%s", i ? "," : "",
                 topic_info(syllabus->topic, syllabus->choices[i])->name);
    }
    link_add(link, "%s=%s", syllabus->count > 1 ? "compare" : "solver", names);
}

static void copy(Link *link, const Setup *setup) {
    if (setup->level.number)
        link_add(link, "level=%d", setup->level.number);
    else
        (setup->kind == GAME_MAZE ? add_maze : add_run)(link, setup);
    add_seed(link, setup);

    const char *options[WR_COUNT(link->options)];
    for (int i = 0; i < link->count; i++) options[i] = link->options[i];
    wr_page_copy_link(options, link->count);
}

void link_copy_game(const Setup *setup) {
    Link link = {0};
    link_add(&link, "scene=%s", setup->kind == GAME_MAZE ? "maze" : "dungeon");
    copy(&link, setup);
}

void link_copy_lesson(const Lesson *lesson) {
    const Syllabus *syllabus = &lesson->syllabus;
    Link link = {0};
    link_add(&link, "scene=watch");
    if (syllabus->count > 1 || syllabus->topic == TOPIC_SOLVING) add_choices(&link, syllabus);
    if (syllabus->keys) link_add(&link, "keys=%d", syllabus->keys);
    copy(&link, &lesson->setup);
}
