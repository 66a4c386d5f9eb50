/* Making and listing folders, on every system. */
#include "platform/disk.h"

#include <warren/stream.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

int wr_disk_make_folder(const char *path) {
    char *part = strdup(path);
    if (!part) return ENOMEM;
    for (size_t i = 0; part[i]; i++) {
        if (i == 0 || !wr_disk_is_separator(part[i])) continue;
        part[i] = '\0';
        wr_disk_make_one_folder(part); /* if this matters, the last one fails too */
        part[i] = path[i];
    }
    free(part);

    int fault = wr_disk_make_one_folder(path);
    if (wr_file_info(path).folder) return 0;
    return fault == EEXIST ? ENOTDIR : fault;
}

bool wr_folder_make(const char *path, WrError *error) {
    int fault = wr_disk_make_folder(path);
    return !fault || wr_fail(error, "cannot make the folder %s: %s", path, strerror(fault));
}

typedef struct {
    WrStream names; /* each with its zero */
    int count;
} Listing;

static void add_name(void *user, const char *name) {
    Listing *listing = user;
    wr_stream_bytes(&listing->names, (void *)name, strlen(name) + 1);
    listing->count++;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static char **sorted_names(const Listing *listing) {
    size_t count = (size_t)listing->count;
    char **names = malloc((count + 1) * sizeof *names + listing->names.size);
    if (!names) return NULL;
    char *text = (char *)(names + count + 1);
    if (count > 0) memcpy(text, listing->names.data, listing->names.size);
    for (size_t i = 0; i < count; i++, text += strlen(text) + 1) names[i] = text;
    names[count] = NULL;
    qsort(names, count, sizeof *names, compare_names);
    return names;
}

char **wr_folder_list(const char *path, int *count, WrError *error) {
    Listing listing = {.names = wr_stream_writer(0)};
    int fault = wr_disk_list(path, add_name, &listing);
    char **names = fault || listing.names.failed ? NULL : sorted_names(&listing);
    wr_stream_free(&listing.names);
    if (count) *count = names ? listing.count : 0;
    if (!names)
        wr_fail(error, "cannot read the folder %s: %s", path, strerror(fault ? fault : ENOMEM));
    return names;
}

char *wr_user_folder(const char *game, WrError *error) {
    WrUserRoot root = wr_disk_user_root();
    if (!root.start) {
        wr_fail(error, "the user has no home folder");
        return NULL;
    }
    size_t length = strlen(root.start);
    while (length > 0 && wr_disk_is_separator(root.start[length - 1])) length--;
    size_t size = length + strlen(root.rest) + strlen(game) + 1;
    char *path = malloc(size);
    if (path) snprintf(path, size, "%.*s%s%s", (int)length, root.start, root.rest, game);
    free(root.start);
    if (path ? wr_folder_make(path, error) : wr_fail(error, "out of memory")) return path;
    free(path);
    return NULL;
}
