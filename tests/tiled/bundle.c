/* Serves the loader's reads from a bundle. */
#include "tiled/bundle.h"

#include "tiled/load.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *bytes;
    size_t size;
} Bundle;

/* Where `text` next starts, or the end. */
static size_t find(Bundle bundle, size_t from, const char *text) {
    size_t length = strlen(text);
    while (from + length <= bundle.size) {
        const char *at = memchr(bundle.bytes + from, *text, bundle.size - length - from + 1);
        if (!at) break;
        from = (size_t)(at - bundle.bytes);
        if (memcmp(at, text, length) == 0) return from;
        from++;
    }
    return bundle.size;
}

static void *read_part(void *user, const char *path, size_t limit, size_t *size, WrError *error) {
    (void)limit;
    Bundle bundle = *(Bundle *)user;
    WrError heading;
    wr_fail(&heading, "\n--- %s\n", path);
    size_t start = 0;
    if (strcmp(path, "map") != 0)
        start = find(bundle, 0, heading.message) + strlen(heading.message);
    if (start > bundle.size) {
        wr_fail(error, "%s: no such file", path);
        return NULL;
    }
    *size = find(bundle, start, "\n--- ") - start;
    void *copy = malloc(*size ? *size : 1);
    return copy ? memcpy(copy, bundle.bytes + start, *size) : NULL;
}

WrMap *bundle_load(const char *bytes, size_t size, WrMapDesc desc, WrError *error) {
    Bundle bundle = {bytes, size};
    desc.read = read_part;
    desc.user = &bundle;
    return wr_map_read("map", (WrMapSource){desc}, error);
}

WrWorld *bundle_load_world(const char *bytes, size_t size, WrError *error) {
    Bundle bundle = {bytes, size};
    return wr_world_read("map", (WrMapSource){{.read = read_part, .user = &bundle}}, error);
}
