/* The options that describe a maze or a floor, which `warren` and `warren-gen` have in common. */
#ifndef CLI_MAZE_OPTIONS_H
#define CLI_MAZE_OPTIONS_H

#include "cli/options.h"

#include <warren-gen/maze.h>

/* Set `desc`, parse, then call maze_options_finish. */
typedef struct {
    WgMazeDesc *desc;
    bool may_be_all, all; /* --algo all */
    bool has_algorithm, has_pick, has_weave;
    int max_side; /* 0 leaves the limit to the generator */
    const char *mask_path;
    bool mask_unscaled; /* the generator stretches it, as in the game's own screens */
    WrGrid *mask;       /* which `desc` points to; to be released with free() */
} MazeOptions;

/* Reads the mask, fills in what was left unsaid, and checks the whole. Returns an exit status. */
int maze_options_finish(MazeOptions *options, WrError *error);

/* As --ends takes it. */
const char *ends_name(WgEnds ends);

/* The readers. The field of these is a MazeOptions. */
OptionReader option_algorithm, option_grid, option_pick, option_weave, option_ends;
OptionReader option_size;

OptionReader option_style; /* WgFloorStyle */

/* clang-format off */
#define MAZE_OPTIONS(options, was_given)                                                           \
    {"algo", "NAME", "binary-tree (the default), sidewinder, backtracker, hunt-and-kill, "         \
     "kruskal, prim, wilson, aldous-broder, eller, growing-tree or division",                      \
     option_algorithm, (options), .given = (was_given)},                                           \
    {"size", "WxH", "in cells; one number gives a square (default 12x12)",                         \
     option_size, (options), .given = (was_given)},                                                \
    {"braid", "PERCENT", "the share of dead ends to open into loops (default 0)",                  \
     option_number, &(options)->desc->braid, .low = 0, .high = 100, .given = (was_given)},         \
    {"ends", "WHERE", "corners, farthest, or far apart on the border (default: corners only "      \
     "on the classic board)", option_ends, (options), .given = (was_given)}

#define SHAPE_OPTIONS(options, was_given)                                                          \
    {"grid", "NAME", "square (the default), hex, triangle or polar, whose size is its rings; "     \
     "the default algorithm of any shape is the backtracker",                                      \
     option_grid, (options), .given = (was_given)},                                                \
    {"mask", "FILE", "the shape: a PNG's dark pixels, or text with # where there is no cell",      \
     option_text, &(options)->mask_path, .given = (was_given)},                                    \
    {"weave", "PERCENT", "the share of straight corridors to tunnel under (default 0)",            \
     option_weave, (options), .given = (was_given)},                                               \
    {"pick", "WHICH", "growing-tree goes on from a random cell (the default), the newest, the "    \
     "oldest, or mixed", option_pick, (options), .given = (was_given)}

#define FLOOR_OPTIONS(style, depth, max_depth, was_given)                                          \
    {"style", "NAME", "sprawl (the default; it has loops), branch (a tree) or bsp (a rectangle)",  \
     option_style, (style), .given = (was_given)},                                                 \
    {"depth", "D", "which floor; deeper ones are larger (default 1)",                              \
     option_number, (depth), .low = 1, .high = (max_depth), .given = (was_given)}
/* clang-format on */

#endif
