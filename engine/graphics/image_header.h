/* What an image file's first bytes tell, so that its size can be refused before it is decoded. */
#ifndef WARREN_GRAPHICS_IMAGE_HEADER_H
#define WARREN_GRAPHICS_IMAGE_HEADER_H

#include <warren/base.h>

typedef enum { WR_OTHER_IMAGE, WR_PNG, WR_JPEG, WR_GIF, WR_BMP, WR_TGA } WrImageFormat;

typedef struct {
    WrImageFormat format;
    int64_t width, height; /* 0 for another format, or a header that is damaged */
} WrImageHeader;

/* A TGA file may have no mark but the ending of its `name`. */
WrImageHeader wr_image_header(const uint8_t *bytes, size_t size, const char *name);

/* Fails, with only the cause, if a caller's limit could not be checked against this header. */
bool wr_image_header_has_size(WrImageHeader header, WrError *why);

#endif
