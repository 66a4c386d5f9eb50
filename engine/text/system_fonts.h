/* Finding one of the system's fonts for a character that the game's own lacks. The build takes
 * fontconfig.c where it can, and else windows_fonts.c. */
#ifndef WARREN_TEXT_SYSTEM_FONTS_H
#define WARREN_TEXT_SYSTEM_FONTS_H

#include <SDL_ttf.h>

typedef struct WrSystemFonts WrSystemFonts;

/* Reads the system's list, which takes some milliseconds. NULL if there is none. */
WrSystemFonts *wr_system_fonts_new(void);
void wr_system_fonts_free(WrSystemFonts *fonts);

/* A font that has the character, for the caller to close; or NULL. */
TTF_Font *wr_system_fonts_open(WrSystemFonts *fonts, uint32_t character, int size);

#endif
