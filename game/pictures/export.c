/* A pen that paints pixels. A large picture is drawn again for each band of its rows. */
#include "pictures/export.h"

#include "pictures/png_writer.h"

#include <warren/file.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { PAGE_PIXELS = 2100, MAX_PITCH = 140, MIN_PITCH = 6, BAND_BYTES = 128 << 20, RGB = 3 };

typedef struct {
    const Drawing *drawing;
    FILE *file;
    double pitch; /* pixels to a cell */
    WrPoint size;
    WrRect band;
    uint8_t *pixels; /* the band's */
    uint8_t colour[RGB];
    double radius; /* of the pen, in pixels */
} Canvas;

static void dip(void *subject, Ink ink) {
    Canvas *canvas = subject;
    WrColor colour = wr_rgb(paint_rgb(ink.paint));
    memcpy(canvas->colour, (uint8_t[RGB]){colour.r, colour.g, colour.b}, RGB);
    canvas->radius = ink.width * canvas->pitch / 2;
}

/* A pixel is covered by as much as its centre is within half a pixel of the line's edge. */
static void paint_line(Canvas *canvas, Spot from, Spot to) {
    double reach = canvas->radius + 0.5, dx = to.x - from.x, dy = to.y - from.y;
    double squared = dx * dx + dy * dy + 1e-9;
    WrRect band = canvas->band;
    int top = wr_max(band.y, (int)(fmin(from.y, to.y) - reach));
    int bottom = wr_min(band.y + band.h - 1, (int)(fmax(from.y, to.y) + reach));
    int left = wr_max(0, (int)(fmin(from.x, to.x) - reach));
    int right = wr_min(band.w - 1, (int)(fmax(from.x, to.x) + reach));
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            double px = x + 0.5 - from.x, py = y + 0.5 - from.y;
            double along = (px * dx + py * dy) / squared;
            along = along < 0 ? 0 : along > 1 ? 1 : along;
            px -= along * dx;
            py -= along * dy;
            if (px * px + py * py >= reach * reach) continue;
            int cover = wr_min(256, (int)(256 * (reach - sqrt(px * px + py * py))));
            uint8_t *pixel = &canvas->pixels[RGB * ((y - band.y) * band.w + x)];
            for (int i = 0; i < RGB; i++) pixel[i] += (canvas->colour[i] - pixel[i]) * cover / 256;
        }
    }
}

static Spot pixel_at(const Canvas *canvas, const Stroke *stroke, double along) {
    double a = (1 - along) * (1 - along), b = 2 * along * (1 - along), c = along * along;
    return (Spot){canvas->pitch * (a * stroke->from.x + b * stroke->control.x + c * stroke->to.x),
                  canvas->pitch * (a * stroke->from.y + b * stroke->control.y + c * stroke->to.y)};
}

/* A curve is cut into enough lines that none strays from it by a tenth of a pixel. */
static void paint_stroke(void *subject, const Stroke *stroke) {
    Canvas *canvas = subject;
    Spot from = pixel_at(canvas, stroke, 0), to = pixel_at(canvas, stroke, 1);
    Spot middle = pixel_at(canvas, stroke, 0.5);
    double bulge = hypot(middle.x - (from.x + to.x) / 2, middle.y - (from.y + to.y) / 2);
    int lines = stroke->straight ? 1 : 1 + (int)sqrt(10 * bulge);
    for (int i = 1; i <= lines; i++, from = to) {
        to = pixel_at(canvas, stroke, (double)i / lines);
        paint_line(canvas, from, to);
    }
}

static bool paint_row(void *subject, int y, uint8_t *row) {
    Canvas *canvas = subject;
    size_t row_bytes = RGB * (size_t)canvas->size.x;
    if (y % canvas->band.h == 0) {
        canvas->band.y = y;
        memset(canvas->pixels, 0xff, row_bytes * (size_t)canvas->band.h);
        drawing_draw(canvas->drawing, &(Pen){dip, paint_stroke, canvas});
    }
    memcpy(row, canvas->pixels + row_bytes * (size_t)(y - canvas->band.y), row_bytes);
    return !ferror(canvas->file);
}

bool drawing_write_png(const Drawing *drawing, FILE *file, WrError *error) {
    Spot size = drawing_size(drawing->maze);
    int pitch = wr_clamp((int)(PAGE_PIXELS / fmax(size.x, size.y)), MIN_PITCH, MAX_PITCH);
    Canvas canvas = {drawing, file, pitch, {(int)ceil(size.x * pitch), (int)ceil(size.y * pitch)}};
    canvas.band.w = canvas.size.x;
    canvas.band.h = wr_min(canvas.size.y, BAND_BYTES / RGB / canvas.size.x);
    canvas.pixels = malloc(RGB * (size_t)canvas.band.w * (size_t)canvas.band.h);
    if (!canvas.pixels) return wr_fail(error, "there is not enough memory to draw the maze");

    char title[2 * DESCRIPTION_LENGTH];
    maze_title(drawing->maze, title);
    Picture picture = {canvas.size, paint_row, &canvas, title, .rgb = true};
    bool made = picture_write_png(file, &picture, error);
    free(canvas.pixels);
    return made;
}

bool export_maze_png(const char *path, const WgMaze *maze, bool solved, WrError *error) {
    WgPath *solution = solved ? wg_maze_solve(maze, WG_A_STAR, error) : NULL;
    WrOutput *output = solution || !solved ? wr_output_open(path, error) : NULL;
    bool made =
        output && drawing_write_png(&(Drawing){maze, solution}, wr_output_stream(output), error);
    wg_path_free(solution);
    return output && wr_output_close(output, made, made ? error : NULL) && made;
}
