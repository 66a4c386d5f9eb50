/* Tiled's worlds: a .world file says where each of several maps lies, by a list or by patterns of
 * file names. It holds no map itself, so load each with map.h or tilemap.h when it is needed.
 *
 *     WrWorld *world = wr_world_load("island.world", NULL, &error);
 *     const WrWorldMap *here = wr_world_map_at(world, hero);
 *     WrPair within = {hero.x - here->rect.x, hero.y - here->rect.y}; */
#ifndef WARREN_WORLD_H
#define WARREN_WORLD_H

#include <warren/map.h>

WR_BEGIN

typedef struct {
    const char *path; /* joined to the world's folder */
    WrRect rect;      /* in the world's pixels; the map's pixel (0, 0) is at its corner */
} WrWorldMap;

/* Read-only, and good until wr_world_free. */
typedef struct {
    const WrWorldMap *maps; /* those listed; then each pattern's, by name */
    int map_count;
    const char *const *warnings; /* as a map's */
    int warning_count;

    /* Private. */
    WrMap *keeper;
} WrWorld;

/* A listed map is opened only if the file leaves its size out. Patterns are matched against the
 * world's folder on the disk, even when `desc`, which may be NULL, reads from elsewhere. */
WR_API WrWorld *wr_world_load(const char *path, const WrMapDesc *desc, WrError *error);
WR_API void wr_world_free(WrWorld *world);

/* The map that holds a pixel of the world, or NULL. Where maps overlap, it is the later one. */
WR_API const WrWorldMap *wr_world_map_at(const WrWorld *world, WrPair pixel);

WR_END

#endif
