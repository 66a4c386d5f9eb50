/* Writing a picture through libpng. */
#include "pictures/png_writer.h"

#include "pictures/paint.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum {
    BITS_PER_PIXEL = 4,
    PIXELS_PER_METRE = 11811, /* 300 to the inch */
    HUGE_PIXELS = 50000000,   /* past this, speed matters more than the file's size */
};

static void on_error(png_structp png, png_const_charp message) {
    wr_fail(png_get_error_ptr(png), "cannot make the PNG: %s", message);
    png_longjmp(png, 1);
}

typedef struct {
    PngSink *take;
    void *user;
} Sink;

static void on_write(png_structp png, png_bytep bytes, size_t size) {
    const Sink *sink = png_get_io_ptr(png);
    sink->take(sink->user, bytes, size);
}

static void on_flush(png_structp png) {
    (void)png;
}

static void write_header(png_structp png, png_infop info, const Picture *picture) {
    png_color palette[PAINT_COUNT];
    for (Paint paint = 0; paint < PAINT_COUNT; paint++) {
        WrColor color = wr_rgb(paint_rgb(paint));
        palette[paint] = (png_color){color.r, color.g, color.b};
    }
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, (png_uint_32)picture->size.x, (png_uint_32)picture->size.y,
                 picture->rgb ? 8 : BITS_PER_PIXEL,
                 picture->rgb ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (!picture->rgb) png_set_PLTE(png, info, palette, PAINT_COUNT);
    png_set_filter(png, 0, PNG_FILTER_NONE); /* flat colours pack best as they are */
    png_set_pHYs(png, info, PIXELS_PER_METRE, PIXELS_PER_METRE, PNG_RESOLUTION_METER);
    if (picture->title) {
        png_text title = {PNG_TEXT_COMPRESSION_NONE, "Title", (png_charp)picture->title};
        png_set_text(png, info, &title, 1);
    }
    if ((int64_t)picture->size.x * picture->size.y > HUGE_PIXELS) png_set_compression_level(png, 1);
    png_write_info(png, info);
    png_set_packing(png);
}

static bool write_all(png_structp png, png_infop info, Sink *sink, const Picture *picture,
                      uint8_t *row) {
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_write_fn(png, sink, on_write, on_flush);
    write_header(png, info, picture);
    for (int y = 0; y < picture->size.y; y++) {
        memset(row, PAINT_PAPER, (size_t)picture->size.x);
        if (!picture->paint_row(picture->subject, y, row)) return true;
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
    return true;
}

bool picture_encode_png(const Picture *picture, PngSink *take, void *user, WrError *error) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_error, NULL);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    uint8_t *row = malloc((size_t)picture->size.x * (picture->rgb ? 3 : 1));
    bool made = info && row ? write_all(png, info, &(Sink){take, user}, picture, row)
                            : wr_fail(error, "there is not enough memory for the PNG");
    free(row);
    png_destroy_write_struct(&png, &info);
    return made;
}

static void write_to_file(void *file, const uint8_t *bytes, size_t size) {
    fwrite(bytes, 1, size, file);
}

bool picture_write_png(FILE *file, const Picture *picture, WrError *error) {
    return picture_encode_png(picture, write_to_file, file, error);
}
