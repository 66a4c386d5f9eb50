/* Reads a map and its queries in the formats of the Moving AI path-finding benchmarks. */
#ifndef TESTS_GRID_MAPS_H
#define TESTS_GRID_MAPS_H

#include <warren/file.h>
#include <warren/grid.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    WrPoint from, to;
    double length;
} Query;

typedef struct {
    WrGrid grid; /* 1 is a wall */
    Query *queries;
    int count;
} GridMap;

static inline bool grid_map_read_tiles(WrGrid *grid, const char *text) {
    const char *height = strstr(text, "height"), *width = strstr(text, "width");
    const char *tile = strstr(text, "map");
    if (!height || !width || !tile) return false;
    *grid = (WrGrid){(int)strtol(width + 5, NULL, 10), (int)strtol(height + 6, NULL, 10)};
    grid->tiles = malloc(strlen(text));
    int count = 0;
    for (tile += 3; *tile && grid->tiles; tile++)
        if (*tile > ' ') grid->tiles[count++] = !strchr(".GS", *tile);
    return count == grid->width * grid->height;
}

static inline bool grid_map_read_queries(GridMap *map, char *text) {
    map->queries = calloc(strlen(text) / 16 + 1, sizeof(Query));
    for (char *at = text; map->queries && (at = strstr(at, ".map"));) {
        double numbers[7]; /* the map's size, the two ends, and the length */
        at += 4;
        for (int i = 0; i < WR_COUNT(numbers); i++) numbers[i] = strtod(at, &at);
        map->queries[map->count++] = (Query){
            {(int)numbers[2], (int)numbers[3]}, {(int)numbers[4], (int)numbers[5]}, numbers[6]};
    }
    return map->count > 0;
}

/* The queries are in `path` with ".scen" added. free() the tiles and the queries. */
static inline bool grid_map_read(GridMap *map, const char *path) {
    char scenario[1100];
    snprintf(scenario, sizeof scenario, "%s.scen", path);
    char *tiles = wr_file_read(path, INT32_MAX, NULL, NULL);
    char *queries = wr_file_read(scenario, INT32_MAX, NULL, NULL);
    *map = (GridMap){0};
    bool read = tiles && queries && grid_map_read_tiles(&map->grid, tiles) &&
                grid_map_read_queries(map, queries);
    free(tiles);
    free(queries);
    return read;
}

static inline double path_length(WrPoint from, const WrPoint *path, int steps) {
    double length = 0;
    for (int i = 0; i < steps; from = path[i++])
        length += path[i].x != from.x && path[i].y != from.y ? sqrt(2) : 1;
    return length;
}

#endif
