/* Where the game's files are. */
#ifndef CLI_PLAY_FOLDERS_H
#define CLI_PLAY_FOLDERS_H

#include <warren/base.h>

typedef struct {
    char text[4096];
} FolderPath;

/* $WARREN_ASSETS if it is set. Otherwise they are found from the program's own place, so the
 * working directory does not matter and an installation can be moved. */
bool folders_find_assets(FolderPath *folder, WrError *error);

#endif
