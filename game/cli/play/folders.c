#include "cli/play/folders.h"

#include <warren/file.h>

#include <SDL.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool join(FolderPath *folder, const char *start, const char *end, WrError *error) {
    return snprintf(folder->text, sizeof folder->text, "%s%s", start, end) <
               (int)sizeof folder->text ||
           wr_fail(error, "the path is too long: %s", start);
}

/* In a build folder, a file beside the program says where the sources' assets are. */
static bool follow_pointer(FolderPath *folder, const char *program_folder) {
    if (!join(folder, program_folder, "warren-assets.txt", NULL)) return false;
    char *path = wr_file_read(folder->text, sizeof folder->text, NULL, NULL);
    if (!path) return false;
    path[strcspn(path, "\r\n")] = '\0';
    bool found = join(folder, path, "", NULL);
    free(path);
    return found;
}

bool folders_find_assets(FolderPath *folder, WrError *error) {
    const char *chosen = getenv("WARREN_ASSETS");
    if (chosen && chosen[0]) return join(folder, chosen, "", error);

    char *base = SDL_GetBasePath();
    if (!base) return wr_fail(error, "cannot find the assets; set WARREN_ASSETS to their folder");
    bool found = follow_pointer(folder, base) || join(folder, base, INSTALLED_ASSETS, error);
    SDL_free(base);
    return found;
}
