/* Reading the command line, and refusing at once whatever cannot be done. */
#include "cli/gen/request.h"

#include "cli/gen/formats.h"
#include "cli/options.h"

#include <warren/rng.h>
#include <warren/system.h>

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char *const format_names[FORMAT_COUNT + 1] = {"text", "json", "png",
                                                           "svg",  "tmx",  "stats"};

static const char usage[] =
    "Usage: warren-gen maze  [--algo NAME] [--size WxH] [--braid PERCENT] [OPTIONS]\n"
    "       warren-gen floor [--style NAME] [--depth D] [--rooms N] [OPTIONS]\n"
    "\n"
    "Makes mazes and dungeon floors. A seed gives the same one here and in the game.";

static const char examples[] = "Examples:\n"
                               "  warren-gen maze --algo wilson --size 30x20 --solve\n"
                               "  warren-gen maze --algo backtracker --count 10 -o puzzle.png\n"
                               "  warren-gen floor --style branch --count 1000 --format stats";

/* What was typed, beyond what goes straight into the request. */
typedef struct {
    const char *seed;
    bool format, maze_option, floor_option;
} Given;

static bool read_options(int argc, char **argv, Request *request, Given *given, int *status) {
    WgFloorDesc *floor = &request->floor;
    const Option options[] = {
        {.help = "For a maze:"},
        MAZE_OPTIONS(&request->maze, 0, &given->maze_option),
        {"solve", NULL, "show the shortest way", option_flag, &request->solve,
         .given = &given->maze_option},
        {.help = "For a floor:"},
        FLOOR_OPTIONS(&floor->style, &floor->depth, WG_MAX_DEPTH, &given->floor_option),
        {"rooms", "N", "the start and normal rooms (default: 3D+3 to 3D+5)", option_number,
         &floor->rooms, .low = 2, .high = WG_MAX_ROOMS, .given = &given->floor_option},
        {.help = "For both:"},
        {"seed", "SEED", "a number or any text (default: a fresh one, which is shown)", option_text,
         &given->seed},
        {"count", "N",
         "make N, from seeds SEED, SEED+1, ...; pictures and maps go to numbered files",
         option_number, &request->count, .low = 1, .high = INT_MAX},
        {"format", "FORMAT", "text (the default), json, png, svg, tmx (mazes only) or stats",
         option_choice, &request->format, .choices = format_names, .given = &given->format},
        {"output", "FILE", "write there; without --format, its ending picks the format",
         option_text, &request->path, .letter = 'o'},
    };
    CommandLine line = {PROGRAM, usage, examples, options, WR_COUNT(options)};
    return options_parse(&line, argc, argv, status);
}

static bool format_from_ending(Request *request, WrError *error) {
    const char *ending = path_ending(request->path);
    if (!*ending || wg_name_matches(ending, ".txt")) return true;
    for (Format format = 0; format < FORMAT_COUNT; format++) {
        request->format = format;
        if (wg_name_matches(ending + 1, format_names[format])) return true;
    }
    request->format = FORMAT_JSON;
    return wg_name_matches(ending, ".jsonl") ||
           wr_fail(error,
                   "-o: the ending of '%.300s' is not .txt, .json, .png, .svg or .tmx; give "
                   "--format",
                   request->path);
}

static bool check(Request *request, const Given *given, WrError *error) {
    bool maze = request->subject == SUBJECT_MAZE;
    if (maze && given->floor_option) {
        return wr_fail(error, "--style, --depth and --rooms are for a floor, not a maze");
    }
    if (!maze && given->maze_option) {
        return wr_fail(error,
                       "--algo, --size, --braid, --ends and --solve are for a maze, not a floor");
    }
    if (maze && !wg_maze_check(&request->maze, error)) {
        return wr_fail(error, "--size: %s", error->message);
    }
    if (request->path && strcmp(request->path, "-") == 0) request->path = NULL;
    if (request->path && !given->format && !format_from_ending(request, error)) return false;

    const char *format = format_names[request->format];
    if (!maze && request->format == FORMAT_TMX) {
        return wr_fail(error,
                       "--format: tmx is for mazes; a floor is text, json, png, svg or stats");
    }
    if (request->format == FORMAT_TMX && !maze_fits_tmx(&request->maze, error)) {
        return wr_fail(error, "--size: %s", error->message);
    }
    if (!request->path && request->count > 1 && format_is_picture(request->format)) {
        return wr_fail(error, "--count: each %s needs a file of its own; give -o FILE.%s", format,
                       format);
    }
    if (!request->path && request->format == FORMAT_PNG && wr_is_terminal(stdout)) {
        return wr_fail(error, "--format: a png cannot go to a terminal; give -o FILE.png");
    }
    return true;
}

bool request_parse(int argc, char **argv, Request *request, int *status) {
    *request = (Request){.count = 1};
    const char *command = argc > 1 && argv[1][0] != '-' ? argv[1] : NULL;
    if (command && wg_name_matches(command, "floor")) {
        request->subject = SUBJECT_FLOOR;
    } else if (command && !wg_name_matches(command, "maze")) {
        *status = options_complain(PROGRAM, "unknown command '%s': it is maze or floor", command);
        return false;
    }
    Given given = {0};
    int skipped = command ? 1 : 0;
    if (!read_options(argc - skipped, argv + skipped, request, &given, status)) return false;

    WrError error = {"say first what to make: maze or floor"};
    if (!command || !check(request, &given, &error)) {
        *status = options_complain(PROGRAM, "%s", error.message);
        return false;
    }
    bool fresh = !given.seed || given.seed[strspn(given.seed, " \t")] == '\0';
    request->seed = fresh ? wr_seed_fresh() : wr_seed_from_text(given.seed);
    if (fresh) fprintf(stderr, "seed: %" PRIu64 "\n", request->seed);
    return true;
}
