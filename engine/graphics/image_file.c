/* Images from files, decoded by SDL_image. */
#include "assets/assets.h"
#include "graphics/image.h"

#include <warren/file.h>

#include <SDL_image.h>
#include <zlib.h>

#include <stdlib.h>
#include <string.h>

static bool is_png(const void *bytes, size_t size) {
    return size >= 4 && memcmp(bytes, "\x89PNG", 4) == 0;
}

/* libpng would print a complaint of its own about a damaged file, and one that names no file. So
 * look first: each chunk is a length, a type, its data, and a checksum of those last two. */
static bool check_png(const WrCanvas *canvas, const uint8_t *bytes, size_t size, WrError *why) {
    enum { SIGNATURE = 8, FRAME = 12 };
    if (!is_png(bytes, size)) return true;
    if (size < SIGNATURE || memcmp(bytes + 4, "\r\n\x1a\n", 4) != 0)
        return wr_fail(why, "the file is damaged");
    for (size_t at = SIGNATURE; size - at >= FRAME;) {
        uint32_t length = wr_big_endian(bytes + at);
        const uint8_t *type = bytes + at + 4;
        if (length > size - at - FRAME) break;
        if (crc32(0, type, length + 4) != wr_big_endian(type + 4 + length))
            return wr_fail(why, "the file is damaged");
        if (memcmp(type, "IHDR", 4) == 0 && length >= 8 &&
            !wr_image_check_size(canvas, wr_big_endian(type + 4), wr_big_endian(type + 8), why))
            return false;
        if (memcmp(type, "IEND", 4) == 0) return true;
        at += FRAME + length;
    }
    return wr_fail(why, "the file is cut short");
}

/* Converts straight into the image. Pixels that the file's own colour key hides stay clear. */
static bool copy_pixels(SDL_Surface *surface, WrImage *image) {
    SDL_Surface *argb = SDL_CreateRGBSurfaceWithFormatFrom(
        image->pixels, image->width, image->height, 32, image->width * 4, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
    bool copied = argb && SDL_BlitSurface(surface, NULL, argb, NULL) == 0;
    SDL_FreeSurface(argb);
    return copied;
}

static WrImage *from_surface(WrCanvas *canvas, SDL_Surface *surface, WrError *why) {
    if (!wr_image_check_size(canvas, surface->w, surface->h, why)) return NULL;
    WrImage *image = wr_image_blank(canvas, surface->w, surface->h);
    if (image && copy_pixels(surface, image)) return image;
    wr_image_free(image);
    wr_fail(why, "out of memory");
    return NULL;
}

static void clear_color(WrImage *image, WrColor color) {
    uint32_t rgb = (uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b;
    for (int i = 0; i < image->width * image->height; i++)
        if ((image->pixels[i] & 0xffffff) == rgb) image->pixels[i] = 0;
}

/* Of a grey PNG with one clear shade, SDL_image 2.6 gives a byte of grey and a byte of alpha for
 * each pixel, but calls them RGB565. Takes the surface over. */
static SDL_Surface *expand_grey(SDL_Surface *grey) {
    SDL_Surface *argb =
        SDL_CreateRGBSurfaceWithFormat(0, grey->w, grey->h, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; argb && y < grey->h; y++) {
        const uint8_t *from = (const uint8_t *)grey->pixels + y * grey->pitch;
        uint32_t *to = (uint32_t *)argb->pixels + y * argb->w;
        for (int x = 0; x < grey->w; x++, from += 2)
            to[x] = (uint32_t)from[1] << 24 | from[0] * 0x010101U;
    }
    SDL_FreeSurface(grey);
    return argb;
}

/* SDL_image tells formats by how they start, but a TGA file is marked only at its end. */
static SDL_Surface *decode(const char *bytes, size_t size) {
    static const char footer[] = "TRUEVISION-XFILE.";
    bool tga =
        size > sizeof footer && memcmp(bytes + size - sizeof footer, footer, sizeof footer) == 0;
    SDL_Surface *surface =
        IMG_LoadTyped_RW(SDL_RWFromConstMem(bytes, (int)size), 1, tga ? "TGA" : NULL);
    bool grey = surface && is_png(bytes, size) && surface->format->BytesPerPixel == 2;
    return grey ? expand_grey(surface) : surface;
}

WrImage *wr_image_decode(WrApp *app, const void *bytes, size_t size, const WrColor *color_key,
                         WrError *why) {
    if (!check_png(wr_app_canvas(app), bytes, size, why)) return NULL;
    SDL_Surface *surface = size ? decode(bytes, size) : NULL;
    if (!surface) {
        wr_fail(why, "%s", size ? SDL_GetError() : "the file is empty");
        return NULL;
    }
    WrImage *image = from_surface(wr_app_canvas(app), surface, why);
    SDL_FreeSurface(surface);
    if (!image) return NULL;
    if (color_key) clear_color(image, *color_key);
    wr_image_changed(image);
    return image;
}

WrImage *wr_image_load(WrApp *app, const char *path, const WrColor *color_key, WrError *error) {
    size_t size;
    void *bytes = wr_file_read(path, WR_MAX_ASSET_BYTES, &size, error);
    if (!bytes) return NULL;
    WrError why;
    WrImage *image = wr_image_decode(app, bytes, size, color_key, &why);
    free(bytes);
    if (!image) wr_fail(error, "cannot load the image %s: %s", path, why.message);
    return image;
}

static void *load_asset(WrApp *app, const char *path, int variant, WrError *error) {
    (void)variant;
    return wr_image_load(app, path, NULL, error);
}

static void free_asset(void *image) {
    wr_image_free(image);
}

const WrImage *wr_image(WrApp *app, const char *path) {
    static const WrAssetKind kind = {load_asset, free_asset};
    return wr_asset(app, &kind, path, 0);
}
