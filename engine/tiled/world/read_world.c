/* Worlds: the maps that one lists, and those that its patterns find. An empty map keeps a world's
 * memory and its warnings, so that the same loader serves. */
#include "tiled/orientation.h"
#include "tiled/read.h"
#include "tiled/world/pattern.h"

#include <warren/file.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_MAPS = 1 << 16, MAX_STEPS = 1 << 24, FARTHEST = WR_MAP_MAX_PIXELS };

static void add_map(WrLoader *loader, const WrNode *node, WrWorld *world, const char *path,
                    WrRect rect) {
    if (!wr_loader_within(loader, node, world->map_count + 1, MAX_MAPS, "maps")) return;
    WrWorldMap *maps = wr_loader_extend(loader, world->maps, world->map_count, sizeof *maps);
    if (!maps) return;
    maps[world->map_count++] = (WrWorldMap){wr_loader_keep(loader, path), rect};
    world->maps = maps;
}

static int read_distance(WrLoader *loader, const WrNode *node, const char *name, int fallback) {
    return (int)wr_node_pixels(loader, node, name, fallback);
}

/* Older worlds leave it to each map to say how large it is. */
static bool measure(WrLoader *loader, const WrNode *node, const char *path, WrRect *rect) {
    WrError cause;
    WrMap *map = wr_map_read(path, loader->source, &cause);
    if (!map) {
        wr_loader_fail(loader, node, "cannot load the map: %s", cause.message);
        wr_loader_forgive(loader, "it is left out");
        return false;
    }
    WrRect pixels = wr_map_pixels(map);
    rect->w = wr_max(1, pixels.x + pixels.w);
    rect->h = wr_max(1, pixels.y + pixels.h);
    wr_map_free(map);
    return true;
}

static void read_entry(WrLoader *loader, const WrNode *node, WrWorld *world) {
    const char *path = wr_node_path(loader, node, wr_node_text(node, "fileName", ""));
    if (!*path) wr_loader_fail(loader, node, "fileName is missing");
    WrRect rect;
    rect.x = read_distance(loader, node, "x", 0);
    rect.y = read_distance(loader, node, "y", 0);
    rect.w = read_distance(loader, node, "width", 0);
    rect.h = read_distance(loader, node, "height", 0);
    if (!loader->failed && ((rect.w > 0 && rect.h > 0) || measure(loader, node, path, &rect)))
        add_map(loader, node, world, path, rect);
}

/* As in Tiled, what is not a whole number counts as 0. */
static double captured_number(WrCapture capture) {
    char digits[16] = "", *end = NULL;
    if (capture.start && capture.end - capture.start < (int)sizeof digits)
        memcpy(digits, capture.start, (size_t)(capture.end - capture.start));
    double number = (double)strtoll(digits, &end, 10);
    return *end ? 0 : number;
}

static void read_pattern(WrLoader *loader, const WrNode *node, WrWorld *world, char **names,
                         int *steps) {
    const char *pattern = wr_node_text(node, "regexp", "");
    WrPoint step, offset, size;
    step.x = read_distance(loader, node, "multiplierX", 1);
    step.y = read_distance(loader, node, "multiplierY", 1);
    offset.x = read_distance(loader, node, "offsetX", 0);
    offset.y = read_distance(loader, node, "offsetY", 0);
    size.x = wr_node_int(loader, node, "mapWidth", abs(step.x), 1, FARTHEST);
    size.y = wr_node_int(loader, node, "mapHeight", abs(step.y), 1, FARTHEST);
    WrError why;
    if (!wr_pattern_check(pattern, &why))
        wr_loader_fail(loader, node, "the pattern \"%.80s\" %s", pattern, why.message);

    int before = world->map_count;
    for (; *names && !loader->failed; names++) {
        WrCapture captures[WR_PATTERN_CAPTURES];
        bool found = wr_pattern_find(pattern, *names, captures, steps);
        if (*steps < 0) wr_loader_fail(loader, node, "the pattern \"%.80s\" is too slow", pattern);
        if (!found) continue;
        double x = captured_number(captures[0]) * step.x + offset.x;
        double y = captured_number(captures[1]) * step.y + offset.y;
        if (fabs(x) > FARTHEST || fabs(y) > FARTHEST) {
            wr_loader_warn(loader, node, "%s lies over %d pixels away; it is left out", *names,
                           FARTHEST);
        } else {
            add_map(loader, node, world, wr_node_path(loader, node, *names),
                    (WrRect){(int)x, (int)y, size.x, size.y});
        }
    }
    if (world->map_count == before)
        wr_loader_warn(loader, node, "no file fits the pattern \"%.80s\"", pattern);
}

static void read_patterns(WrLoader *loader, const WrNode *node, WrWorld *world) {
    WrError cause;
    char **names = wr_folder_list(wr_node_path(loader, node, "."), NULL, &cause);
    if (!names) wr_loader_fail(loader, node, "%s", cause.message);
    for (int steps = MAX_STEPS; names && node && !loader->failed; node = wr_node_again(node))
        read_pattern(loader, node, world, names, &steps);
    free((void *)names);
}

static void read_world(WrLoader *loader, const char *path, void *world) {
    const WrNode *root = wr_document_open(loader, NULL, path, "world");
    if (!root) return;
    const WrNode *entry = wr_node_child(root, "maps"), *pattern = wr_node_child(root, "patterns");
    if (!entry && !pattern && !*root->name)
        wr_document_refuse(loader, root, "world", "it has no maps or patterns");
    for (; entry && !loader->failed; entry = wr_node_again(entry)) read_entry(loader, entry, world);
    if (pattern && !loader->failed) read_patterns(loader, pattern, world);
}

WrWorld *wr_world_read(const char *path, WrMapSource source, WrError *error) {
    WrWorld *world = calloc(1, sizeof *world);
    if (!world) wr_fail(error, "%s: out of memory", path);
    WrMap *keeper = world ? wr_loader_run(read_world, path, world, source, error) : NULL;
    if (!keeper) {
        free(world);
        return NULL;
    }
    world->keeper = keeper;
    world->warnings = keeper->warnings;
    world->warning_count = keeper->warning_count;
    return world;
}

void wr_world_free(WrWorld *world) {
    if (world) wr_map_free(world->keeper);
    free(world);
}

const WrWorldMap *wr_world_map_at(const WrWorld *world, WrPair pixel) {
    for (int i = world ? world->map_count - 1 : -1; i >= 0; i--) {
        WrRect rect = world->maps[i].rect;
        WrPair within = {pixel.x - rect.x, pixel.y - rect.y};
        if (within.x >= 0 && within.x < rect.w && within.y >= 0 && within.y < rect.h)
            return &world->maps[i];
    }
    return NULL;
}
