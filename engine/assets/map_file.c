/* Tiled maps from the disk. The loader itself knows only a read callback, and so needs no SDL. */
#include "assets/file.h"

#include "tiled/load.h"

void *wr_file_read_for_map(void *user, const char *path, size_t limit, size_t *size,
                           WrError *error) {
    (void)user;
    return wr_file_read(path, limit, size, error);
}

WrMap *wr_map_load(const char *path, const WrMapDesc *desc, WrError *error) {
    WrMapDesc full = desc ? *desc : (WrMapDesc){0};
    if (!full.read) full.read = wr_file_read_for_map;
    return wr_map_read(path, full, WR_TILES_AS_STATED, error);
}
