/* Writing a PNG a row at a time, from the top down, so that it need never be all in memory. */
#ifndef PICTURES_PNG_WRITER_H
#define PICTURES_PNG_WRITER_H

#include <warren/base.h>

#include <stdio.h>

typedef struct {
    WrPoint size;

    /* Fills in a row, which starts as PAINT_PAPER. False gives up on the picture. */
    bool (*paint_row)(void *subject, int y, uint8_t *row);
    void *subject;
    const char *title; /* may be NULL */
    bool rgb;          /* a pixel is three bytes, and not one Paint */
} Picture;

/* Takes the file's bytes, some at a time. */
typedef void PngSink(void *user, const uint8_t *bytes, size_t size);
bool picture_encode_png(const Picture *picture, PngSink *take, void *user, WrError *error);

/* False only for a failure of its own. A failed write shows in the stream's error flag. */
bool picture_write_png(FILE *file, const Picture *picture, WrError *error);

#endif
