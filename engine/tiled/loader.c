/* One run of the loader: its failure, its warnings, its limits and its memory. */
#include "tiled/document.h"

#include "platform/platform.h"
#include "tiled/cells.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    WrLoader loader;
    WrLoaderRead *read;
    const char *path;
    void *user;
} Run;

static void start_reading(void *user) {
    Run *run = user;
    run->read(&run->loader, run->path, run->user);
}

WrMap *wr_loader_run(WrLoaderRead *read, const char *path, void *user, WrMapSource source,
                     WrError *error) {
    Run run = {{.map = wr_map_new(), .source = source}, read, path, user};
    WrLoader *loader = &run.loader;

    /* strtod, snprintf and cJSON follow the locale, so this thread borrows the plain one. */
    if (!loader->map || !wr_platform_plain_locale(start_reading, &run))
        wr_loader_fail(loader, NULL, "%s: out of memory", path);
    wr_arena_free(loader->scratch);

    if (!loader->failed) return loader->map;
    wr_fail(error, "%s", loader->error.message);
    wr_map_free(loader->map);
    return NULL;
}

WR_PRINTF(3, 0)
static void describe(WrError *text, const WrNode *where, const char *format, va_list arguments) {
    char cause[sizeof text->message];
    vsnprintf(cause, sizeof cause, format, arguments);
    if (!where) {
        wr_fail(text, "%s", cause);
    } else if (where->line == 0) {
        wr_fail(text, "%s: %s", where->file, cause);
    } else {
        wr_fail(text, "%s:%d: %s", where->file, where->line, cause);
    }
}

bool wr_loader_fail(WrLoader *loader, const WrNode *where, const char *format, ...) {
    if (loader->failed) return false;
    loader->failed = true;
    va_list arguments;
    va_start(arguments, format);
    describe(&loader->error, where, format, arguments);
    va_end(arguments);
    return false;
}

void wr_loader_warn(WrLoader *loader, const WrNode *where, const char *format, ...) {
    WrMap *map = loader->map;
    if (map->warning_count == WR_MAP_MAX_WARNINGS) return;
    WrError text = {"there are more warnings than these"};
    va_list arguments;
    va_start(arguments, format);
    if (map->warning_count < WR_MAP_MAX_WARNINGS - 1) describe(&text, where, format, arguments);
    va_end(arguments);

    const char **list = wr_loader_extend(loader, map->warnings, map->warning_count, sizeof *list);
    if (!list) return;
    list[map->warning_count++] = wr_loader_keep(loader, text.message);
    map->warnings = list;
}

bool wr_loader_forgive(WrLoader *loader, const char *outcome) {
    if (loader->exhausted || loader->source.desc.strict) return false;
    loader->failed = false;
    wr_loader_warn(loader, NULL, "%s; %s", loader->error.message, outcome);
    return !loader->failed;
}

bool wr_loader_within(WrLoader *loader, const WrNode *where, int64_t total, int64_t limit,
                      const char *what) {
    if (loader->failed) return false;
    if (total <= limit) return true;
    loader->exhausted = true;
    return wr_loader_fail(loader, where, "more than the limit of %lld %s", (long long)limit, what);
}

bool wr_loader_spend(WrLoader *loader, const WrNode *where, int64_t *used, int64_t amount,
                     int64_t limit, const char *what) {
    return !loader->failed && wr_loader_within(loader, where, *used += amount, limit, what);
}

int64_t wr_loader_room(const WrLoader *loader) {
    size_t limit = loader->source.desc.memory_limit;
    return limit ? (int64_t)(limit / sizeof(WrGid)) - loader->cells - loader->pixels : INT64_MAX;
}

bool wr_loader_within_memory(WrLoader *loader, const WrNode *where) {
    int64_t used = (loader->cells + loader->pixels) * (int64_t)sizeof(WrGid);
    return wr_loader_room(loader) >= 0 ||
           wr_loader_within(loader, where, used, (int64_t)loader->source.desc.memory_limit,
                            "bytes of cells and pixels");
}

void *wr_loader_check(WrLoader *loader, void *memory) {
    if (memory) return memory;
    const WrMap *map = loader->map;
    loader->exhausted = true;
    wr_loader_fail(loader, NULL, "%s: out of memory", map->file_count ? map->files[0] : "map");
    return NULL;
}

void *wr_loader_take(WrLoader *loader, size_t size) {
    return wr_loader_check(loader, wr_arena_take(&loader->map->arena, size));
}

void *wr_loader_extend(WrLoader *loader, const void *items, int count, size_t item_size) {
    return wr_loader_check(loader, wr_arena_extend(&loader->map->arena, items, count, item_size));
}

const char *wr_loader_copy(WrLoader *loader, WrArena **arena, const char *text) {
    if (!*text) return "";
    size_t size = strlen(text) + 1;
    char *copy = wr_loader_check(loader, wr_arena_take(arena, size));
    return copy ? memcpy(copy, text, size) : "";
}

const char *wr_loader_keep(WrLoader *loader, const char *text) {
    return wr_loader_copy(loader, &loader->map->arena, text);
}
