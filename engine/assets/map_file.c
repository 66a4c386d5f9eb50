/* Tiled's files from the disk. The loader itself knows only callbacks, and so needs no SDL. */
#include "assets/map_file.h"
#include "assets/text_file.h"

#include <warren/file.h>

static void *read_disk(void *user, const char *path, size_t limit, size_t *size, WrError *error) {
    (void)user;
    return wr_file_read(path, limit, size, error);
}

WrMapSource wr_map_source(const WrMapDesc *desc) {
    WrMapSource source = {.desc = desc ? *desc : (WrMapDesc){0}, .to_utf8 = wr_text_decode};
    if (!source.desc.read) source.desc.read = read_disk;
    return source;
}

WrMap *wr_map_load(const char *path, const WrMapDesc *desc, WrError *error) {
    return wr_map_read(path, wr_map_source(desc), error);
}

WrWorld *wr_world_load(const char *path, const WrMapDesc *desc, WrError *error) {
    return wr_world_read(path, wr_map_source(desc), error);
}
