/* A search that backtracks, straight over the pattern's text. */
#include "tiled/world/pattern.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_PATTERN = 256, DEEPEST = 1000 };

typedef struct {
    const char *pattern, *text;
    WrCapture *captures;
    int *steps, depth;
} Search;

/* A group that is being matched for the `count`th time, from `start`, inside `outer`. */
typedef struct Group {
    const char *open, *start;
    int count;
    const struct Group *outer;
} Group;

typedef struct {
    long least, most;
    bool lazy;
    const char *after;
} Repeat;

static const char *skip_choice(const char *at);

/* Past a character, a set or a group; or NULL if it is not closed. */
static const char *skip_atom(const char *at) {
    if (*at == '\\') return at[1] ? at + 2 : NULL;
    if (*at == '[') {
        at += at[1] == '^' ? 2 : 1;
        for (const char *first = at; *at && (*at != ']' || at == first);)
            at += 1 + (*at == '\\' && at[1]);
        return *at ? at + 1 : NULL;
    }
    if (*at != '(') return at + 1;
    do at = skip_choice(at + 1);
    while (at && *at == '|');
    return at && *at == ')' ? at + 1 : NULL;
}

/* To the `|` or `)` that ends one of a group's choices, or to the pattern's end. */
static const char *skip_choice(const char *at) {
    while (at && !strchr("|)", *at)) at = skip_atom(at);
    return at;
}

static Repeat read_repeat(const char *at) {
    Repeat repeat = {1, 1, false, at};
    if (*at && strchr("*+?", *at)) {
        repeat = (Repeat){*at == '+', *at == '?' ? 1 : LONG_MAX, false, at + 1};
    } else if (*at == '{' && at[1] >= '0' && at[1] <= '9') {
        char *end = NULL;
        long least = strtol(at + 1, &end, 10), most = least;
        if (*end == ',') most = *++end == '}' ? LONG_MAX : strtol(end, &end, 10);
        if (*end == '}') repeat = (Repeat){least, most, false, end + 1};
    }
    repeat.lazy = repeat.after != at && *repeat.after == '?';
    repeat.after += repeat.lazy;
    return repeat;
}

static bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static bool escape_fits(char escape, char c) {
    bool digit = c >= '0' && c <= '9', negated = escape < 'a';
    switch (is_letter(escape) ? escape | 0x20 : 0) {
    case 'd': return digit != negated;
    case 'w': return (digit || is_letter(c) || c == '_') != negated;
    case 's': return (c == ' ' || c == '\t') != negated;
    default: return c == escape;
    }
}

static bool atom_fits(const char *atom, char c) {
    if (*atom == '\\') return escape_fits(atom[1], c);
    if (*atom != '[') return *atom == '.' || *atom == c;
    bool negated = atom[1] == '^', found = false;
    for (const char *at = atom + 1 + negated, *end = skip_atom(atom) - 1; at < end; at++) {
        if (*at == '\\') {
            found |= escape_fits(*++at, c);
        } else if (at[1] == '-' && at + 2 < end) {
            found |= c >= at[0] && c <= at[2];
            at += 2;
        } else {
            found |= c == *at;
        }
    }
    return found != negated;
}

/* The number of groups that capture and open before `end`. */
static int captures_before(const char *pattern, const char *end) {
    int count = 0;
    for (const char *at = pattern; at < end; at = *at == '(' ? at + 1 : skip_atom(at))
        count += *at == '(' && at[1] != '?';
    return count;
}

static bool match(Search *search, const char *at, const char *text, const Group *group);

static bool match_choices(Search *search, const char *at, const char *text, const Group *group) {
    for (;; at++) {
        if (match(search, at, text, group)) return true;
        at = skip_choice(at);
        if (*at != '|') return false;
    }
}

/* An atom that has been matched `count` times, and all that follows it. */
static bool match_repeat(Search *search, const char *atom, int count, const char *text,
                         const Group *group) {
    if (search->depth == DEEPEST) *search->steps = 0;
    if (--*search->steps < 0) return false;
    search->depth++;
    Repeat repeat = read_repeat(skip_atom(atom));
    bool enough = count >= repeat.least;
    bool found = enough && repeat.lazy && match(search, repeat.after, text, group);
    if (!found && count < repeat.most && *atom == '(') {
        const Group inner = {atom, text, count + 1, group};
        found = match_choices(search, atom + (atom[1] == '?' ? 3 : 1), text, &inner);
    } else if (!found && count < repeat.most && *text && atom_fits(atom, *text)) {
        found = match_repeat(search, atom, count + 1, text + 1, group);
    }
    found = found || (enough && !repeat.lazy && match(search, repeat.after, text, group));
    search->depth--;
    return found;
}

static bool close_group(Search *search, const char *text, const Group *group) {
    WrCapture unused = {0}, *capture = &unused;
    if (group->open[1] != '?')
        capture = &search->captures[captures_before(search->pattern, group->open)];
    WrCapture before = *capture;
    *capture = (WrCapture){group->start, text};

    /* A group that matched nothing would do so for ever. */
    bool found = text == group->start
                     ? match(search, read_repeat(skip_atom(group->open)).after, text, group->outer)
                     : match_repeat(search, group->open, group->count, text, group->outer);
    if (!found) *capture = before;
    return found;
}

static bool match(Search *search, const char *at, const char *text, const Group *group) {
    for (; *at == '^' || *at == '$'; at++)
        if (*at == '^' ? text != search->text : *text != '\0') return false;
    if (!strchr("|)", *at)) return match_repeat(search, at, 0, text, group);
    return !group || close_group(search, text, group);
}

bool wr_pattern_check(const char *pattern, WrError *why) {
    if (strlen(pattern) > LONGEST_PATTERN)
        return wr_fail(why, "is over %d bytes long", LONGEST_PATTERN);
    const char *end = skip_choice(pattern);
    while (end && *end == '|') end = skip_choice(end + 1);
    if (!end || *end) return wr_fail(why, "has a bracket without its partner");
    for (const char *at = pattern; *at;) {
        bool word = at[0] == '\\' && (is_letter(at[1]) || (at[1] >= '0' && at[1] <= '9'));
        bool special = at[0] == '(' && at[1] == '?';
        if ((word && !strchr("dDwWsS", at[1])) || (special && at[2] != ':') || strchr("*+?", *at) ||
            strncmp(at, "[[:", 3) == 0)
            return wr_fail(why, "uses \"%.3s\", which is not supported", at);
        at = strchr("(|^$", *at) ? at + (special ? 3 : 1) : read_repeat(skip_atom(at)).after;
    }
    return captures_before(pattern, end) == WR_PATTERN_CAPTURES ||
           wr_fail(why, "must capture two numbers, x and y");
}

bool wr_pattern_find(const char *pattern, const char *text, WrCapture captures[WR_PATTERN_CAPTURES],
                     int *steps) {
    Search search = {pattern, text, captures, steps, 0};
    memset(captures, 0, sizeof *captures * WR_PATTERN_CAPTURES);
    for (const char *start = text; *start && *steps >= 0; start++)
        if (match_choices(&search, pattern, start, NULL)) return true;
    return false;
}
