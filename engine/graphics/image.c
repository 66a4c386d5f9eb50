/* Images and their textures. Reading them from files is in image_file.c. */
#include "graphics/image.h"

#include <stdlib.h>
#include <string.h>

static const uint32_t ALPHA_MASK = 0xff000000, COLOR_MASK = 0x00ffffff;

bool wr_image_check_size(const WrCanvas *canvas, int64_t width, int64_t height, WrError *why) {
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(canvas->renderer, &info);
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
    wr_canvas_flush(image->canvas);
    for (int i = 0; i < image->texture_count; i++) SDL_DestroyTexture(image->textures[i].texture);
    image->texture_count = 0;
    image->generation = image->canvas->generation;
}

void wr_image_free(WrImage *image) {
    if (!image) return;
    drop_textures(image);
    free(image->pixels);
    free(image);
}

WrPoint wr_image_size(const WrImage *image) {
    return image ? (WrPoint){image->width, image->height} : (WrPoint){0, 0};
}

void wr_image_changed(WrImage *image) {
    uint32_t common = ALPHA_MASK;
    for (int i = 0, count = image->width * image->height; i < count; i++)
        common &= image->pixels[i];
    image->opaque = common == ALPHA_MASK;
    for (int i = 0; i < image->texture_count; i++) image->textures[i].stale = true;
}

void wr_image_update(WrImage *image, const WrColor *pixels) {
    if (!image) return;
    uint32_t *out = image->pixels;
    for (int i = 0, count = image->width * image->height; i < count; i++) {
        WrColor color = pixels[i];
        out[i] =
            (uint32_t)color.a << 24 | (uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b;
    }
    wr_image_changed(image);
}

static uint32_t lay_on_white(uint32_t pixel) {
    uint32_t alpha = pixel >> 24, result = ALPHA_MASK;
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t darkness = 255 - ((pixel >> shift) & 255);
        result |= (255 - darkness * alpha / 255) << shift;
    }
    return result;
}

static bool same_look(WrLook a, WrLook b) {
    return a.scale == b.scale && a.flip_x == b.flip_x && a.flip_y == b.flip_y &&
           a.white == b.white && a.on_white == b.on_white;
}

static void fill_row(uint32_t *out, const uint32_t *row, int width, WrLook look) {
    if (same_look(look, (WrLook){.scale = 1})) {
        memcpy(out, row, (size_t)width * sizeof *row);
        return;
    }
    for (int x = 0; x < width; x++) {
        uint32_t pixel = row[look.flip_x ? width - 1 - x : x];
        if (look.white) pixel |= COLOR_MASK;
        if (look.on_white && pixel < ALPHA_MASK) pixel = lay_on_white(pixel);
        for (int i = 0; i < look.scale; i++) *out++ = pixel;
    }
}

static bool fill(const WrImage *image, SDL_Texture *texture, WrLook look) {
    void *pixels;
    int pitch;
    wr_canvas_flush(image->canvas);
    if (SDL_LockTexture(texture, NULL, &pixels, &pitch) != 0) return false;

    size_t row_size = (size_t)image->width * (size_t)look.scale * sizeof(uint32_t);
    for (int y = 0; y < image->height; y++) {
        char *out = (char *)pixels + (ptrdiff_t)y * look.scale * pitch;
        int source = look.flip_y ? image->height - 1 - y : y;
        fill_row((uint32_t *)out, &image->pixels[source * image->width], image->width, look);
        for (int i = 1; i < look.scale; i++) memcpy(out + i * pitch, out, row_size);
    }
    SDL_UnlockTexture(texture);
    return true;
}

static WrImageTexture *texture_for(WrImage *image, WrLook look) {
    if (image->generation != image->canvas->generation) drop_textures(image);
    for (int i = 0; i < image->texture_count; i++)
        if (same_look(image->textures[i].look, look)) return &image->textures[i];

    if (image->texture_count == WR_IMAGE_LOOKS) drop_textures(image);
    SDL_Texture *texture = SDL_CreateTexture(image->canvas->renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STREAMING, image->width * look.scale,
                                             image->height * look.scale);
    if (!texture) return NULL;
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
    image->textures[image->texture_count] = (WrImageTexture){look, texture, .stale = true};
    return &image->textures[image->texture_count++];
}

SDL_Texture *wr_image_texture_as(const WrImage *image, WrLook look) {
    assert(look.scale >= 1);

    /* The textures are a cache: making one leaves the picture as it was. */
    WrImageTexture *entry = texture_for((WrImage *)image, look);
    if (!entry) return NULL;
    if (entry->stale) entry->stale = !fill(image, entry->texture, look);
    return entry->texture;
}

SDL_Texture *wr_image_texture(const WrImage *image) {
    return wr_image_texture_as(image, (WrLook){.scale = 1});
}
