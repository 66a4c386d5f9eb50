/* Images from files, decoded by SDL_image. */
#include "assets/assets.h"
#include "core/context.h"
#include "graphics/image.h"
#include "graphics/image_header.h"

#include <warren/file.h>

#include <SDL_image.h>
#include <png.h>
#include <zlib.h>

#include <stdlib.h>
#include <string.h>

/* libpng would print a complaint of its own about a damaged file, and one that names no file. So
 * look first: each chunk is a length, a type, its data, and a checksum of those last two. */
static bool check_png(const uint8_t *bytes, size_t size, bool *keyed, WrError *why) {
    enum { SIGNATURE = 8, FRAME = 12, BITS = 24, COLOR_TYPE = 25 };
    if (size < SIGNATURE || memcmp(bytes + 4, "\r\n\x1a\n", 4) != 0)
        return wr_fail(why, "the file is damaged");
    for (size_t at = SIGNATURE; size - at >= FRAME;) {
        uint32_t length = wr_big_endian(bytes + at);
        const uint8_t *type = bytes + at + 4;
        if (length > size - at - FRAME) break;
        if (crc32(0, type, length + 4) != wr_big_endian(type + 4 + length))
            return wr_fail(why, "the file is damaged");
        if (memcmp(type, "tRNS", 4) == 0 && at > COLOR_TYPE)
            *keyed = bytes[COLOR_TYPE] == PNG_COLOR_TYPE_GRAY || bytes[BITS] == 16;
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

/* SDL_image misreads a PNG with one clear colour if it is grey, or has 16 bits to a channel. */
static SDL_Surface *decode_keyed_png(const void *bytes, size_t size) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    SDL_Surface *surface = NULL;
    if (png_image_begin_read_from_memory(&png, bytes, size))
        surface = SDL_CreateRGBSurfaceWithFormat(0, (int)png.width, (int)png.height, 32,
                                                 SDL_PIXELFORMAT_RGBA32);
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    if (surface && png_image_finish_read(&png, NULL, surface->pixels, surface->pitch, NULL))
        return surface;
    if (PNG_IMAGE_FAILED(png)) SDL_SetError("%s", png.message);
    png_image_free(&png);
    SDL_FreeSurface(surface);
    return NULL;
}

/* Of a JPEG for print, SDL_image passes the four inks on as if they were blue, green, red and
 * alpha. Each is stored as the light that it leaves. */
static void mix_inks(SDL_Surface *surface) {
    for (int y = 0; y < surface->h; y++) {
        uint8_t *ink = (uint8_t *)surface->pixels + y * surface->pitch;
        for (int x = 0; x < surface->w; x++, ink += 4) {
            Uint32 pixel =
                SDL_MapRGB(surface->format, (Uint8)(ink[0] * ink[3] / 255),
                           (Uint8)(ink[1] * ink[3] / 255), (Uint8)(ink[2] * ink[3] / 255));
            memcpy(ink, &pixel, sizeof pixel);
        }
    }
}

static SDL_Surface *decode(const void *bytes, size_t size, WrImageFormat format, WrError *why) {
    bool keyed = false;
    if (format == WR_PNG && !check_png(bytes, size, &keyed, why)) return NULL;
    SDL_Surface *surface = keyed ? decode_keyed_png(bytes, size)
                                 : IMG_LoadTyped_RW(SDL_RWFromConstMem(bytes, (int)size), 1,
                                                    format == WR_TGA ? "TGA" : NULL);
    if (surface && format == WR_JPEG && surface->format->Amask) mix_inks(surface);
    if (!surface && format == WR_OTHER_IMAGE) {
        wr_fail(why,
                "a picture must be a PNG, JPEG, GIF, BMP or TGA file, or another that "
                "SDL2_image reads; export it as one (%s)",
                SDL_GetError());
    } else if (!surface) {
        wr_fail(why, "%s", SDL_GetError());
    }
    return surface;
}

WrImage *wr_image_decode(WrApp *app, const void *bytes, size_t size, const char *name,
                         const WrColor *color_key, WrError *why) {
    WrImageHeader header = wr_image_header(bytes, size, name);
    bool sound = size > 0 || wr_fail(why, "the file is empty");
    if (sound && header.width > 0 && header.height > 0)
        sound = wr_image_check_size(wr_app_canvas(app), header.width, header.height, why);
    SDL_Surface *surface = sound ? decode(bytes, size, header.format, why) : NULL;
    if (!surface) return NULL;
    WrImage *image = from_surface(wr_app_canvas(app), surface, why);
    SDL_FreeSurface(surface);
    if (!image) return NULL;
    if (color_key) clear_color(image, *color_key);
    wr_image_changed(image);
    return image;
}

static bool within_overlay_limit(WrApp *app, WrImageHeader header, WrError *why) {
    if (!wr_image_header_has_size(header, why) ||
        !wr_image_check_size(wr_app_canvas(app), header.width, header.height, why))
        return false;
    int64_t *used = &wr_context(app)->assets->overlay_pixels, pixels = header.width * header.height;
    if (*used + pixels > WR_MAX_OVERLAY_PIXELS)
        return wr_fail(why, "added pictures may have %d pixels in all", WR_MAX_OVERLAY_PIXELS);
    *used += pixels;
    return true;
}

WrImage *wr_image_load(WrApp *app, const char *path, const WrColor *color_key, WrError *error) {
    size_t size;
    void *bytes = wr_file_read(path, WR_MAX_ASSET_BYTES, &size, error);
    if (!bytes) return NULL;
    WrError why;
    bool allowed = !wr_asset_is_foreign(app, path) || size == 0 ||
                   within_overlay_limit(app, wr_image_header(bytes, size, path), &why);
    WrImage *image = allowed ? wr_image_decode(app, bytes, size, path, color_key, &why) : NULL;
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
