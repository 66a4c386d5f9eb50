/* Temporary folders, on every system. */
#ifndef TESTS_SCRATCH_H
#define TESTS_SCRATCH_H

#include "platform/disk.h"

#include <warren/rng.h>

#include <errno.h>
#include <stdlib.h>

/* Makes an empty folder whose name starts with `label`, and leaves its path in `path`. */
static inline bool scratch_make(char *path, size_t size, const char *label) {
    const char *root = getenv("TEMP");
    int fault = EEXIST;
    while (fault == EEXIST) {
        snprintf(path, size, "%s/%s-%u", root ? root : "/tmp", label, (unsigned)wr_seed_fresh());
        fault = wr_disk_make_one_folder(path);
    }
    return !fault;
}

/* Removes a file, or a folder with all that is in it. */
static inline bool scratch_remove(const char *path) {
    char **names = wr_file_info(path).link ? NULL : wr_folder_list(path, NULL, NULL);
    for (char **name = names; name && *name; name++) {
        char inner[1024];
        if (snprintf(inner, sizeof inner, "%s/%s", path, *name) < (int)sizeof inner)
            scratch_remove(inner);
    }
    free(names);
    return wr_real_disk.remove(&wr_real_disk, path) == 0;
}

#endif
