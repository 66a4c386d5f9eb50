/* Reading the command line, and refusing at once whatever cannot be done. */
#include "cli/gen/request.h"

#include "cli/gen/formats.h"
#include "cli/maze_options.h"

#include <warren/name.h>
#include <warren/rng.h>
#include <warren/system.h>

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PUZZLES = 1000, MAX_PUZZLE_SIDE = 300 };

static const char *const subject_names[] = {"maze", "floor", "sheet", NULL};
static const char *const format_names[FORMAT_COUNT + 1] = {"text", "json", "png",
                                                           "svg",  "tmx",  "stats"};

static const char usage[] =
    "Usage: warren-gen maze  [--algo NAME] [--size WxH] [--grid NAME] [OPTIONS]\n"
    "       warren-gen sheet [the options of maze] [--per-page N] -o FILE.pdf\n"
    "       warren-gen floor [--style NAME] [--depth D] [--keys N] [OPTIONS]\n"
    "\n"
    "Makes mazes and dungeon floors. A seed gives the same one here and in the game.";

static const char examples[] =
    "Examples:\n"
    "  warren-gen maze --algo wilson --size 30x20 --solve\n"
    "  warren-gen maze --grid polar --size 10 -o round.png\n"
    "  warren-gen maze --algo all --size 50 --count 20 --format stats\n"
    "  warren-gen sheet --grid hex --count 8 --per-page 4 --answers -o class.pdf\n"
    "  warren-gen floor --style bsp --depth 3 --keys 3";

/* What was typed, beyond what goes straight into the request. */
typedef struct {
    MazeOptions maze;
    bool format, count, maze_option, floor_option, sheet_option;
} Given;

static bool option_per_page(const Option *option, const char *text, WrError *error) {
    static const char *const counts[] = {"1", "2", "4", "6", NULL};
    int index;
    if (!option_choice(&(Option){.field = &index, .choices = counts}, text, error)) return false;
    *(int *)option->field = counts[index][0] - '0';
    return true;
}

static bool read_options(int argc, char **argv, Request *request, Given *given, int *status) {
    static const char *const papers[] = {[PAPER_A4] = "a4", [PAPER_LETTER] = "letter", NULL};
    WgFloorDesc *floor = &request->floor;
    const Option options[] = {
        {.help = "For a maze:"},
        MAZE_OPTIONS(&given->maze, &given->maze_option),
        SHAPE_OPTIONS(&given->maze, &given->maze_option),
        {"solve", NULL, "show the shortest way", option_flag, &request->solve,
         .given = &given->maze_option},
        {.help = "For a sheet of mazes to print:"},
        {"per-page", "N", "1 (the default), 2, 4 or 6; without --count, one page is filled",
         option_per_page, &request->per_page, .given = &given->sheet_option},
        {"answers", NULL, "add pages of answers", option_flag, &request->solve,
         .given = &given->sheet_option},
        {"paper", "SIZE", "a4 (the default) or letter", option_choice, &request->paper,
         .choices = papers, .given = &given->sheet_option},
        {.help = "For a floor:"},
        FLOOR_OPTIONS(&floor->style, &floor->depth, WG_MAX_DEPTH, &given->floor_option),
        {"rooms", "N", "the start and normal rooms (default: 3D+3 to 3D+5)", option_number,
         &floor->rooms, .low = 2, .high = WG_MAX_ROOMS, .given = &given->floor_option},
        {"keys", "N", "up to 8 keys and locks, in order; they need 3N+3 rooms", option_number,
         &floor->keys, .low = 0, .high = WG_MAX_KEYS, .given = &given->floor_option},
        {.help = "For all:"},
        {"seed", "SEED", "a number or any text (default: a fresh one, which is shown)", option_text,
         &request->typed_seed},
        {"count", "N",
         "make N, from seeds SEED, SEED+1, ...; pictures and maps go to numbered files",
         option_number, &request->count, .low = 1, .high = INT_MAX, .given = &given->count},
        {"format", "FORMAT",
         "text (the default), json, png, svg, tmx (mazes only) or stats, which with --algo all is "
         "a "
         "table; text and tmx need a square grid without weaving",
         option_choice, &request->format, .choices = format_names, .given = &given->format},
        {"output", "FILE", "write there; without --format, its ending picks the format",
         option_text, &request->path, .letter = 'o'},
    };
    CommandLine line = {PROGRAM, usage, examples, options, WR_COUNT(options)};
    return options_parse(&line, argc, argv, status);
}

static bool check_subject(const Request *request, const Given *given, WrError *error) {
    const char *subject = subject_names[request->subject];
    if (request->subject != SUBJECT_FLOOR && given->floor_option) {
        return wr_fail(error, "--style, --depth, --rooms and --keys are for a floor, not a %s",
                       subject);
    }
    if (request->subject == SUBJECT_FLOOR && given->maze_option) {
        return wr_fail(error,
                       "--algo, --size, --braid, --ends, --grid, --mask, --weave, --pick and "
                       "--solve are for a maze, not a floor");
    }
    return request->subject == SUBJECT_SHEET || !given->sheet_option ||
           wr_fail(error, "--per-page, --answers and --paper are for a sheet, not a %s", subject);
}

static bool format_from_ending(Request *request, WrError *error) {
    const char *ending = path_ending(request->path);
    if (!*ending || wr_name_matches(ending, ".txt")) return true;
    for (Format format = 0; format < FORMAT_COUNT; format++) {
        request->format = format;
        if (wr_name_matches(ending + 1, format_names[format])) return true;
    }
    request->format = FORMAT_JSON;
    return wr_name_matches(ending, ".jsonl") ||
           wr_fail(error, "-o: the ending of '%.300s' is not .txt, .json, .png, .svg or .tmx; %s",
                   request->path,
                   wr_name_matches(ending, ".pdf") ? "`" PROGRAM " sheet` makes a PDF"
                                                   : "give --format");
}

static bool check_output(Request *request, const Given *given, WrError *error) {
    if (request->all && !given->format) request->format = FORMAT_STATS;
    if (request->path && !given->format && !format_from_ending(request, error)) return false;
    const char *format = format_names[request->format];
    if (!request->path && request->count > 1 && format_is_picture(request->format)) {
        return wr_fail(error, "--count: each %s needs a file of its own; give -o FILE.%s", format,
                       format);
    }
    return request->path || request->format != FORMAT_PNG || !wr_is_terminal(stdout) ||
           wr_fail(error, "--format: a png cannot go to a terminal; give -o FILE.png");
}

static bool check_maze(const Request *request, WrError *error) {
    const WgMazeDesc *maze = &request->maze;
    if (request->all && request->format != FORMAT_STATS) {
        return wr_fail(error, "--algo: all is for --format stats");
    }
    bool tiles = request->format == FORMAT_TEXT || request->format == FORMAT_TMX;
    if (tiles && (maze->grid != WG_SQUARE || maze->weave)) {
        return wr_fail(error,
                       "--format: %s cannot show a %s maze; give -o FILE.png or FILE.svg, or "
                       "--format json or stats",
                       format_names[request->format],
                       maze->weave ? "woven" : wg_grid_info(maze->grid)->name);
    }
    return request->format != FORMAT_TMX || maze_fits_tmx(maze, error) ||
           wr_fail(error, "--size: %s", error->message);
}

static bool check_floor(const Request *request, WrError *error) {
    if (request->format == FORMAT_TMX) {
        return wr_fail(error,
                       "--format: tmx is for mazes; a floor is text, json, png, svg or stats");
    }
    return wg_floor_check(&request->floor, error) ||
           wr_fail(error, "--keys: %s; give more with --rooms or --depth", error->message);
}

/* A puzzle's ends need openings, so the farthest are looked for on the border. */
static bool check_sheet(Request *request, const Given *given, bool to_output, WrError *error) {
    if (!given->count) request->count = request->per_page;
    if (wg_maze_with_defaults(request->maze).ends == WG_ENDS_FARTHEST) {
        request->maze.ends = WG_ENDS_BORDER;
    }
    if (given->format) return wr_fail(error, "--format: a sheet is always a PDF");
    if (request->all) return wr_fail(error, "--algo: all is for a maze's --format stats");
    if (request->count > MAX_PUZZLES) {
        return wr_fail(error, "--count: the limit for a sheet is %d puzzles", MAX_PUZZLES);
    }
    if (!request->path && (!to_output || wr_is_terminal(stdout))) {
        return wr_fail(error, "a sheet needs a file: give -o FILE.pdf");
    }
    const char *ending = request->path ? path_ending(request->path) : "";
    return !*ending || wr_name_matches(ending, ".pdf") ||
           wr_fail(error, "-o: a sheet is a PDF, and the ending of '%.300s' is not .pdf",
                   request->path);
}

/* Returns an exit status. */
static int check(Request *request, Given *given, WrError *error) {
    if (!check_subject(request, given, error)) return EXIT_USAGE;
    int status = maze_options_finish(&given->maze, error);
    request->mask = given->maze.mask;
    request->all = given->maze.all;
    request->shaped = wg_maze_is_shaped(&request->maze) || given->maze.has_weave;
    if (status != EXIT_SUCCESS) return status;

    bool to_output = request->path && strcmp(request->path, "-") == 0, good;
    if (to_output) request->path = NULL;
    if (request->subject == SUBJECT_SHEET) {
        good = check_sheet(request, given, to_output, error);
    } else {
        good = check_output(request, given, error) &&
               (request->subject == SUBJECT_MAZE ? check_maze : check_floor)(request, error);
    }
    return good ? EXIT_SUCCESS : EXIT_USAGE;
}

bool request_parse(int argc, char **argv, Request *request, int *status) {
    *request = (Request){.count = 1, .per_page = 1};
    const char *command = argc > 1 && argv[1][0] != '-' ? argv[1] : NULL;
    WrError error;
    Option subject = {.field = &request->subject, .choices = subject_names};
    if (command && !option_choice(&subject, command, &error)) {
        *status = options_complain(PROGRAM, "unknown command: %s", error.message);
        return false;
    }
    Given given = {.maze = {&request->maze, .may_be_all = true}};
    if (request->subject == SUBJECT_SHEET) given.maze.max_side = MAX_PUZZLE_SIDE;
    int skipped = command ? 1 : 0;
    if (!read_options(argc - skipped, argv + skipped, request, &given, status)) return false;

    wr_fail(&error, "say first what to make: maze, sheet or floor");
    *status = command ? check(request, &given, &error) : EXIT_USAGE;
    if (*status == EXIT_USAGE) options_complain(PROGRAM, "%s", error.message);
    if (*status == EXIT_FAILURE) fprintf(stderr, PROGRAM ": %s\n", error.message);
    if (*status != EXIT_SUCCESS) return false;

    const char *typed = request->typed_seed;
    if (typed && typed[strspn(typed, " \t")] == '\0') request->typed_seed = typed = NULL;
    request->seed = typed ? wr_seed_from_text(typed) : wr_seed_fresh();
    if (!typed) fprintf(stderr, "seed: %" PRIu64 "\n", request->seed);
    return true;
}
