#include "text/system_fonts.h"

#include <fontconfig/fontconfig.h>

#include <stdbool.h>
#include <stdlib.h>

struct WrSystemFonts {
    FcFontSet *sorted; /* the user's favourite first */
};

WrSystemFonts *wr_system_fonts_new(void) {
    WrSystemFonts *fonts = calloc(1, sizeof *fonts);
    FcConfig *config = FcInitLoadConfigAndFonts();
    FcPattern *wanted = FcNameParse((const FcChar8 *)"sans-serif");
    if (fonts && config && wanted && FcConfigSubstitute(config, wanted, FcMatchPattern)) {
        FcResult result;
        FcDefaultSubstitute(wanted);
        fonts->sorted = FcFontSort(config, wanted, FcFalse, NULL, &result);
    }
    if (wanted) FcPatternDestroy(wanted);
    if (config) FcConfigDestroy(config);
    return fonts;
}

void wr_system_fonts_free(WrSystemFonts *fonts) {
    if (fonts && fonts->sorted) FcFontSetDestroy(fonts->sorted);
    free(fonts);
}

static bool is_so(const FcPattern *font, const char *property) {
    FcBool value;
    return FcPatternGetBool(font, property, 0, &value) == FcResultMatch && value;
}

/* Fonts of pictures come in one size, and would lose their colours to the text's. */
static bool serves(const FcPattern *font, uint32_t character) {
    FcCharSet *characters;
    return FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, character) && is_so(font, FC_OUTLINE) &&
           !is_so(font, FC_COLOR);
}

TTF_Font *wr_system_fonts_open(WrSystemFonts *fonts, uint32_t character, int size) {
    for (int i = 0; fonts->sorted && i < fonts->sorted->nfont; i++) {
        const FcPattern *font = fonts->sorted->fonts[i];
        FcChar8 *path;
        int index = 0;
        if (!serves(font, character) ||
            FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch)
            continue;
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        TTF_Font *face = TTF_OpenFontIndex((const char *)path, size, index);
        if (face && TTF_GlyphIsProvided32(face, character)) return face;
        if (face) TTF_CloseFont(face);
    }
    return NULL;
}
