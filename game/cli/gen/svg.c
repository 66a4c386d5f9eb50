/* What the SVG writers share, and a maze of any shape as SVG. */
#include "cli/gen/svg.h"

#include "cli/gen/formats.h"
#include "pictures/drawing.h"

#include <math.h>

void svg_icon(FILE *file, Icon icon, WrPoint at, int dot, Paint paint) {
    fprintf(file, "<path fill=\"#%06x\" d=\"", paint_rgb(paint));
    for (int y = 0; y < ICON_SIDE; y++) {
        for (int x = 0; x < ICON_SIDE; x++) {
            if (!icon_dot(icon, x, y)) continue;
            fprintf(file, "M%d %dh%dv%dh-%dz", at.x + x * dot, at.y + y * dot, dot, dot, dot);
        }
    }
    fputs("\"/>\n", file);
}

void svg_begin(FILE *file, WrPoint size, const char *title) {
    fprintf(file,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
            "viewBox=\"0 0 %d %d\" stroke=\"none\">\n"
            "<title>%s</title>\n"
            "<rect width=\"%d\" height=\"%d\" fill=\"#%06x\"/>\n",
            size.x, size.y, size.x, size.y, title, size.x, size.y, paint_rgb(PAINT_PAPER));
}

/* A path is kept short enough for XML parsers that limit an attribute's length. */
enum { PITCH = 28, STROKES_PER_PATH = 500 };

typedef struct {
    FILE *file;
    bool in_group;
    int strokes; /* in the path that is open */
} Svg;

static void end_path(Svg *svg) {
    if (svg->strokes > 0) fputs("\"/>\n", svg->file);
    svg->strokes = 0;
}

static void end_group(Svg *svg) {
    end_path(svg);
    if (svg->in_group) fputs("</g>\n", svg->file);
}

static void dip(void *subject, Ink ink) {
    Svg *svg = subject;
    end_group(svg);
    svg->in_group = true;
    fputs("<g", svg->file);
    if (ink.name) fprintf(svg->file, " id=\"%s\"", ink.name);
    fprintf(svg->file, " stroke=\"#%06x\" stroke-width=\"%.1f\">\n", paint_rgb(ink.paint),
            ink.width * PITCH);
}

static void write_spot(const Svg *svg, char command, Spot spot) {
    fprintf(svg->file, "%c%.7g %.7g", command, round(10 * PITCH * spot.x) / 10,
            round(10 * PITCH * spot.y) / 10);
}

static void write_stroke(void *subject, const Stroke *stroke) {
    Svg *svg = subject;
    if (svg->strokes == STROKES_PER_PATH) end_path(svg);
    if (svg->strokes == 0) fputs("<path d=\"", svg->file);
    if (svg->strokes++ == 0 || !stroke->goes_on) write_spot(svg, 'M', stroke->from);
    if (!stroke->straight) write_spot(svg, 'Q', stroke->control);
    write_spot(svg, stroke->straight ? 'L' : ' ', stroke->to);
}

bool shaped_write_svg(Output *output, const Puzzle *puzzle, WrError *error) {
    (void)error;
    Svg svg = {output->file};
    Spot size = drawing_size(puzzle->maze);
    char title[2 * DESCRIPTION_LENGTH];
    maze_title(puzzle->maze, title);
    svg_begin(svg.file, (WrPoint){(int)ceil(size.x * PITCH), (int)ceil(size.y * PITCH)}, title);
    fputs("<g fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n", svg.file);
    drawing_draw(&(Drawing){puzzle->maze, puzzle->path}, &(Pen){dip, write_stroke, &svg});
    end_group(&svg);
    fputs("</g>\n</svg>\n", svg.file);
    return true;
}
