#include "view/maze/screens/words.h"

#include <stdio.h>
#include <string.h>

MazeWords maze_size_words(const Setup *setup) {
    MazeWords words;
    WrPoint cells = setup_maze_cells(setup);
    WgGridKind grid = setup->maze.grid;
    if (grid == WG_POLAR)
        snprintf(words.text, sizeof words.text, "%d rings", cells.y);
    else
        snprintf(words.text, sizeof words.text, "%d × %d%s%s", cells.x, cells.y, grid ? " " : "",
                 grid ? wg_grid_info(grid)->name : "");
    return words;
}

MazeWords maze_name_words(const Setup *setup) {
    MazeWords words;
    if (setup->level.number > 0)
        snprintf(words.text, sizeof words.text, "Level %d: %s", setup->level.number,
                 setup->level.title);
    else
        snprintf(words.text, sizeof words.text, "%s, %.60s",
                 wg_algorithm_info(setup->maze.algorithm)->title, maze_size_words(setup).text);
    return words;
}

const char *maze_about(const Setup *setup) {
    const WgMazeDesc *maze = &setup->maze;
    bool picks = maze->algorithm == WG_GROWING_TREE && maze->pick != WG_PICK_RANDOM;
    return (picks ? wg_pick_info(maze->pick) : wg_algorithm_info(maze->algorithm))->about;
}

MazeWords maze_rule_words(const Setup *setup) {
    const Twists *twists = &setup->level.twists;
    const struct {
        bool holds;
        const char *rule;
    } rules[] = {
        {twists->keys, "Each key opens the gate to the next."},
        {twists->lamps, "Light every lamp to open the exit."},
        {twists->flasks, "Each step burns oil, and your light shrinks: find flasks."},
        {setup->fog && !twists->flasks, "Your goal glimmers through the fog."},
        {twists->drops, "Arrows are drops, with no way back up."},
        {setup->maze.weave, "Walk over a bridge, or straight under it."},
        {twists->stoat, "The stoat is slower than you: lead it round a loop."},
    };
    MazeWords words = {""};
    for (int i = 0; i < WR_COUNT(rules); i++) {
        size_t used = strlen(words.text);
        if (rules[i].holds)
            snprintf(words.text + used, sizeof words.text - used, "%s%s", used ? " " : "",
                     rules[i].rule);
    }
    if (!words.text[0])
        snprintf(words.text, sizeof words.text,
                 "Find the blue exit. The clock starts with your first step.");
    return words;
}
