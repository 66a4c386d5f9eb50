/* Reading files, on every system. */
#include "platform/disk.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 * 1024 };

/* Reads to the end, as a pipe cannot tell its size. Returns 0 or an errno value, which is EFBIG
 * past the limit. The caller frees `*data`, whatever happens. */
static int read_all(FILE *file, size_t limit, char **data, size_t *size) {
    for (size_t capacity = FIRST_CAPACITY;; capacity *= 2) {
        char *larger = realloc(*data, capacity + 1);
        if (!larger) return ENOMEM;
        *data = larger;
        *size += fread(*data + *size, 1, capacity - *size, file);
        (*data)[*size] = '\0';
        if (ferror(file)) return errno ? errno : EIO;
        if (*size > limit) return EFBIG;
        if (*size < capacity) return 0;
    }
}

static int read_file(const char *path, size_t limit, char **data, size_t *size) {
    WrFileInfo info = wr_file_info(path);
    if (info.folder) return EISDIR;
    if (info.regular && info.size > limit) return EFBIG;
    FILE *file = wr_disk_open(path, "rb");
    if (!file) return errno;
    int fault = read_all(file, limit, data, size);
    fclose(file);
    return fault;
}

void *wr_file_read(const char *path, size_t limit, size_t *size, WrError *error) {
    char *data = NULL;
    size_t length = 0;
    int fault = read_file(path, limit, &data, &length);
    if (!fault) {
        if (size) *size = length;
        return data;
    }
    free(data);
    const char *cause = fault == ENOMEM   ? "out of memory"
                        : fault == EISDIR ? "it is a folder"
                                          : strerror(fault);
    if (fault == EFBIG)
        wr_fail(error, "cannot read %s: it is larger than %zu bytes", path, limit);
    else
        wr_fail(error, "cannot read %s: %s", path, cause);
    return NULL;
}

bool wr_disk_peek(const char *path, void *bytes, size_t size) {
    FILE *file = wr_disk_open(path, "rb");
    if (!file) return false;
    bool whole = fread(bytes, 1, size, file) == size;
    fclose(file);
    return whole;
}
