/* The command line of `warren`. */
#ifndef CLI_PLAY_OPTIONS_H
#define CLI_PLAY_OPTIONS_H

#include "cli/maze_options.h"
#include "saves/daily.h"
#include "scenes/shared/launch.h"
#include "scenes/shared/mod_list.h"
#include "view/watch/lesson.h"

enum { MAX_ROOM_DIRS = 16, NOT_GIVEN = -1 };

typedef enum {
    START_TITLE,
    START_MAZE,
    START_DUNGEON,
    START_MINIMAP,
    START_WATCH,
    START_JOURNEY
} StartScene;

/* Paths that were not given are NULL. */
typedef struct {
    StartScene scene;
    Setup setups[GAME_KINDS];
    bool setup_given[GAME_KINDS]; /* by the options alone, so what was last used does not count */
    bool seed_given;
    const char *character; /* as typed: the content has yet to be read */
    Date daily;            /* empty if none is asked for */
    MazeOptions maze;      /* likewise */
    int level;             /* from 1; 0 if none is asked for */
    Syllabus syllabus;
    bool resume;
    Launch launch;

    const char *room_dirs[MAX_ROOM_DIRS];
    const char *mods[MOST_MODS];
    int room_dir_count, mod_count;
    const char *data_dir, *screenshot, *replay, *verify;

    int renderer, fullscreen; /* NOT_GIVEN leaves each to the settings */
    bool mute, report;
    bool content, profile; /* print it, and play nothing */
} PlayOptions;

/* Returns false when there is nothing more to do, with the exit status in `status`: after --help or
 * --version, or after saying what is wrong. */
bool play_options_parse(int argc, char **argv, PlayOptions *options, int *status);

/* Finds the explorer, the tier, the level and the mask, and returns an exit status. */
int play_options_resolve(PlayOptions *options, const Content *content, WrError *error);

#endif
