/* Turning an option's text into its value. */
#include "cli/options.h"

#include <warren-gen/floor.h>
#include <warren-gen/maze.h>

#include <limits.h>
#include <string.h>

bool option_flag(const Option *option, const char *text, WrError *error) {
    (void)text;
    (void)error;
    *(bool *)option->field = true;
    return true;
}

bool option_text(const Option *option, const char *text, WrError *error) {
    *(const char **)option->field = text;
    return *text || wr_fail(error, "the %s is empty", option->value);
}

/* Reads decimal digits and moves past them. Returns -1 if there are none, and more than INT_MAX if
 * there are too many. */
static int64_t read_digits(const char **text) {
    int64_t number = -1;
    for (; **text >= '0' && **text <= '9'; ++*text) {
        if (number <= INT_MAX) number = (number < 0 ? 0 : 10 * number) + (**text - '0');
    }
    return number;
}

bool option_number(const Option *option, const char *text, WrError *error) {
    const char *rest = text;
    int64_t number = read_digits(&rest);
    if (number < 0 || *rest || number < option->low || number > option->high) {
        return wr_fail(error, "'%.100s' is not a whole number from %d to %d", text, option->low,
                       option->high);
    }
    *(int *)option->field = (int)number;
    return true;
}

/* The index of `text` among `names`, or -1 with an error that lists them. */
static int choose(const char *const *names, const char *text, WrError *error) {
    for (int i = 0; names[i]; i++) {
        if (wg_name_matches(text, names[i])) return i;
    }
    wr_fail(error, "'%.100s' is not one of %s", text, names[0]);
    for (int i = 1; names[i]; i++) wr_fail(error, "%s, %s", error->message, names[i]);
    return -1;
}

bool option_choice(const Option *option, const char *text, WrError *error) {
    int index = choose(option->choices, text, error);
    if (index >= 0) *(int *)option->field = index;
    return index >= 0;
}

bool option_algorithm(const Option *option, const char *text, WrError *error) {
    const char *names[WG_ALGORITHM_COUNT + 1] = {NULL};
    for (WgAlgorithm i = 0; i < WG_ALGORITHM_COUNT; i++) names[i] = wg_algorithm_info(i)->name;
    return option_choice(&(Option){.field = option->field, .choices = names}, text, error);
}

bool option_style(const Option *option, const char *text, WrError *error) {
    const char *names[WG_STYLE_COUNT + 1] = {NULL};
    for (WgFloorStyle i = 0; i < WG_STYLE_COUNT; i++) names[i] = wg_style_info(i)->name;
    return option_choice(&(Option){.field = option->field, .choices = names}, text, error);
}

bool option_ends(const Option *option, const char *text, WrError *error) {
    int index = choose((const char *[]){"corners", "farthest", NULL}, text, error);
    if (index >= 0) *(WgEnds *)option->field = index == 0 ? WG_ENDS_CORNERS : WG_ENDS_FARTHEST;
    return index >= 0;
}

static bool skip_times_sign(const char **text) {
    static const char *const signs[] = {"x", "X", "\xc3\x97" /* × */};
    for (int i = 0; i < WR_COUNT(signs); i++) {
        if (strncmp(*text, signs[i], strlen(signs[i])) != 0) continue;
        *text += strlen(signs[i]);
        return true;
    }
    return false;
}

bool option_size(const Option *option, const char *text, WrError *error) {
    const char *rest = text;
    int64_t width = read_digits(&rest);
    int64_t height = skip_times_sign(&rest) ? read_digits(&rest) : width;
    if (*rest || width < 1 || height < 1) {
        return wr_fail(error, "'%.100s' is not a size such as 20x10 or 20, of 1x1 or more", text);
    }
    int limit = option->high ? option->high : WG_MAX_MAZE_SIDE;
    if (width > limit || height > limit) {
        return wr_fail(error, "%.100s is past the limit of %d cells a side", text, limit);
    }
    WgMazeDesc *maze = option->field;
    maze->width = (int)width;
    maze->height = (int)height;
    return true;
}
