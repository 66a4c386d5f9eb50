/* Reading the options of a maze or a floor, and judging a maze's together. */
#include "cli/maze_options.h"

#include "pictures/mask.h"

#include <warren-gen/floor.h>

#include <stdlib.h>

/* Stores the index of `text` among the first `count` names. */
static bool choose(const char **names, int count, void *field, const char *text, WrError *error) {
    names[count] = NULL;
    return option_choice(&(Option){.field = field, .choices = names}, text, error);
}

bool option_algorithm(const Option *option, const char *text, WrError *error) {
    MazeOptions *options = option->field;
    const char *names[WG_ALGORITHM_COUNT + 2] = {[WG_ALGORITHM_COUNT] = "all"};
    for (WgAlgorithm i = 0; i < WG_ALGORITHM_COUNT; i++) names[i] = wg_algorithm_info(i)->name;
    int index;
    if (!choose(names, WG_ALGORITHM_COUNT + options->may_be_all, &index, text, error)) return false;
    options->all = index == WG_ALGORITHM_COUNT;
    options->desc->algorithm = options->all ? WG_BACKTRACKER : (WgAlgorithm)index;
    return options->has_algorithm = true;
}

bool option_grid(const Option *option, const char *text, WrError *error) {
    const char *names[WG_GRID_COUNT + 1];
    for (WgGridKind i = 0; i < WG_GRID_COUNT; i++) names[i] = wg_grid_info(i)->name;
    return choose(names, WG_GRID_COUNT, &((MazeOptions *)option->field)->desc->grid, text, error);
}

bool option_pick(const Option *option, const char *text, WrError *error) {
    MazeOptions *options = option->field;
    const char *names[WG_PICK_COUNT + 1];
    for (WgPick i = 0; i < WG_PICK_COUNT; i++) names[i] = wg_pick_info(i)->name;
    return options->has_pick = choose(names, WG_PICK_COUNT, &options->desc->pick, text, error);
}

bool option_weave(const Option *option, const char *text, WrError *error) {
    MazeOptions *options = option->field;
    Option percent = {.field = &options->desc->weave, .low = 0, .high = 100};
    return options->has_weave = option_number(&percent, text, error);
}

bool option_style(const Option *option, const char *text, WrError *error) {
    const char *names[WG_STYLE_COUNT + 1];
    for (WgFloorStyle i = 0; i < WG_STYLE_COUNT; i++) names[i] = wg_style_info(i)->name;
    return choose(names, WG_STYLE_COUNT, option->field, text, error);
}

const char *ends_name(WgEnds ends) {
    static const char *const names[] = {[WG_ENDS_CORNERS] = "corners",
                                        [WG_ENDS_FARTHEST] = "farthest",
                                        [WG_ENDS_BORDER] = "border"};
    return names[ends];
}

bool option_ends(const Option *option, const char *text, WrError *error) {
    const char *names[WG_ENDS_BORDER + 1];
    for (int i = 0; i < WG_ENDS_BORDER; i++) names[i] = ends_name((WgEnds)(WG_ENDS_CORNERS + i));
    int index;
    if (!choose(names, WG_ENDS_BORDER, &index, text, error)) return false;
    ((MazeOptions *)option->field)->desc->ends = (WgEnds)(WG_ENDS_CORNERS + index);
    return true;
}

bool option_size(const Option *option, const char *text, WrError *error) {
    MazeOptions *options = option->field;
    WrPoint size;
    int limit = options->max_side ? options->max_side : WG_MAX_MAZE_SIDE;
    if (!options_read_size(text, limit, &size, error)) return false;
    options->desc->width = size.x;
    options->desc->height = size.y;
    return true;
}

/* On a polar grid the mask lies over the disc like a picture, two of its tiles to a ring's depth.
 */
static bool read_mask(MazeOptions *options, WrError *error) {
    WgMazeDesc *desc = options->desc;
    int across = desc->grid == WG_POLAR ? 2 : 1;
    WrPoint size = {across * desc->width, across * desc->height};
    if (options->mask_unscaled) size = (WrPoint){0, 0};
    desc->mask = options->mask = mask_read(options->mask_path, size, error);
    if (!desc->mask) return wr_fail(error, "--mask: %s", error->message);

    WgMazeDesc full = wg_maze_with_defaults(*desc);
    desc->width = full.width;
    desc->height = full.height;
    if (options->max_side && wr_max(full.width, full.height) > options->max_side) {
        return wr_fail(error, "--mask: %s: %dx%d is past the limit of %d cells a side; give --size",
                       options->mask_path, full.width, full.height, options->max_side);
    }
    return wg_maze_check(desc, error) ||
           wr_fail(error, "--mask: %s: %s", options->mask_path, error->message);
}

/* The first option that the generator refuses when they are added one by one, or NULL. */
static const char *refused_option(const MazeOptions *options, WrError *error) {
    const WrGrid any_mask = {1, 1, (uint8_t[1]){0}};
    const WgMazeDesc *desc = options->desc;
    WgMazeDesc so_far = {desc->algorithm, 1, .grid = desc->grid};
    if (options->mask_path) so_far.mask = &any_mask;
    if (!wg_maze_check(&so_far, error)) return "--algo";
    so_far.weave = desc->weave;
    if (!wg_maze_check(&so_far, error)) return "--weave";
    return wg_maze_check(desc, error) ? NULL : "--size";
}

int maze_options_finish(MazeOptions *options, WrError *error) {
    WgMazeDesc *desc = options->desc;
    bool shaped = wg_maze_is_shaped(desc) || options->mask_path;
    if (!options->has_algorithm && (options->has_pick || shaped)) {
        desc->algorithm = options->has_pick ? WG_GROWING_TREE : WG_BACKTRACKER;
    }
    if (options->has_pick && desc->algorithm != WG_GROWING_TREE && !options->all) {
        wr_fail(error, "--pick is for growing-tree, not %s",
                wg_algorithm_info(desc->algorithm)->name);
        return EXIT_USAGE;
    }
    const char *refused = refused_option(options, error);
    if (refused) {
        wr_fail(error, "%s: %s", refused, error->message);
        return EXIT_USAGE;
    }
    return !options->mask_path || read_mask(options, error) ? EXIT_SUCCESS : EXIT_FAILURE;
}
