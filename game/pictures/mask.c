/* Reading a mask from a PNG or from text, and scaling it. */
#include "pictures/mask.h"

#include <warren/file.h>

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { CELL, ABSENT };
enum { MAX_BYTES = 64 << 20, MAX_TILES = 64000000, HALF = 128 };

/* All absent. */
static WrGrid *mask_new(int64_t width, int64_t height, WrError *error) {
    if (width * height > MAX_TILES) {
        wr_fail(error, "%dx%d is past the limit for a mask of %d in all", (int)width, (int)height,
                MAX_TILES);
        return NULL;
    }
    WrGrid *mask = malloc(sizeof *mask + (size_t)(width * height));
    if (mask) {
        *mask = (WrGrid){(int)width, (int)height, (uint8_t *)(mask + 1)};
        memset(mask->tiles, ABSENT, (size_t)(width * height));
    } else {
        wr_fail(error, "there is not enough memory for the mask");
    }
    return mask;
}

static bool read_pixels(png_image *image, WrGrid *mask, WrError *error) {
    image->format = PNG_FORMAT_RGBA;
    image->flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    size_t count = (size_t)mask->width * (size_t)mask->height;
    WrColor *pixels = calloc(count, sizeof *pixels);
    if (!pixels) return wr_fail(error, "there is not enough memory for the picture");
    bool read = png_image_finish_read(image, NULL, pixels, 0, NULL);
    for (size_t i = 0; read && i < count; i++) {
        int light = (30 * pixels[i].r + 59 * pixels[i].g + 11 * pixels[i].b) / 100;
        if (light < HALF && pixels[i].a >= HALF) mask->tiles[i] = CELL;
    }
    free(pixels);
    return read || wr_fail(error, "the PNG is damaged: %s", image->message);
}

static WrGrid *from_png(const uint8_t *bytes, size_t size, WrError *error) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, bytes, size)) {
        wr_fail(error, "the PNG is damaged: %s", image.message);
        return NULL;
    }
    WrGrid *mask = mask_new(image.width, image.height, error);
    bool read = mask && read_pixels(&image, mask, error);
    png_image_free(&image);
    if (read) return mask;
    free(mask);
    return NULL;
}

/* Rewrites text in place as one sign for each character: '#', '.', ' ' or '\n'. Only ASCII has a
 * meaning of its own, so nothing needs decoding. False if it is not text. */
static bool simplify(uint8_t *bytes, size_t size) {
    bool big = size >= 2 && bytes[0] == 0xfe && bytes[1] == 0xff;
    bool wide = big || (size >= 2 && bytes[0] == 0xff && bytes[1] == 0xfe);
    size_t at = wide ? 2 : strncmp((char *)bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0, length = 0;
    for (int before = 0, unit; at + wide < size; at += 1 + wide, before = unit) {
        unit = wide ? bytes[at + !big] << 8 | bytes[at + big] : bytes[at];
        bool second_half = wide ? unit >> 10 == 0x37 : unit >> 6 == 2 && before >= 0x80;
        if (second_half || (unit == '\n' && before == '\r')) continue;
        if (unit == '\r' || unit == '\n') {
            bytes[length++] = '\n';
        } else if (unit == ' ' || unit == '\t') {
            bytes[length++] = ' ';
        } else if (unit > ' ') {
            bytes[length++] = unit == '#' ? '#' : '.';
        } else {
            return false;
        }
    }
    bytes[length] = '\0';
    return true;
}

/* Sets the cells of `mask` unless that is NULL, and returns its size. What a short row lacks is
 * absent. Blanks at the end of a row or of the text are nothing, unless the cells are all blanks.
 */
static WrPoint read_rows(const char *text, WrGrid *mask) {
    bool trim = strchr(text, '.') != NULL;
    WrPoint size = {0, 0};
    for (int y = 0; *text; y++) {
        int length = (int)strcspn(text, "\n"), kept = length;
        while (trim && kept > 0 && text[kept - 1] == ' ') kept--;
        for (int x = 0; mask && x < kept; x++) mask->tiles[y * mask->width + x] = text[x] == '#';
        if (kept > 0) size = (WrPoint){wr_max(size.x, kept), y + 1};
        text += length + (text[length] == '\n');
    }
    return size;
}

static WrGrid *from_text(uint8_t *bytes, size_t size, WrError *error) {
    if (!simplify(bytes, size)) {
        wr_fail(error, "a mask is a PNG or a text file, and this is neither");
        return NULL;
    }
    const char *text = (char *)bytes + strspn((char *)bytes, "\n");
    WrPoint rows = read_rows(text, NULL);
    WrGrid *mask = mask_new(rows.x, rows.y, error);
    if (mask) read_rows(text, mask);
    return mask;
}

/* Whether at least half of what a tile of the scaled mask covers is cells. */
static bool mostly_cells(const WrGrid *mask, WrPoint size, int x, int y) {
    int left = (int)((int64_t)x * mask->width / size.x),
        top = (int)((int64_t)y * mask->height / size.y);
    int right = wr_max(left + 1, (int)((int64_t)(x + 1) * mask->width / size.x));
    int bottom = wr_max(top + 1, (int)((int64_t)(y + 1) * mask->height / size.y)), lead = 0;
    for (int row = top; row < bottom; row++) {
        for (int column = left; column < right; column++) {
            lead += mask->tiles[row * mask->width + column] == CELL ? 1 : -1;
        }
    }
    return lead >= 0;
}

/* Frees the mask that it is given. */
static WrGrid *scale(WrGrid *mask, WrPoint size, WrError *error) {
    WrGrid *scaled = mask_new(size.x, size.y, error);
    for (int i = 0; scaled && i < size.x * size.y; i++) {
        if (mostly_cells(mask, size, i % size.x, i / size.x)) scaled->tiles[i] = CELL;
    }
    free(mask);
    return scaled;
}

WrGrid *mask_read(const char *path, WrPoint size, WrError *error) {
    size_t length;
    uint8_t *bytes = wr_file_read(path, MAX_BYTES, &length, error);
    if (!bytes) return NULL;
    WrError cause;
    bool png = png_sig_cmp(bytes, 0, length < 8 ? 0 : 8) == 0;
    WrGrid *mask = png ? from_png(bytes, length, &cause) : from_text(bytes, length, &cause);
    free(bytes);

    if (mask && !memchr(mask->tiles, CELL, (size_t)mask->width * (size_t)mask->height)) {
        wr_fail(&cause, "the mask is empty: %s",
                png ? "no pixel is dark and opaque, and those are the cells"
                    : "write '.' for a cell, and '#' where there is none");
        free(mask);
        mask = NULL;
    }
    if (mask && size.x > 0) mask = scale(mask, size, &cause);
    if (!mask) wr_fail(error, "%s: %s", path, cause.message);
    return mask;
}
