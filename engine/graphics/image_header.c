#include "graphics/image_header.h"

#include <SDL.h>

#include <stdlib.h>
#include <string.h>

typedef struct {
    const uint8_t *bytes;
    size_t size;
} File;

static bool has(File file, size_t at, const char *text) {
    return at + strlen(text) <= file.size && memcmp(file.bytes + at, text, strlen(text)) == 0;
}

/* A number of `length` bytes, or 0 past the end. */
static uint32_t big(File file, size_t at, size_t length) {
    uint32_t number = 0;
    for (size_t i = 0; i < length && at + length <= file.size; i++)
        number = number << 8 | file.bytes[at + i];
    return number;
}

static uint32_t little(File file, size_t at, size_t length) {
    return SDL_Swap32(big(file, at, length)) >> (32 - 8 * length);
}

/* The size is in the first "start of frame" segment. */
static WrImageHeader jpeg_header(File file) {
    for (size_t at = 2; big(file, at, 1) == 0xFF;) {
        uint32_t kind = big(file, at + 1, 1);
        if (kind >> 4 == 0xC && kind != 0xC4 && kind != 0xC8 && kind != 0xCC)
            return (WrImageHeader){WR_JPEG, big(file, at + 7, 2), big(file, at + 5, 2)};
        if (kind < 0xC0 || (kind >= 0xD0 && kind <= 0xDA)) break; /* these state no length */
        at += kind == 0xFF ? 1 : 2 + big(file, at + 2, 2);
    }
    return (WrImageHeader){WR_JPEG};
}

/* The first frame's size, which comes after the palette and any extensions. */
static WrImageHeader gif_header(File file) {
    uint32_t flags = big(file, 10, 1);
    size_t at = 13 + (flags & 0x80 ? 6U << (flags & 7) : 0);
    for (; has(file, at, "!"); at++)
        for (at += 2; big(file, at, 1) > 0;) at += 1 + big(file, at, 1);
    if (!has(file, at, ",")) return (WrImageHeader){WR_GIF};
    return (WrImageHeader){WR_GIF, little(file, at + 5, 2), little(file, at + 7, 2)};
}

static WrImageHeader bmp_header(File file) {
    if (little(file, 14, 4) == 12) /* the oldest kind */
        return (WrImageHeader){WR_BMP, little(file, 18, 2), little(file, 20, 2)};
    return (WrImageHeader){WR_BMP, little(file, 18, 4), llabs((int32_t)little(file, 22, 4))};
}

WrImageHeader wr_image_header(const uint8_t *bytes, size_t size, const char *name) {
    static const char tga_footer[] = "TRUEVISION-XFILE.";
    File file = {bytes, size};
    if (has(file, 0, "\x89PNG")) return (WrImageHeader){WR_PNG, big(file, 16, 4), big(file, 20, 4)};
    if (has(file, 0, "\xFF\xD8")) return jpeg_header(file);
    if (has(file, 0, "GIF8")) return gif_header(file);
    if (has(file, 0, "BM")) return bmp_header(file);
    const char *ending = strrchr(name, '.');
    if ((ending && SDL_strcasecmp(ending, ".tga") == 0) ||
        (size > sizeof tga_footer && has(file, size - sizeof tga_footer, tga_footer)))
        return (WrImageHeader){WR_TGA, little(file, 12, 2), little(file, 14, 2)};
    return (WrImageHeader){WR_OTHER_IMAGE};
}

bool wr_image_header_has_size(WrImageHeader header, WrError *why) {
    if (header.format == WR_OTHER_IMAGE)
        return wr_fail(why, "a picture here must be a PNG, JPEG, GIF, BMP or TGA file");
    return (header.width > 0 && header.height > 0) || wr_fail(why, "the file is damaged");
}
