/* Puzzles to hand out, as a PDF through libharu. */
#include "cli/gen/formats.h"
#include "pictures/drawing.h"

#include <hpdf.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

/* In points, which count up from the foot of the page. */
enum { MARGIN = 42, HEADING = 34, GUTTER = 18, CAPTION = 30, LARGEST_CELL = 48 };
enum { LONGEST_SEED = 60, LINE_LENGTH = 256 };

typedef struct {
    double x, y, w, h;
} Box;

typedef struct {
    const Request *request;
    HPDF_Doc pdf;
    HPDF_Font plain, bold;
    HPDF_Page page;

    Spot corner;  /* the top left of the maze being drawn */
    double scale; /* points to a cell */
    bool drawing; /* a path is open */
} Sheet;

static void end_path(Sheet *sheet) {
    if (sheet->drawing) HPDF_Page_Stroke(sheet->page);
    sheet->drawing = false;
}

static void dip(void *subject, Ink ink) {
    Sheet *sheet = subject;
    WrColor colour = wr_rgb(paint_rgb(ink.paint));
    end_path(sheet);
    HPDF_Page_SetRGBStroke(sheet->page, colour.r / 255.0F, colour.g / 255.0F, colour.b / 255.0F);
    HPDF_Page_SetLineWidth(sheet->page, (float)(ink.width * sheet->scale));
}

/* Where the spot lies on the page that is a fraction of the way from `from` to `to`. */
static HPDF_Point on_page(const Sheet *sheet, Spot from, Spot to, double along) {
    return (HPDF_Point){
        (float)(sheet->corner.x + sheet->scale * (from.x + along * (to.x - from.x))),
        (float)(sheet->corner.y - sheet->scale * (from.y + along * (to.y - from.y)))};
}

/* PDF has cubic curves only. A quadratic's controls lie two thirds of the way to its one. */
static void add_stroke(void *subject, const Stroke *stroke) {
    Sheet *sheet = subject;
    HPDF_Point from = on_page(sheet, stroke->from, stroke->to, 0);
    HPDF_Point to = on_page(sheet, stroke->from, stroke->to, 1);
    if (!stroke->goes_on) HPDF_Page_MoveTo(sheet->page, from.x, from.y);
    sheet->drawing = true;
    if (stroke->straight) {
        HPDF_Page_LineTo(sheet->page, to.x, to.y);
        return;
    }
    HPDF_Point first = on_page(sheet, stroke->from, stroke->control, 2.0 / 3);
    HPDF_Point second = on_page(sheet, stroke->to, stroke->control, 2.0 / 3);
    HPDF_Page_CurveTo(sheet->page, first.x, first.y, second.x, second.y, to.x, to.y);
}

/* Writes a line along the foot of a box, smaller if it must be. `align` is 0 for left, 1 for right.
 */
static void write_line(Sheet *sheet, HPDF_Font font, float size, Box box, double align,
                       const char *text) {
    HPDF_Page page = sheet->page;
    HPDF_Page_SetFontAndSize(page, font, size);
    double width = HPDF_Page_TextWidth(page, text), shrink = fmin(1, box.w / width);
    HPDF_Page_SetFontAndSize(page, font, (float)(size * shrink));
    HPDF_Page_BeginText(page);
    HPDF_Page_TextOut(page, (float)(box.x + align * (box.w - width * shrink)), (float)box.y, text);
    HPDF_Page_EndText(page);
}

/* The seed as it was typed, if the standard fonts have its letters: those of Latin-1. */
static bool spell_seed(const char *typed, char text[LONGEST_SEED + 1]) {
    int length = 0;
    for (const uint8_t *at = (const uint8_t *)typed; *at; at++) {
        int letter = *at;
        if ((letter == 0xc2 || letter == 0xc3) && at[1] >> 6 == 2) {
            letter = (letter & 3) << 6 | (*++at & 0x3f);
            if (letter <= 0xa0 || letter == 0xad) return false; /* these would not be seen */
        } else if (letter < ' ' || letter > '~') {
            return false;
        }
        if (length == LONGEST_SEED) return false;
        text[length++] = (char)letter;
    }
    text[length] = '\0';
    return true;
}

/* Any other seed is given as its number, which makes the same maze. */
static void write_caption(Sheet *sheet, const WgMaze *maze, int index, Box box) {
    char description[DESCRIPTION_LENGTH], seed[LONGEST_SEED + 1], line[LINE_LENGTH];
    const char *typed = index == 0 ? sheet->request->typed_seed : NULL;
    if (!typed || !spell_seed(typed, seed))
        snprintf(seed, sizeof seed, "%" PRIu64, maze->desc.seed);
    maze_describe(maze, description);
    char braid[32] = "";
    if (maze->desc.braid) snprintf(braid, sizeof braid, ", braid %d", maze->desc.braid);
    snprintf(line, sizeof line, "%s%s, seed %s", description, braid, seed);
    write_line(sheet, sheet->plain, 9, box, 0.5, line);
}

/* The maze is as large as fits, and with its number and caption is centred in the box. */
static void draw_puzzle(Sheet *sheet, const Drawing *drawing, int index, Box box) {
    Spot size = drawing_size(drawing->maze);
    sheet->scale = fmin(LARGEST_CELL, fmin(box.w / size.x, (box.h - CAPTION) / size.y));
    double foot = box.y + (box.h - CAPTION - size.y * sheet->scale) / 2;
    sheet->corner.x = box.x + (box.w - size.x * sheet->scale) / 2;
    sheet->corner.y = foot + CAPTION + size.y * sheet->scale;
    drawing_draw(drawing, &(Pen){dip, add_stroke, sheet});
    end_path(sheet);

    char number[LINE_LENGTH];
    snprintf(number, sizeof number, "%s %d", drawing->solution ? "Answer" : "Puzzle", index + 1);
    write_line(sheet, sheet->bold, 12, (Box){box.x, foot + 15, box.w}, 0.5, number);
    write_caption(sheet, drawing->maze, index, (Box){box.x, foot + 2, box.w});
}

/* The part of the page that is inside its margins and below its heading. */
static Box body_of(const Sheet *sheet) {
    return (Box){MARGIN, MARGIN, HPDF_Page_GetWidth(sheet->page) - 2 * MARGIN,
                 HPDF_Page_GetHeight(sheet->page) - 2 * MARGIN - HEADING};
}

static void add_page(Sheet *sheet, bool answers) {
    sheet->page = HPDF_AddPage(sheet->pdf);
    HPDF_PageSizes paper =
        sheet->request->paper == PAPER_A4 ? HPDF_PAGE_SIZE_A4 : HPDF_PAGE_SIZE_LETTER;
    HPDF_Page_SetSize(sheet->page, paper, HPDF_PAGE_PORTRAIT);
    HPDF_Page_SetLineCap(sheet->page, HPDF_ROUND_END);
    HPDF_Page_SetLineJoin(sheet->page, HPDF_ROUND_JOIN);

    Box heading = body_of(sheet);
    heading.y += heading.h + GUTTER;
    write_line(sheet, sheet->bold, 16, heading, 0,
               answers ? "Answers" : "Find the way from S to E");
    if (!answers) write_line(sheet, sheet->plain, 11, heading, 1, "Name: ________________________");
}

static Box slot_of(const Sheet *sheet, int slot) {
    int columns = sheet->request->per_page > 2 ? 2 : 1, rows = sheet->request->per_page / columns;
    int column = slot % columns, rows_below = rows - 1 - slot / columns;
    Box body = body_of(sheet);
    double across = (body.w + GUTTER) / columns, down = (body.h + GUTTER) / rows;
    return (Box){body.x + column * across, body.y + rows_below * down, across - GUTTER,
                 down - GUTTER};
}

static bool add_pages(Sheet *sheet, Output *output, bool answers, WrError *error) {
    const Request *request = sheet->request;
    WgMazeDesc desc = request->maze;
    for (int i = 0; i < request->count && HPDF_GetError(sheet->pdf) == HPDF_OK; i++) {
        output_going(output, i, request->count);
        desc.seed = request->seed + (uint64_t)i;
        WgMaze *maze = wg_maze_new(&desc, error);
        WgPath *solution = maze && answers ? wg_maze_solve(maze, WG_A_STAR, error) : NULL;
        bool made = maze && (solution || !answers);
        if (made) {
            if (i % request->per_page == 0) add_page(sheet, answers);
            draw_puzzle(sheet, &(Drawing){maze, solution, .openings = true}, i,
                        slot_of(sheet, i % request->per_page));
        }
        wg_path_free(solution);
        wg_maze_free(maze);
        if (!made) return false;
    }
    return true;
}

static bool save(HPDF_Doc pdf, Output *output, WrError *error) {
    if (HPDF_GetError(pdf) != HPDF_OK || HPDF_SaveToStream(pdf) != HPDF_OK) {
        return wr_fail(error, "cannot make the PDF: libharu's error %#x",
                       (unsigned)HPDF_GetError(pdf));
    }
    HPDF_ResetStream(pdf);
    for (HPDF_UINT32 left = HPDF_GetStreamSize(pdf), size = 1; left > 0 && size > 0; left -= size) {
        HPDF_BYTE bytes[BUFSIZ];
        size = left < sizeof bytes ? left : sizeof bytes;
        HPDF_ReadFromStream(pdf, bytes, &size);
        fwrite(bytes, 1, size, output->file);
        output_going(output, 1, 1);
    }
    return true;
}

bool sheet_write(Output *output, const Request *request, WrError *error) {
    Sheet sheet = {request, HPDF_New(NULL, NULL)};
    if (!sheet.pdf) return wr_fail(error, "there is not enough memory for the PDF");
    HPDF_SetCompressionMode(sheet.pdf, HPDF_COMP_ALL);
    HPDF_SetInfoAttr(sheet.pdf, HPDF_INFO_TITLE, "Mazes");
    sheet.plain = HPDF_GetFont(sheet.pdf, "Helvetica", "WinAnsiEncoding");
    sheet.bold = HPDF_GetFont(sheet.pdf, "Helvetica-Bold", "WinAnsiEncoding");
    bool made = add_pages(&sheet, output, false, error) &&
                (!request->solve || add_pages(&sheet, output, true, error)) &&
                save(sheet.pdf, output, error);
    HPDF_Free(sheet.pdf);
    return made;
}
