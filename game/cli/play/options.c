#include "cli/play/options.h"

#include "cli/maze_options.h"
#include "cli/play/lessons.h"
#include "content/content.h"
#include "scenes/maze/levels.h"
#include "sim/maze/plan.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <warren/file.h>

/* What the table reads that PlayOptions holds in another form. */
typedef struct {
    const char *seed;
    int players;
    bool scene, maze, floor, solver, compare, keys, fullscreen, windowed;
} Given;

static bool option_room_dir(const Option *option, const char *text, WrError *error) {
    PlayOptions *options = option->field;
    if (options->room_dir_count == MAX_ROOM_DIRS)
        return wr_fail(error, "the limit is %d folders", MAX_ROOM_DIRS);
    Option next = {.field = &options->room_dirs[options->room_dir_count++]};
    return option_text(&next, text, error);
}

static bool option_mod(const Option *option, const char *text, WrError *error) {
    PlayOptions *options = option->field;
    if (options->mod_count == MOST_MODS) return wr_fail(error, "the limit is %d mods", MOST_MODS);
    Option next = {.field = &options->mods[options->mod_count++]};
    return option_text(&next, text, error);
}

static bool option_date(const Option *option, const char *text, WrError *error) {
    return date_parse(text, option->field) ||
           wr_fail(error, "\"%s\" is not a date: give today, or one such as 2026-12-25", text);
}

static const char *const scenes[] = {"title", "maze",    "dungeon", "minimap",
                                     "watch", "journey", NULL};
static const char *const renderers[] = {"auto", "gpu", "software", NULL};
static const char usage[] =
    "Usage: warren [OPTION]...\nMazes, and a dungeon five floors deep. With no "
    "options, opens the title menu.";
static const char footer[] =
    "With --headless, --autoplay, --ticks, --replay or --content, stored data is\n"
    "used only if --data-dir is given.";

static bool read_options(int argc, char **argv, PlayOptions *out, Given *given, int *status) {
    Setup *maze = &out->setups[GAME_MAZE], *run = &out->setups[GAME_DUNGEON];
    Launch *launch = &out->launch;
    /* clang-format off */
    const Option options[] = {
        {.help = "What to play"},
        {"scene", "NAME", "start in title, maze, dungeon, minimap, watch or journey",
         option_choice, &out->scene, .choices = scenes, .given = &given->scene},
        {"seed", "SEED", "a number or any text (default: a fresh one)", option_text, &given->seed},
        {"players", "N", "1 or 2; with --autoplay, it takes every seat",
         option_number, &given->players, .low = 1, .high = MOST_PLAYERS},
        {"continue", NULL, "resume the game that was saved last", option_flag, &out->resume},
        {"replay", "FILE", "watch a replay", option_text, &out->replay},
        {.help = "The maze"},
        {"level", "N", "that level of the journey, from 1",
         option_number, &out->level, .low = 1, .high = MOST_LEVELS},
        MAZE_OPTIONS(&out->maze, &given->maze),
        SHAPE_OPTIONS(&out->maze, &given->maze),
        {"fog", NULL, "see only what the lantern lights",
         option_flag, &maze->fog, .given = &given->maze},
        LESSON_OPTIONS(&out->syllabus, given),
        {.help = "The dungeon"},
        FLOOR_OPTIONS(&run->style, &run->depth, LAST_DEPTH, &given->floor),
        {"character", "NAME", "the explorer; a locked one makes it a practice run",
         option_text, &out->character, .given = &given->floor},
        {"tier", "N", "the difficulty, from 0; a locked one makes it a practice run",
         option_number, &run->tier, .low = 0, .high = INT32_MAX, .given = &given->floor},
        {"daily", "DATE", "that day's run: today (UTC), or as 2026-12-25", option_date, &out->daily},
        {"mod", "DIR", "a folder of content, art, sound, rooms or levels, over the shipped; "
         "may be repeated", option_mod, out},
        {"room-dir", "DIR", "more room files, beside the shipped ones; may be repeated",
         option_room_dir, out},
        {.help = "Window, sound and data"},
        {"renderer", "NAME", "auto, gpu or software",
         option_choice, &out->renderer, .choices = renderers},
        {"fullscreen", NULL, "fill the screen", option_flag, &given->fullscreen},
        {"windowed", NULL, "play in a window", option_flag, &given->windowed},
        {"mute", NULL, "make no sound", option_flag, &out->mute},
        {"data-dir", "DIR", "where saves, settings and replays live", option_text, &out->data_dir},
        {.help = "For scripts"},
        {"autoplay", NULL, "let the autoplayer play", option_flag, &launch->autoplay},
        {"headless", NULL, "no window, sound or waiting; ends when the game is won or lost",
         option_flag, &launch->headless},
        {"ticks", "N", "quit after N ticks of 1/60 s",
         option_number, &launch->ticks, .low = 0, .high = INT32_MAX},
        {"screenshot", "FILE.png", "save the last frame on exit", option_text, &out->screenshot},
        {"record", "FILE", "write a replay of the last game played", option_text, &launch->record},
        {"verify", "FILE", "simulate a replay again, and name the first tick that differs",
         option_text, &out->verify},
        {"report", NULL, "on exit, print one line of JSON", option_flag, &out->report},
        {"content", NULL, "check all content, and print it as one line of JSON",
         option_flag, &out->content},
        {"profile", NULL, "print the profile as one line of JSON", option_flag, &out->profile},
    };
    /* clang-format on */
    CommandLine line = {"warren", usage, footer, options, WR_COUNT(options)};
    return options_parse(&line, argc, argv, status);
}

/* The first thing wrong with the options taken together, or NULL. */
static const char *conflict(const PlayOptions *options, const Given *given) {
    const Launch *launch = &options->launch;
    bool in_game = options->scene == START_MAZE || options->scene == START_DUNGEON;
    bool daily = options->daily.text[0], listing = options->content || options->profile;
    bool describes_game = daily || given->seed || given->players || given->maze || given->floor ||
                          options->level || given->solver || given->compare || given->keys;
    bool recorded = options->replay || options->verify;
    bool ends = launch->ticks != NO_TICK_LIMIT || recorded || listing ||
                (launch->autoplay && (in_game || options->resume));
    const struct {
        bool wrong;
        const char *message;
    } rules[] = {
        {given->fullscreen && given->windowed, "--fullscreen and --windowed exclude each other"},
        {options->level && (given->maze || options->scene != START_MAZE),
         "--level is a maze of its own, so its scene and options cannot be chosen"},
        {given->solver && given->compare, "--solver and --compare exclude each other"},
        {(given->solver || given->compare) && options->scene != START_WATCH,
         "--solver and --compare are for --scene watch"},
        {given->keys && options->scene != START_MINIMAP && options->syllabus.topic != TOPIC_FLOOR,
         "--keys is for --scene minimap, or for --scene watch with no maze's options"},
        {options->content && options->profile, "--content and --profile exclude each other"},
        {listing && (describes_game || recorded || given->scene || options->resume ||
                     launch->record || options->screenshot || options->report),
         "--content and --profile print one line and play nothing, so a game's options do not "
         "apply"},
        {daily && (given->seed || given->floor || options->scene != START_DUNGEON),
         "--daily is the same run for everyone, so its scene, seed, explorer, tier and floors "
         "cannot be chosen"},
        {options->resume + (options->replay != NULL) + (options->verify != NULL) > 1,
         "--continue, --replay and --verify exclude each other"},
        {options->resume && (describes_game || (given->scene && !in_game)),
         "--continue resumes a saved game, so its seed and options cannot be chosen"},
        {recorded && (describes_game || given->scene || launch->autoplay || launch->record),
         "--replay and --verify take the whole game from their file, so --scene, --seed, "
         "--autoplay, --record and a game's options do not apply"},
        {options->verify && options->screenshot,
         "--verify draws nothing: use --screenshot with --replay"},
        {options->verify && launch->ticks != NO_TICK_LIMIT,
         "--verify checks the whole replay: use --ticks with --replay"},
        {options->resume && launch->unattended && !options->data_dir,
         "--continue needs --data-dir here: --headless, --autoplay and --ticks leave your own "
         "saves alone"},
        {launch->headless && launch->record && !in_game && !options->resume,
         "--record needs a game: give --scene maze or --scene dungeon"},
        {launch->headless && !ends,
         "--headless would never end: add --ticks N, or --autoplay with a maze or a dungeon"},
    };
    for (int i = 0; i < WR_COUNT(rules); i++)
        if (rules[i].wrong) return rules[i].message;
    return NULL;
}

/* Some options say what scene they are for. What is watched is a floor if only a floor is
 * described. */
static void find_scene(PlayOptions *options, const Given *given) {
    bool lesson = given->solver || given->compare;
    if (!given->scene && options->daily.text[0]) options->scene = START_DUNGEON;
    if (!given->scene && options->level) options->scene = START_MAZE;
    if (!given->scene && given->keys) options->scene = START_MINIMAP;
    if (!given->scene && lesson) options->scene = START_WATCH;
    if (options->scene == START_WATCH && !lesson && !given->maze && (given->floor || given->keys))
        options->syllabus.topic = TOPIC_FLOOR;
}

bool play_options_parse(int argc, char **argv, PlayOptions *options, int *status) {
    *options = (PlayOptions){
        .setups = {setup_default(GAME_MAZE), setup_default(GAME_DUNGEON)},
        .launch.ticks = NO_TICK_LIMIT,
        .renderer = NOT_GIVEN,
        .fullscreen = NOT_GIVEN,
    };
    options->setups[GAME_MAZE].maze = (WgMazeDesc){0}; /* a mask may give the size */
    options->maze = (MazeOptions){&options->setups[GAME_MAZE].maze, .max_side = MAZE_MAX_SIDE};
    Given given = {0};
    if (!read_options(argc, argv, options, &given, status)) return false;

    Launch *launch = &options->launch;
    launch->unseen = launch->headless && !options->screenshot;
    find_scene(options, &given);
    launch->unattended = options->content || launch->headless || launch->autoplay ||
                         launch->ticks != NO_TICK_LIMIT || options->replay;
    if (given.fullscreen || given.windowed) options->fullscreen = given.fullscreen;
    options->setup_given[GAME_MAZE] = given.maze || options->scene == START_WATCH ||
                                      (options->scene == START_MAZE && !options->level);
    options->setup_given[GAME_DUNGEON] =
        given.floor || options->scene == START_DUNGEON || options->scene == START_MINIMAP;
    options->seed_given = given.seed != NULL;
    for (int kind = 0; given.seed && kind < GAME_KINDS; kind++)
        setup_set_seed(&options->setups[kind], given.seed);

    for (int kind = 0; given.players && kind < GAME_KINDS; kind++)
        options->setups[kind].players = given.players;

    const char *wrong = conflict(options, &given);
    if (wrong) *status = options_complain("warren", "%s", wrong);
    return !wrong;
}

static bool find_explorer(PlayOptions *options, const Content *content, WrError *error) {
    Setup *run = &options->setups[GAME_DUNGEON];
    int tiers = content_count(content, ENTRY_TIER);
    if (run->tier > tiers)
        return wr_fail(error, "--tier: %d is not from 0 to %d", run->tier, tiers);
    if (!options->character) return true;
    const Blurb *explorer = content_match(content, ENTRY_CHARACTER, options->character);
    if (explorer) {
        snprintf(run->character, sizeof run->character, "%s", explorer->name);
        return true;
    }
    char names[256] = "";
    for (int i = 0; i < content_count(content, ENTRY_CHARACTER); i++) {
        explorer = content_at(content, ENTRY_CHARACTER, i);
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s%s", i ? ", " : "", explorer->name);
    }
    return wr_fail(error, "--character: \"%s\" is not one of %s", options->character, names);
}

/* A mask that is no file may be one of the content's, by name. */
static int finish_maze(PlayOptions *options, const Content *content, WrError *error) {
    Setup *setup = &options->setups[GAME_MAZE];
    MazeOptions maze = options->maze;
    maze.desc = &setup->maze;
    ContentPath path;
    bool named = maze.mask_path && !wr_file_info(maze.mask_path).exists &&
                 !strpbrk(maze.mask_path, "/\\.") && mask_find(content, maze.mask_path, &path);
    if (named) maze.mask_path = path.text;
    maze.mask_unscaled = named;
    int status = maze_options_finish(&maze, error);
    setup->maze.mask = NULL;
    if (status == EXIT_SUCCESS && maze.mask &&
        !maze_set_mask(setup, maze.mask, named ? options->maze.mask_path : "your own", error)) {
        wr_fail(error, "--mask: %s: %s", maze.mask_path, error->message);
        status = EXIT_FAILURE;
    }
    free(maze.mask);
    WrPoint size = setup_maze_cells(setup);
    setup->maze.width = size.x;
    setup->maze.height = size.y;
    return status;
}

int play_options_resolve(PlayOptions *options, const Content *content, WrError *error) {
    if (options->level > content->journey.count) {
        wr_fail(error, "--level: %d is not from 1 to %d", options->level, content->journey.count);
        return EXIT_USAGE;
    }
    return find_explorer(options, content, error) ? finish_maze(options, content, error)
                                                  : EXIT_USAGE;
}
