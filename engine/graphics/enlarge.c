#include "graphics/enlarge.h"

#include <stdlib.h>
#include <string.h>

enum { BAND_ROWS = 8, RUN = 4 };

void wr_enlarger_free(WrEnlarger *enlarger) {
    if (enlarger->band) SDL_DestroyTexture(enlarger->band);
    free(enlarger->pixels);
    *enlarger = (WrEnlarger){0};
}

static bool prepare(WrEnlarger *enlarger, const WrCanvas *canvas, int scale) {
    if (enlarger->scale != scale) {
        wr_enlarger_free(enlarger);
        enlarger->scale = scale;
        enlarger->pixels =
            malloc((size_t)canvas->width * (size_t)canvas->height * sizeof(uint32_t));
        enlarger->band =
            SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                              canvas->width * scale + RUN, BAND_ROWS * scale);
    }
    return enlarger->pixels && enlarger->band;
}

/* Writes in runs of one length, which become single stores. The next pixel covers what a run
 * spills, and the band has room for the last one's. */
static void widen(uint32_t *out, const uint32_t *row, int width, int scale) {
    for (int x = 0; x < width; x++, out += scale) {
        uint32_t run[RUN] = {row[x], row[x], row[x], row[x]};
        for (int i = 0; i < scale; i += RUN) memcpy(out + i, run, sizeof run);
    }
}

static bool fill_band(const WrEnlarger *enlarger, int width, int top, int rows) {
    void *band;
    int pitch, scale = enlarger->scale;
    if (SDL_LockTexture(enlarger->band, NULL, &band, &pitch) != 0) return false;
    for (int y = 0; y < rows; y++) {
        char *out = (char *)band + (ptrdiff_t)y * scale * pitch;
        widen((uint32_t *)out, &enlarger->pixels[(top + y) * width], width, scale);
        for (int i = 1; i < scale; i++) memcpy(out + i * pitch, out, (size_t)pitch);
    }
    SDL_UnlockTexture(enlarger->band);
    return true;
}

bool wr_enlarge(WrEnlarger *enlarger, const WrCanvas *canvas, WrPoint at, int scale) {
    SDL_Renderer *renderer = canvas->renderer;
    SDL_SetRenderTarget(renderer, canvas->target);
    bool read = prepare(enlarger, canvas, scale) &&
                SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB888, enlarger->pixels,
                                     canvas->width * (int)sizeof(uint32_t)) == 0;
    SDL_SetRenderTarget(renderer, NULL);
    if (!read) return false;

    for (int top = 0; top < canvas->height; top += BAND_ROWS) {
        int rows = wr_min(BAND_ROWS, canvas->height - top);
        if (!fill_band(enlarger, canvas->width, top, rows)) return false;
        SDL_Rect from = {0, 0, canvas->width * scale, rows * scale};
        SDL_RenderCopy(renderer, enlarger->band, &from,
                       &(SDL_Rect){at.x, at.y + top * scale, from.w, from.h});
    }
    return true;
}
