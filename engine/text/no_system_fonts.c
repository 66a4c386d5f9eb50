#include "text/system_fonts.h"

WrSystemFonts *wr_system_fonts_new(void) {
    return NULL;
}

void wr_system_fonts_free(WrSystemFonts *fonts) {
    (void)fonts;
}

TTF_Font *wr_system_fonts_open(WrSystemFonts *fonts, uint32_t character, int size) {
    (void)fonts;
    (void)character;
    (void)size;
    return NULL;
}
