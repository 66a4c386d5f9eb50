#include "assets/file.h"

#include <errno.h>
#include <string.h>

SDL_RWops *wr_file_open(const char *path, WrError *error) {
    if (wr_file_info(path).folder) {
        wr_fail(error, "cannot read %s: it is a folder", path);
        return NULL;
    }
    errno = 0;
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (!file) wr_fail(error, "cannot read %s: %s", path, errno ? strerror(errno) : SDL_GetError());
    return file;
}
