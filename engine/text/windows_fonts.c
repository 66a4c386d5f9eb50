/* Without fontconfig: the fonts that come with Windows, wherever %WINDIR% says that they are. */
#include "text/system_fonts.h"

#include <warren/base.h>

#include <stdio.h>
#include <stdlib.h>

struct WrSystemFonts {
    char folder[256];
};

WrSystemFonts *wr_system_fonts_new(void) {
    const char *windows = getenv("WINDIR");
    WrSystemFonts *fonts = windows ? malloc(sizeof *fonts) : NULL;
    if (fonts) snprintf(fonts->folder, sizeof fonts->folder, "%s/Fonts", windows);
    return fonts;
}

void wr_system_fonts_free(WrSystemFonts *fonts) {
    free(fonts);
}

TTF_Font *wr_system_fonts_open(WrSystemFonts *fonts, uint32_t character, int size) {
    static const char *const files[] = {"segoeui.ttf",  "malgun.ttf",   "msyh.ttc",
                                        "msgothic.ttc", "LeelawUI.ttf", "seguisym.ttf"};
    for (int i = 0; i < WR_COUNT(files); i++) {
        char path[sizeof fonts->folder + 32];
        snprintf(path, sizeof path, "%s/%s", fonts->folder, files[i]);
        TTF_Font *face = TTF_OpenFont(path, size);
        if (face && TTF_GlyphIsProvided32(face, character)) return face;
        if (face) TTF_CloseFont(face);
    }
    return NULL;
}
