/* Rectangles, lines and clipping. */
#include "graphics/canvas.h"

#include <warren/draw.h>

/* Readies the renderer for one call in a plain colour. */
static SDL_Renderer *paint(WrCanvas *canvas, WrColor color) {
    SDL_Renderer *renderer = wr_canvas_flush(canvas);
    SDL_SetRenderDrawBlendMode(renderer, color.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
    canvas->draw_calls++;
    return renderer;
}

void wr_draw_clear(WrApp *app, WrColor color) {
    wr_canvas_clear(wr_app_canvas(app), color);
}

void wr_draw_rect(WrApp *app, WrRect rect, WrColor color) {
    WrCanvas *canvas = wr_app_canvas(app);
    if (rect.w <= 0 || rect.h <= 0 || color.a == 0) return;
    if (canvas->software && color.a == 255) {
        wr_canvas_fill(canvas, rect, color);
        return;
    }
    if (canvas->software) {
        SDL_RenderFillRect(paint(canvas, color), &(SDL_Rect){rect.x, rect.y, rect.w, rect.h});
        return;
    }
    SDL_Color fill = {color.r, color.g, color.b, color.a};
    float left = rect.x, right = left + rect.w, top = rect.y, bottom = top + rect.h;
    SDL_Vertex corners[4] = {
        {{left, top}, fill}, {{right, top}, fill}, {{right, bottom}, fill}, {{left, bottom}, fill}};
    wr_canvas_quad(canvas, NULL, SDL_BLENDMODE_BLEND, corners);
}

/* Four rectangles that do not overlap, so that a see-through outline has no darker corners. */
void wr_draw_outline(WrApp *app, WrRect rect, WrColor color) {
    if (rect.w <= 2 || rect.h <= 2) {
        wr_draw_rect(app, rect, color);
        return;
    }
    wr_draw_rect(app, (WrRect){rect.x, rect.y, rect.w, 1}, color);
    wr_draw_rect(app, (WrRect){rect.x, rect.y + rect.h - 1, rect.w, 1}, color);
    wr_draw_rect(app, (WrRect){rect.x, rect.y + 1, 1, rect.h - 2}, color);
    wr_draw_rect(app, (WrRect){rect.x + rect.w - 1, rect.y + 1, 1, rect.h - 2}, color);
}

void wr_draw_line(WrApp *app, WrPoint from, WrPoint to, WrColor color) {
    if (from.x == to.x || from.y == to.y) {
        WrPoint corner = {wr_min(from.x, to.x), wr_min(from.y, to.y)};
        WrPoint end = {wr_max(from.x, to.x) + 1, wr_max(from.y, to.y) + 1};
        wr_draw_rect(app, (WrRect){corner.x, corner.y, end.x - corner.x, end.y - corner.y}, color);
        return;
    }
    SDL_RenderDrawLine(paint(wr_app_canvas(app), color), from.x, from.y, to.x, to.y);
}

void wr_draw_clip(WrApp *app, const WrRect *rect) {
    SDL_Renderer *renderer = wr_canvas_flush(wr_app_canvas(app));
    if (!rect) {
        SDL_RenderSetClipRect(renderer, NULL);
        return;
    }
    /* Some versions of SDL take an empty rectangle for none, so use one that is out of view. */
    SDL_Rect clip = {rect->x, rect->y, rect->w, rect->h};
    SDL_RenderSetClipRect(renderer, SDL_RectEmpty(&clip) ? &(SDL_Rect){-1, -1, 1, 1} : &clip);
}
