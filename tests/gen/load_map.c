/* load-map FILE: prints a Tiled map's size as the engine's loader reads it, or why it cannot. */
#include <warren/file.h>
#include <warren/map.h>

#include <stdio.h>

static void *read_file(void *user, const char *path, size_t limit, size_t *size, WrError *error) {
    (void)user;
    return wr_file_read(path, limit, size, error);
}

int main(int argc, char **argv) {
    WrError error = {"usage: load-map FILE"};
    WrMap *map = argc == 2 ? wr_map_load(argv[1], &(WrMapDesc){.read = read_file}, &error) : NULL;
    if (!map) {
        puts(error.message);
        return 1;
    }
    printf("%dx%d\n", map->bounds.w, map->bounds.h);
    wr_map_free(map);
    return 0;
}
