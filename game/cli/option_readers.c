/* Turning an option's text into its value. */
#include "cli/options.h"

#include <warren/name.h>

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

bool option_choice(const Option *option, const char *text, WrError *error) {
    const char *const *names = option->choices;
    for (int i = 0; names[i]; i++) {
        if (!wr_name_matches(text, names[i])) continue;
        *(int *)option->field = i;
        return true;
    }
    wr_fail(error, "'%.100s' is not one of %s", text, names[0]);
    for (int i = 1; error && names[i]; i++) wr_fail(error, "%s, %s", error->message, names[i]);
    return false;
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

bool options_read_size(const char *text, int limit, WrPoint *size, WrError *error) {
    const char *rest = text;
    int64_t width = read_digits(&rest);
    int64_t height = skip_times_sign(&rest) ? read_digits(&rest) : width;
    if (*rest || width < 1 || height < 1) {
        return wr_fail(error, "'%.100s' is not a size such as 20x10 or 20, of 1x1 or more", text);
    }
    if (width > limit || height > limit) {
        return wr_fail(error, "%.100s is past the limit of %d cells a side", text, limit);
    }
    *size = (WrPoint){(int)width, (int)height};
    return true;
}
