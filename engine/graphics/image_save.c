/* Pictures to PNG files. */
#include "graphics/image.h"

#include <warren/file.h>

#include <SDL_image.h>

#include <limits.h>
#include <stdlib.h>

/* Encodes in memory first, because SDL_image does not notice a write that fails. */
bool wr_surface_save_png(SDL_Surface *picture, const char *path, WrError *error) {
    size_t raw = ((size_t)picture->w * 4 + 1) * (size_t)picture->h;
    size_t room = raw + raw / 8 + 4096; /* more than even noise takes */
    void *bytes = room <= INT_MAX ? malloc(room) : NULL;
    if (!bytes) return wr_fail(error, "cannot write %s: the picture is too large", path);
    SDL_RWops *memory = SDL_RWFromMem(bytes, (int)room);
    bool saved = memory && IMG_SavePNG_RW(picture, memory, 0) == 0
                     ? wr_file_write(path, bytes, (size_t)SDL_RWtell(memory), error)
                     : wr_fail(error, "cannot write %s: %s", path, SDL_GetError());
    if (memory) SDL_RWclose(memory);
    free(bytes);
    return saved;
}

bool wr_image_save(const WrImage *image, const char *path, WrError *error) {
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, image->width, image->height, 0,
                                                          image->opaque ? SDL_PIXELFORMAT_RGB24
                                                                        : SDL_PIXELFORMAT_RGBA32);
    bool converted =
        picture && SDL_ConvertPixels(image->width, image->height, SDL_PIXELFORMAT_ARGB8888,
                                     image->pixels, image->width * 4, picture->format->format,
                                     picture->pixels, picture->pitch) == 0;
    bool saved = converted ? wr_surface_save_png(picture, path, error)
                           : wr_fail(error, "cannot write %s: %s", path, SDL_GetError());
    SDL_FreeSurface(picture);
    return saved;
}

bool wr_canvas_save_png(WrCanvas *canvas, const char *path, WrError *error) {
    WrImage *copy = wr_image_blank(canvas, canvas->width, canvas->height);
    if (!copy) return wr_fail(error, "cannot write %s: out of memory", path);
    copy->opaque = true;
    bool saved = wr_canvas_read(canvas, copy->pixels)
                     ? wr_image_save(copy, path, error)
                     : wr_fail(error, "cannot write %s: %s", path, SDL_GetError());
    wr_image_free(copy);
    return saved;
}
