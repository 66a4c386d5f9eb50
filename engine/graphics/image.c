/* Images and their textures. Reading them from files is in image_file.c. */
#include "graphics/image.h"

#include "graphics/batch.h"

#include <stdlib.h>

bool wr_image_check_size(const WrCanvas *canvas, int64_t width, int64_t height, WrError *why) {
    SDL_RendererInfo info = {0};
    if (canvas->renderer) SDL_GetRendererInfo(canvas->renderer, &info);
    int limit = wr_min(info.max_texture_width, info.max_texture_height);
    if (limit <= 0 || limit > WR_MAX_IMAGE_SIDE) limit = WR_MAX_IMAGE_SIDE;
    return (width > 0 && height > 0 && width <= limit && height <= limit) ||
           wr_fail(why, "its sides must be 1 to %d pixels", limit);
}

WrImage *wr_image_blank(WrCanvas *canvas, int width, int height) {
    assert(width > 0 && width <= WR_MAX_IMAGE_SIDE && height > 0 && height <= WR_MAX_IMAGE_SIDE);
    WrImage *image = malloc(sizeof *image);
    uint32_t *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    if (!image || !pixels) {
        free(image);
        free(pixels);
        return NULL;
    }
    *image = (WrImage){.canvas = canvas, .width = width, .height = height, .pixels = pixels};
    return image;
}

WrImage *wr_image_new(WrApp *app, int width, int height) {
    WrCanvas *canvas = wr_app_canvas(app);
    WrError why = {"out of memory"};
    bool fits = wr_image_check_size(canvas, width, height, &why);
    WrImage *image = fits ? wr_image_blank(canvas, width, height) : NULL;
    if (!image)
        wr_app_fail(app, "cannot make an image of %d by %d: %s", width, height, why.message);
    return image;
}

static void drop_textures(WrImage *image) {
    wr_batch_flush(image->canvas);
    for (int look = 0; look < WR_LOOKS; look++) {
        if (image->textures[look]) SDL_DestroyTexture(image->textures[look]);
        image->textures[look] = NULL;
    }
    image->generation = image->canvas->generation;
}

void wr_image_free(WrImage *image) {
    if (!image) return;
    assert(image != image->canvas->target.image);
    wr_canvas_drop(image->canvas, image);
    drop_textures(image);
    free(image->pixels);
    free(image);
}

WrPoint wr_image_size(const WrImage *image) {
    return image ? (WrPoint){image->width, image->height} : (WrPoint){0, 0};
}

void wr_image_changed(WrImage *image) {
    uint32_t common = WR_OPAQUE;
    for (int y = 0; y < image->height && common; y++)
        for (int x = 0; x < image->width; x++) common &= image->pixels[y * image->width + x];
    wr_image_set_changed(image, common == WR_OPAQUE);
}

void wr_image_set_changed(WrImage *image, bool opaque) {
    image->opaque = opaque;
    for (int look = 0; look < WR_LOOKS; look++) image->fresh[look] = false;
}

void wr_image_update(WrImage *image, const WrColor *pixels) {
    if (!image) return;
    uint32_t *out = image->pixels;
    for (int i = 0, count = image->width * image->height; i < count; i++)
        out[i] = wr_pixel_of(pixels[i]);
    wr_image_changed(image);
}

void wr_image_read(const WrImage *image, WrColor *pixels) {
    for (int i = 0, count = image ? image->width * image->height : 0; i < count; i++)
        pixels[i] = wr_rgba(image->pixels[i], (uint8_t)(image->pixels[i] >> 24));
}

static bool fill(const WrImage *image, SDL_Texture *texture, int look) {
    wr_batch_flush(image->canvas);
    if (look == 0) return SDL_UpdateTexture(texture, NULL, image->pixels, image->width * 4) == 0;

    void *pixels;
    int pitch;
    if (SDL_LockTexture(texture, NULL, &pixels, &pitch) != 0) return false;
    for (int y = 0; y < image->height; y++) {
        uint32_t *out = (uint32_t *)((char *)pixels + (ptrdiff_t)y * pitch);
        for (int x = 0; x < image->width; x++) {
            out[x] = image->pixels[y * image->width + x] | (look & WR_LOOK_WHITE ? ~WR_OPAQUE : 0);
            if (look & WR_LOOK_ON_WHITE) out[x] = wr_pixel_on_white(out[x]);
        }
    }
    SDL_UnlockTexture(texture);
    return true;
}

SDL_Texture *wr_image_texture(const WrImage *image, int look) {
    assert(look >= 0 && look < WR_LOOKS && image->canvas->renderer);

    /* The textures are a cache: making one leaves the picture as it was. */
    WrImage *cache = (WrImage *)image;
    if (cache->generation != cache->canvas->generation) drop_textures(cache);
    if (!cache->textures[look]) {
        int access = look == 0 ? SDL_TEXTUREACCESS_STATIC : SDL_TEXTUREACCESS_STREAMING;
        cache->textures[look] = SDL_CreateTexture(cache->canvas->renderer, SDL_PIXELFORMAT_ARGB8888,
                                                  access, cache->width, cache->height);
        if (!cache->textures[look]) return NULL;
        SDL_SetTextureScaleMode(cache->textures[look], SDL_ScaleModeNearest);
        cache->fresh[look] = false;
    }
    if (!cache->fresh[look]) cache->fresh[look] = fill(cache, cache->textures[look], look);
    return cache->textures[look];
}
