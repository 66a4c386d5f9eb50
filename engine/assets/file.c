/* Whole files, through SDL, which knows how to open a UTF-8 path on Windows. */
#include "assets/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { FIRST_CAPACITY = 16 * 1024 };

/* SDL's own messages seldom give the cause. */
static const char *cause(void) {
    return errno ? strerror(errno) : SDL_GetError();
}

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* Reads to the end, as a pipe cannot tell its size. The caller frees `*data`, whatever happens. */
static bool read_all(SDL_RWops *file, size_t limit, char **data, size_t *size, WrError *why) {
    Sint64 claimed = SDL_RWsize(file);
    bool fits = claimed < 0 || (uint64_t)claimed <= limit;
    for (size_t capacity = FIRST_CAPACITY; fits; capacity *= 2) {
        char *larger = realloc(*data, capacity + 1);
        if (!larger) return wr_fail(why, "out of memory");
        *data = larger;
        errno = 0;
        *size += SDL_RWread(file, *data + *size, 1, capacity - *size);
        (*data)[*size] = '\0';
        if (errno == EIO) return wr_fail(why, "%s", cause());
        fits = *size <= limit;
        if (fits && *size < capacity) return true;
    }
    return wr_fail(why, "it is larger than %zu bytes", limit);
}

SDL_RWops *wr_file_open(const char *path, WrError *error) {
    if (is_folder(path)) {
        wr_fail(error, "cannot read %s: it is a folder", path);
        return NULL;
    }
    errno = 0;
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (!file) wr_fail(error, "cannot read %s: %s", path, cause());
    return file;
}

void *wr_file_read(const char *path, size_t limit, size_t *size, WrError *error) {
    SDL_RWops *file = wr_file_open(path, error);
    if (!file) return NULL;
    char *data = NULL;
    size_t length = 0;
    WrError why;
    bool whole = read_all(file, limit, &data, &length, &why);
    SDL_RWclose(file);
    if (!whole) {
        free(data);
        wr_fail(error, "cannot read %s: %s", path, why.message);
        return NULL;
    }
    if (size) *size = length;
    return data;
}

bool wr_file_write(const char *path, const void *data, size_t size, WrError *error) {
    errno = 0;
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    if (!file) return wr_fail(error, "cannot write %s: %s", path, cause());

    /* Writes are buffered, so a full disk may show only at the close. */
    errno = 0;
    bool written = size == 0 || SDL_RWwrite(file, data, 1, size) == size;
    bool closed = SDL_RWclose(file) == 0;
    return (written && closed) || wr_fail(error, "cannot write %s: %s", path, cause());
}
