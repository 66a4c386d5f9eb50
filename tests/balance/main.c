/* Lets the autoplayer play many seeds with everything unlocked, and prints how it went.
 *
 *     balance [--seeds N] [--first SEED] [--style NAME] [--character NAME] [--weapon NAME]
 *             [--players N] [--tier N] [--depth D] [--minutes M] [--mod DIR] [--unchecked]
 *             [--targets]
 *
 * It fails on a stall or a broken invariant. --minutes cuts each run short, and --unchecked leaves
 * out the invariants. --targets plays the seeds again for two players, for each tier and for each
 * weapon, prints the game's targets, and fails if one is missed. */
#include "content/room_files.h"
#include "figures.h"
#include "shipped.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { QUICK_SEEDS = 2, QUICK_MINUTES = 5 };

typedef struct {
    Trial trial;
    int first;
    const char *character, *weapon, *mod;
    bool targets;
} Options;

static bool parse_number(const char *text, int *number) {
    char *end;
    long value = strtol(text, &end, 10);
    *number = (int)value;
    return *text && !*end && value >= 0 && value <= INT32_MAX / MINUTE;
}

static bool parse_value(const char *name, const char *value, Options *options) {
    Trial *trial = &options->trial;
    const struct {
        const char *name;
        int *number;
        const char **text;
    } all[] = {
        {"--seeds", &trial->seeds},
        {"--first", &options->first},
        {"--players", &trial->setup.players},
        {"--tier", &trial->setup.tier},
        {"--depth", &trial->setup.depth},
        {"--minutes", &trial->minutes},
        {"--character", NULL, &options->character},
        {"--weapon", NULL, &options->weapon},
        {"--mod", NULL, &options->mod},
    };
    for (int i = 0; i < WR_COUNT(all); i++) {
        if (strcmp(name, all[i].name) != 0) continue;
        if (all[i].text) *all[i].text = value;
        return all[i].text || parse_number(value, all[i].number);
    }
    return strcmp(name, "--style") == 0 && wg_style_find(value, &trial->setup.style);
}

static bool parse(int count, char **words, Options *options, WrError *error) {
    for (int i = 1; i < count; i++) {
        if (strcmp(words[i], "--targets") == 0)
            options->targets = true;
        else if (strcmp(words[i], "--unchecked") == 0)
            options->trial.unchecked = true;
        else if (i + 1 < count && parse_value(words[i], words[i + 1], options))
            i++;
        else
            return wr_fail(error, "%s is unknown, or lacks a good value", words[i]);
    }
    return true;
}

static void give_up(void *user, const char *message) {
    (void)user;
    fprintf(stderr, "balance: %s\n", message);
    exit(2);
}

static Content *load(Options *options) {
    WrError error;
    ContentDesc desc = {shipped_assets(), &options->mod, options->mod != NULL, .report = give_up};
    Content *content = content_load(&desc, &error);
    if (!content || !content_load_rooms(content, &(RoomFolders){.report = give_up}, &error))
        give_up(NULL, error.message);

    Trial *trial = &options->trial;
    const Blurb *character = content_match(content, ENTRY_CHARACTER, options->character);
    if (options->weapon) trial->weapon = content_match(content, ENTRY_WEAPON, options->weapon);
    if (!character || (options->weapon && !trial->weapon))
        give_up(NULL, "there is no such character or weapon");
    snprintf(trial->setup.character, sizeof trial->setup.character, "%s",
             character ? character->name : "");
    trial->content = content;
    return content;
}

int main(int count, char **words) {
    Options options = {{.setup = setup_default(GAME_DUNGEON), .seeds = 100}, 1, "wick"};
    Trial *trial = &options.trial;
    WrError error;
    if (!parse(count, words, &options, &error)) give_up(NULL, error.message);
    if (getenv("WARREN_QUICK")) {
        trial->seeds = wr_min(trial->seeds, QUICK_SEEDS);
        trial->minutes = QUICK_MINUTES;
    }
    trial->setup.seed = (uint64_t)options.first;
    trial->setup.unlocks.all = true;
    Content *content = load(&options);
    bool good;
    if (options.targets) {
        good = targets_measure(trial);
    } else {
        Figures figures = figures_play(trial);
        figures_print(&figures);
        good = figures.failures == 0;
    }
    content_free(content);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
