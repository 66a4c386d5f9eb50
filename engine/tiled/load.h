/* The way into the loader. */
#ifndef WARREN_TILED_LOAD_H
#define WARREN_TILED_LOAD_H

#include <warren/world.h>

/* Where a map comes from. The loader needs no SDL, so it is lent whatever does. */
typedef struct {
    WrMapDesc desc; /* whose `read` must be given */

    /* UTF-16 with a BOM as UTF-8, for free(). May be NULL. */
    char *(*to_utf8)(const char *bytes, size_t *size);

    /* May be NULL, and then images are the size that the files state. It sets an image's true size,
     * or fails. One of more than `most_pixels` it need only measure. */
    bool (*open_image)(void *user, WrMapImage *image, int64_t most_pixels, WrError *error);
    void *user;
} WrMapSource;

/* As wr_map_load and wr_world_load. */
WrMap *wr_map_read(const char *path, WrMapSource source, WrError *error);
WrWorld *wr_world_read(const char *path, WrMapSource source, WrError *error);

/* A map that has one tileset, from this file, and nothing else. */
WrMap *wr_map_read_tileset(const char *path, WrMapSource source, WrError *error);

bool wr_path_is_absolute(const char *path);

/* How much of `file` goes before a path that it names: its folder, or none for an absolute one. */
size_t wr_path_prefix_length(const char *file, const char *path);

#endif
