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
} Program;

/* Loads the rooms, the stored data and the first scene, and opens the app. Whatever the result,
 * call program_close. */
bool program_open(Program *program, WrError *error);

/* Does what the options ask for on exit, saves, and frees everything. */
bool program_close(Program *program, WrError *error);

/* --verify, which needs neither of the above. Prints the verdict on a replay that matches. */
bool program_verify(Program *program, WrError *error);

#endif
