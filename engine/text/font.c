/* Loading fonts, and the cache of their glyphs. */
#include "text/font.h"

#include "assets/assets.h"
#include "text/builtin.h"
#include "text/system_fonts.h"

#include <warren/file.h>

#include <SDL_ttf.h>

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_SIZE = 512, LINES_A_PAGE = 10, LARGEST_PAGE = 2048, MOST_PAGES = 256 };
enum { MOST_FALLBACKS = 16 };

struct WrFont {
    WrCanvas *canvas;
    void *file;     /* SDL_ttf reads from it for as long as the font is open */
    TTF_Font *face; /* NULL in the built-in font */
    int size, ascent, line_height;

    WrSystemFonts *system; /* once a character has been missed */
    TTF_Font *fallbacks[MOST_FALLBACKS];
    int fallback_count;

    WrTable glyphs;
    WrGlyph box;

    /* Glyphs fill the last page in rows, from the left. */
    WrImage *pages[MOST_PAGES];
    int page_count;
    WrPoint pen;
    int row_height;
};

int wr_font_line_height(const WrFont *font) {
    return font->line_height;
}

static const char *builtin_columns(uint32_t character) {
    for (const WrBuiltinGlyph *glyph = wr_builtin_glyphs; glyph->columns; glyph++)
        if (glyph->character == character) return glyph->columns;
    return NULL;
}

bool wr_font_has(const WrFont *font, uint32_t character) {
    if (!font->face) return builtin_columns(character) != NULL;
    return character != WR_NOT_A_CHARACTER && TTF_GlyphIsProvided32(font->face, character);
}

/* Finds room in a page for a glyph's rectangle, whose size is set. */
static WrImage *reserve(WrFont *font, WrRect *rect) {
    int side = wr_min(wr_font_line_height(font), LARGEST_PAGE / LINES_A_PAGE) * LINES_A_PAGE;
    if (rect->w > side || rect->h > side) return NULL;
    if (font->pen.x + rect->w > side) {
        font->pen = (WrPoint){0, font->pen.y + font->row_height};
        font->row_height = 0;
    }
    if (font->page_count == 0 || font->pen.y + rect->h > side) {
        if (font->page_count == MOST_PAGES) return NULL;
        WrImage *page = wr_image_blank(font->canvas, side, side);
        if (!page) return NULL;
        font->pages[font->page_count++] = page;
        font->pen = (WrPoint){0, 0};
        font->row_height = 0;
    }
    rect->x = font->pen.x;
    rect->y = font->pen.y;
    font->pen.x += rect->w;
    font->row_height = wr_max(font->row_height, rect->h);
    return font->pages[font->page_count - 1];
}

static uint32_t pixel_at(const SDL_Surface *surface, int x, int y) {
    return ((const uint32_t *)surface->pixels)[y * (surface->pitch / 4) + x];
}

static SDL_Rect ink_of(const SDL_Surface *surface) {
    SDL_Rect ink = {0};
    for (int y = 0; y < surface->h; y++)
        for (int x = 0; x < surface->w; x++)
            if (pixel_at(surface, x, y) >> 24) SDL_UnionRect(&ink, &(SDL_Rect){x, y, 1, 1}, &ink);
    return ink;
}

static bool pack(WrFont *font, const SDL_Surface *surface, WrGlyph *glyph) {
    SDL_Rect ink = ink_of(surface);
    if (SDL_RectEmpty(&ink)) return true;
    glyph->rect = (WrRect){0, 0, ink.w, ink.h};
    glyph->offset = (WrPoint){glyph->offset.x + ink.x, glyph->offset.y + ink.y};
    WrImage *page = reserve(font, &glyph->rect);
    if (!page) return false;
    assert(glyph->rect.x + ink.w <= page->width && glyph->rect.y + ink.h <= page->height);
    for (int y = 0; y < ink.h; y++) {
        uint32_t *row = &page->pixels[(glyph->rect.y + y) * page->width + glyph->rect.x];
        for (int x = 0; x < ink.w; x++) row[x] = pixel_at(surface, ink.x + x, ink.y + y);
    }
    wr_image_changed(page);
    glyph->page = page;
    return true;
}

/* Every face stands on the font's own baseline. */
static bool render(WrFont *font, TTF_Font *face, uint32_t character, WrGlyph *glyph) {
    int left, right, bottom, top, ascent = TTF_FontAscent(face);
    if (TTF_GlyphMetrics32(face, character, &left, &right, &bottom, &top, &glyph->advance))
        return false;
    if (right <= left || top <= bottom) return true;

    /* SDL_ttf shifts a glyph that would stick out to the left or above. */
    glyph->offset = (WrPoint){wr_min(left, 0), wr_min(ascent - top, 0) + font->ascent - ascent};
    SDL_Surface *surface =
        TTF_RenderGlyph32_Blended(face, character, (SDL_Color){255, 255, 255, 255});
    bool packed = surface && pack(font, surface, glyph);
    SDL_FreeSurface(surface);
    return packed;
}

/* The whole scale that comes near to the font's size. */
static int builtin_scale(const WrFont *font) {
    return wr_max((font->size + WR_BUILTIN_SIZE / 3) / WR_BUILTIN_SIZE, 1);
}

static int builtin_advance(const WrFont *font, const char *columns) {
    return ((int)strlen(columns) / 3 + 1) * builtin_scale(font);
}

static bool render_builtin(WrFont *font, const char *columns, WrGlyph *glyph) {
    int scale = builtin_scale(font), width = (int)strlen(columns) / 3;
    *glyph = (WrGlyph){.offset = {0, font->ascent - WR_BUILTIN_ASCENT * scale},
                       .advance = builtin_advance(font, columns)};
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width * scale, WR_BUILTIN_SIZE * scale,
                                                          32, SDL_PIXELFORMAT_ARGB8888);
    for (int x = 0; surface && x < width; x++, columns += 3) {
        long bits = strtol((char[]){columns[0], columns[1], columns[2], '\0'}, NULL, 16);
        for (int y = 0; y < WR_BUILTIN_SIZE; y++)
            if (bits >> y & 1)
                SDL_FillRect(surface, &(SDL_Rect){x * scale, y * scale, scale, scale}, WR_WHITE);
    }
    bool packed = surface && pack(font, surface, glyph);
    SDL_FreeSurface(surface);
    return packed;
}

/* One of the system's fonts that has the character, or NULL. */
static TTF_Font *fallback_for(WrFont *font, uint32_t character) {
    for (int i = 0; i < font->fallback_count; i++)
        if (TTF_GlyphIsProvided32(font->fallbacks[i], character)) return font->fallbacks[i];
    if (!font->system) font->system = wr_system_fonts_new();
    if (!font->system || font->fallback_count == MOST_FALLBACKS) return NULL;
    TTF_Font *face = wr_system_fonts_open(font->system, character, font->size);
    if (face) font->fallbacks[font->fallback_count++] = face;
    return face;
}

static bool make_glyph(WrFont *font, uint32_t character, WrGlyph *glyph) {
    if (font->face && wr_font_has(font, character))
        return render(font, font->face, character, glyph);
    const char *columns = builtin_columns(character);
    if (columns) return render_builtin(font, columns, glyph);
    bool control = character < ' ' || (character >= 0x7f && character < 0xa0);
    TTF_Font *face = control ? NULL : fallback_for(font, character);
    return face && render(font, face, character, glyph);
}

const WrGlyph *wr_font_glyph(WrFont *font, uint32_t character) {
    WrGlyph *glyph = wr_table_find(&font->glyphs, "", character);
    if (glyph) return glyph;
    if (character == WR_NOT_A_CHARACTER) return &font->box;

    glyph = calloc(1, sizeof *glyph);
    if (!glyph || !wr_table_add(&font->glyphs, "", character, glyph)) {
        free(glyph);
        return &font->box;
    }
    if (!make_glyph(font, character, glyph)) *glyph = font->box;
    return glyph;
}

int wr_font_advance(WrFont *font, uint32_t character) {
    const WrGlyph *glyph = wr_table_find(&font->glyphs, "", character);
    if (glyph) return glyph->advance;
    int advance;
    if (font->face && wr_font_has(font, character) &&
        TTF_GlyphMetrics32(font->face, character, NULL, NULL, NULL, NULL, &advance) == 0)
        return advance;
    const char *columns = builtin_columns(character);
    return columns ? builtin_advance(font, columns) : wr_font_glyph(font, character)->advance;
}

/* A hollow box about the size of a capital, standing on the baseline. */
static bool make_box(WrFont *font, int size) {
    int width = wr_max(size * 5 / 12, 3), height = wr_max(size * 7 / 12, 3);
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!surface) return false;
    SDL_FillRect(surface, NULL, 0xffffffff);
    SDL_FillRect(surface, &(SDL_Rect){1, 1, width - 2, height - 2}, 0);
    font->box =
        (WrGlyph){.offset = {0, font->ascent - height}, .advance = width + wr_max(size / 12, 1)};
    bool packed = pack(font, surface, &font->box);
    SDL_FreeSurface(surface);
    return packed;
}

static void free_font(void *asset) {
    WrFont *font = asset;
    for (int i = 0; i < font->page_count; i++) wr_image_free(font->pages[i]);
    wr_table_free(&font->glyphs, free);
    for (int i = 0; i < font->fallback_count; i++) TTF_CloseFont(font->fallbacks[i]);
    wr_system_fonts_free(font->system);
    if (font->face) TTF_CloseFont(font->face);
    TTF_Quit();
    free(font->file);
    free(font);
}

/* FreeType opens a TrueType file that has lost its end, and then draws nothing. The file begins
 * with a list of its tables, each a tag, a checksum, an offset and a length. */
static bool is_cut_short(const uint8_t *bytes, size_t size) {
    enum { HEADER = 12, ENTRY = 16, TRUETYPE = 0x00010000 };
    if (size < HEADER || wr_big_endian(bytes) != TRUETYPE) return false;
    size_t end = HEADER + ENTRY * (size_t)(wr_big_endian(bytes + 4) >> 16);
    if (end > size) return true;
    for (size_t at = HEADER; at < end; at += ENTRY)
        if ((uint64_t)wr_big_endian(bytes + at + 8) + wr_big_endian(bytes + at + 12) > size)
            return true;
    return false;
}

static bool open_face(WrFont *font, const char *path, int size, WrError *error) {
    size_t length;
    font->file = wr_file_read(path, WR_MAX_ASSET_BYTES, &length, error);
    if (!font->file) return false;
    if (is_cut_short(font->file, length))
        return wr_fail(error, "cannot load the font %s: the file is cut short", path);
    font->face = TTF_OpenFontRW(SDL_RWFromConstMem(font->file, (int)length), 1, size);
    if (!font->face)
        return wr_fail(error, "cannot load the font %s: it is damaged, or not a font", path);

    TTF_SetFontHinting(font->face, TTF_HINTING_NONE); /* hinting would bend a pixel font */
    font->ascent = TTF_FontAscent(font->face);
    font->line_height = wr_max(TTF_FontLineSkip(font->face), 1);
    return true;
}

/* A size of 0 asks for the built-in font. */
static void *load_font(WrApp *app, const char *path, int size, WrError *error) {
    WrFont *font = malloc(sizeof *font);
    if (!font || TTF_Init() != 0) {
        wr_fail(error, "cannot load the font %s: %s", path,
                font ? SDL_GetError() : "out of memory");
        free(font);
        return NULL;
    }
    *font = (WrFont){.canvas = wr_app_canvas(app),
                     .size = size ? size : WR_BUILTIN_SIZE,
                     .ascent = WR_BUILTIN_ASCENT,
                     .line_height = WR_BUILTIN_SIZE};
    if (size == 0 || open_face(font, path, size, error)) {
        if (make_box(font, font->size)) return font;
        wr_fail(error, "cannot load the font %s at size %d", path, font->size);
    }
    free_font(font);
    return NULL;
}

static const WrAssetKind font_kind = {load_font, free_font};

WrFont *wr_font(WrApp *app, const char *path, int size) {
    assert(size > 0 && size <= LARGEST_SIZE);
    return wr_asset(app, &font_kind, path, size);
}

WrFont *wr_font_builtin(WrApp *app) {
    return wr_asset(app, &font_kind, "", 0);
}
