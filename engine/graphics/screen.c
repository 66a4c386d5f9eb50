#include "graphics/screen.h"

void wr_screen_free(WrScreen *screen) {
    wr_enlarger_free(&screen->enlarger);
    SDL_FreeSurface(screen->converted);
    if (screen->enlarged) SDL_DestroyTexture(screen->enlarged);
    *screen = (WrScreen){0};
}

static void clear_around(SDL_Surface *window, SDL_Rect area) {
    int right = area.x + area.w, bottom = area.y + area.h;
    SDL_Rect bars[] = {
        {0, 0, window->w, area.y},
        {0, bottom, window->w, window->h - bottom},
        {0, area.y, area.x, area.h},
        {right, area.y, window->w - right, area.h},
    };
    for (int i = 0; i < WR_COUNT(bars); i++)
        if (!SDL_RectEmpty(&bars[i]))
            SDL_FillRect(window, &bars[i], SDL_MapRGB(window->format, 0, 0, 0));
}

/* The canvas as a surface of this format, or NULL. */
static SDL_Surface *convert(WrScreen *screen, const WrCanvas *canvas, Uint32 format) {
    if (!screen->converted || screen->converted->format->format != format) {
        SDL_FreeSurface(screen->converted);
        screen->converted =
            SDL_CreateRGBSurfaceWithFormat(0, canvas->width, canvas->height, 0, format);
    }
    SDL_Surface *surface = screen->converted;
    if (surface)
        SDL_ConvertPixels(canvas->width, canvas->height, SDL_PIXELFORMAT_ARGB8888, canvas->pixels,
                          canvas->width * 4, format, surface->pixels, surface->pitch);
    return surface;
}

static WrPixels pixels_of(const SDL_Surface *surface, SDL_Rect area) {
    ptrdiff_t stride = surface->pitch / 4;
    return (WrPixels){(uint32_t *)surface->pixels + area.y * stride + area.x, area.w, area.h,
                      stride};
}

void wr_screen_show_pixels(WrScreen *screen, const WrCanvas *canvas, SDL_Surface *window,
                           SDL_Rect area) {
    if (!window || area.x + area.w > window->w || area.y + area.h > window->h) return;
    clear_around(window, area);
    Uint32 format = window->format->format;
    bool bytes =
        SDL_ISPIXELFORMAT_PACKED(format) && SDL_PIXELLAYOUT(format) == SDL_PACKEDLAYOUT_8888;
    bool shrunk = area.w < canvas->width || area.h < canvas->height;
    WrPixels from = {canvas->pixels, canvas->width, canvas->height, canvas->width};
    if (shrunk || (format != SDL_PIXELFORMAT_RGB888 && format != SDL_PIXELFORMAT_ARGB8888)) {
        SDL_Surface *converted = convert(screen, canvas, format);
        if (!converted) return;

        /* Shrinking without a filter would drop whole rows, and the thin strokes of text. */
        if (bytes && shrunk) SDL_SoftStretchLinear(converted, NULL, window, &area);
        if (!bytes) SDL_SoftStretch(converted, NULL, window, &area);
        if (!bytes || shrunk) return;
        from = pixels_of(converted, converted->clip_rect);
    }
    wr_enlarge(&screen->enlarger, from, pixels_of(window, area));
}

/* The canvas at a whole scale, or NULL. */
static SDL_Texture *enlarge(WrScreen *screen, const WrCanvas *canvas, int scale) {
    SDL_Renderer *renderer = canvas->renderer;
    if (screen->scale != scale || screen->generation != canvas->generation) {
        wr_screen_free(screen);
        screen->scale = scale;
        screen->generation = canvas->generation;
        screen->enlarged =
            SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                              canvas->width * scale, canvas->height * scale);
    }
    if (!screen->enlarged) return NULL;
    SDL_SetTextureScaleMode(canvas->texture, SDL_ScaleModeNearest);
    SDL_SetRenderTarget(renderer, screen->enlarged);
    SDL_RenderCopy(renderer, canvas->texture, NULL, NULL);
    SDL_SetRenderTarget(renderer, NULL);
    return screen->enlarged;
}

/* To fit, the canvas is enlarged to the next whole scale and filtered down from there, which mixes
 * only the edges of its pixels. */
void wr_screen_show_texture(WrScreen *screen, const WrCanvas *canvas, SDL_Rect area) {
    bool whole = area.w % canvas->width == 0 && area.h % canvas->height == 0;
    SDL_Texture *texture = NULL;
    if (!whole && area.w > canvas->width)
        texture = enlarge(screen, canvas, area.w / canvas->width + 1);
    if (!texture) texture = canvas->texture;
    SDL_SetRenderDrawColor(canvas->renderer, 0, 0, 0, 255);
    SDL_RenderClear(canvas->renderer);
    SDL_SetTextureScaleMode(texture, whole ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    SDL_RenderCopy(canvas->renderer, texture, NULL, &area);
    SDL_RenderFlush(canvas->renderer);
}
