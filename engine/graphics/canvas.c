/* The canvas, the target that drawing goes to, and its clip. */
#include "graphics/canvas.h"

#include "graphics/batch.h"
#include "graphics/image.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static WrRect whole_of(const WrTarget *target) {
    return (WrRect){0, 0, target->width, target->height};
}

/* With no clip and no camera. */
static WrTarget new_target(uint32_t *pixels, int width, int height) {
    WrRect whole = {0, 0, width, height};
    return (WrTarget){pixels,
                      width,
                      height,
                      .opaque = true,
                      .clip = whole,
                      .bounds = whole,
                      .camera = {.viewport = whole, .scale = 1}};
}

static bool make_texture(WrCanvas *canvas, WrError *error) {
    canvas->texture = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888,
                                        SDL_TEXTUREACCESS_TARGET, canvas->width, canvas->height);
    if (!canvas->texture) return wr_fail(error, "cannot make the canvas: %s", SDL_GetError());
    SDL_SetTextureBlendMode(canvas->texture, SDL_BLENDMODE_NONE);
    return true;
}

bool wr_canvas_open(WrCanvas *canvas, SDL_Renderer *renderer, WrPoint size, WrError *error) {
    assert(size.x > 0 && size.y > 0);
    *canvas = (WrCanvas){size.x, size.y, .software = !renderer, .renderer = renderer};
    if (renderer)
        canvas->batch = wr_batch_new();
    else
        canvas->pixels = calloc((size_t)size.x * (size_t)size.y, sizeof *canvas->pixels);
    if (!canvas->batch && !canvas->pixels) return wr_fail(error, "out of memory");
    canvas->target = new_target(canvas->pixels, size.x, size.y);
    return canvas->software || make_texture(canvas, error);
}

void wr_canvas_close(WrCanvas *canvas) {
    wr_image_free(canvas->light.image);
    if (canvas->texture) SDL_DestroyTexture(canvas->texture);
    free(canvas->batch);
    free(canvas->pixels);
    free(canvas->held);
    free(canvas->order);
}

bool wr_canvas_recover(WrCanvas *canvas, WrError *error) {
    if (canvas->software) return true;
    wr_batch_flush(canvas);
    canvas->generation++;
    if (canvas->texture) SDL_DestroyTexture(canvas->texture);
    return make_texture(canvas, error);
}

void wr_canvas_aim(WrCanvas *canvas) {
    WrTarget *target = &canvas->target;
    const WrCamera *camera = &target->camera;
    WrRect whole = whole_of(target), before = target->bounds;
    WrRect bounds = wr_rect_overlap(wr_rect_overlap(whole, target->clip), camera->viewport);
    target->bounds = bounds.w > 0 && bounds.h > 0 ? bounds : (WrRect){0};
    target->shift = (WrPair){camera->viewport.x - round(camera->x * camera->scale),
                             camera->viewport.y - round(camera->y * camera->scale)};
    if (target->pixels || memcmp(&before, &target->bounds, sizeof before) == 0) return;

    wr_batch_flush(canvas);
    bool clipped = target->bounds.w > 0 && memcmp(&bounds, &whole, sizeof whole) != 0;
    SDL_Rect clip = {bounds.x, bounds.y, bounds.w, bounds.h};
    SDL_RenderSetClipRect(canvas->renderer, clipped ? &clip : NULL);
}

void wr_draw_clip(WrApp *app, const WrRect *rect) {
    WrCanvas *canvas = wr_app_canvas(app);
    SDL_Rect kept = {0, 0, canvas->target.width, canvas->target.height};
    if (rect && !SDL_IntersectRect(&(SDL_Rect){rect->x, rect->y, rect->w, rect->h}, &kept, &kept))
        kept = (SDL_Rect){0};
    canvas->target.clip = (WrRect){kept.x, kept.y, kept.w, kept.h};
    wr_canvas_aim(canvas);
}

static void leave_image(WrCanvas *canvas) {
    WrImage *image = canvas->target.image;
    if (!image) return;
    wr_canvas_release(canvas);
    canvas->target = canvas->own;
    wr_image_changed(image);
}

void wr_draw_into(WrApp *app, WrImage *image) {
    WrCanvas *canvas = wr_app_canvas(app);
    leave_image(canvas);
    if (!image) return;
    canvas->own = canvas->target;
    canvas->target = new_target(image->pixels, image->width, image->height);
    canvas->target.image = image;
    canvas->target.opaque = image->opaque;
}

void wr_canvas_settle(WrCanvas *canvas) {
    leave_image(canvas);
    wr_canvas_release(canvas);
    WrRect bounds = canvas->target.bounds;
    canvas->target = new_target(canvas->pixels, canvas->width, canvas->height);
    canvas->target.bounds = bounds;
    canvas->light.open = false;
    wr_canvas_aim(canvas);
}

static void clear(WrCanvas *canvas, WrColor color) {
    WrTarget *target = &canvas->target;
    if (!target->image) color.a = 255;
    target->opaque = color.a == 255;
    target->bare = target->opaque && canvas->held_count == 0 ? wr_pixel_of(color) : 0;
    if (target->pixels) {
        wr_loops->fill(target->pixels, wr_pixel_of(color), target->width * target->height);
    } else {
        wr_batch_flush(canvas);
        SDL_SetRenderDrawColor(canvas->renderer, color.r, color.g, color.b, color.a);
        SDL_RenderClear(canvas->renderer);
    }
    canvas->draw_calls++;
}

void wr_draw_clear(WrApp *app, WrColor color) {
    clear(wr_app_canvas(app), color);
}

void wr_canvas_begin(WrCanvas *canvas) {
    wr_canvas_settle(canvas);
    wr_batch_flush(canvas);
    if (canvas->renderer) SDL_SetRenderTarget(canvas->renderer, canvas->texture);
    clear(canvas, wr_rgb(0));
    canvas->draw_calls = 0;
}

void wr_canvas_put(WrCanvas *canvas, const WrPiece *piece) {
    WrTarget *target = &canvas->target;
    assert(!piece->image || piece->image != target->image); /* an image cannot be drawn on itself */
    if (piece->to.w <= 0 || piece->to.h <= 0 || piece->tint.a == 0) return;
    target->bare = 0;
    WrRect seen = piece->angle == 0 ? wr_rect_overlap(piece->to, target->bounds) : target->bounds;
    if (seen.w <= 0 || seen.h <= 0 || (target->sorting && wr_canvas_hold(canvas, piece))) return;
    if (target->pixels) {
        wr_raster(target, piece);
        canvas->draw_calls++;
    } else {
        wr_batch_add(canvas, piece);
    }
}

bool wr_canvas_read(WrCanvas *canvas, uint32_t *pixels) {
    if (canvas->software) {
        memcpy(pixels, canvas->pixels,
               sizeof *pixels * (size_t)canvas->width * (size_t)canvas->height);
        return true;
    }
    wr_batch_flush(canvas);
    SDL_SetRenderTarget(canvas->renderer, canvas->texture);
    return SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_ARGB8888, pixels,
                                canvas->width * 4) == 0;
}
