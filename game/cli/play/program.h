/* The game from start to end, in parts, so that a test can stand between its frames. */
#ifndef CLI_PLAY_PROGRAM_H
#define CLI_PLAY_PROGRAM_H

#include "cli/play/folders.h"
#include "cli/play/options.h"
#include "scenes/shared/shell.h"

/* Zero it, then set `options`. */
typedef struct {
    Shell shell; /* first, so that the app's user data is the Program too */
    PlayOptions options;
    FolderPath assets;
    WrApp *app;
    bool misused; /* the failure is wrong usage, which only the content could show */
} Program;

/* Loads the rooms, the stored data and the first scene, and opens the app. Whatever the result,
 * call program_close. */
bool program_open(Program *program, WrError *error);

/* Does what the options ask for on exit, saves, and frees everything. */
bool program_close(Program *program, WrError *error);

/* --content, --profile and --verify, each from start to end. */
bool program_check_content(Program *program, WrError *error);
bool program_print_profile(Program *program, WrError *error);
bool program_verify(Program *program, WrError *error);

#endif
