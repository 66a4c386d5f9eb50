/* The canvas texture and its batch. */
#include "graphics/canvas.h"

#include <warren/file.h>

#include <SDL_image.h>

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { BATCH_QUADS = 2048, SWATCH_ROWS = 8 };

struct WrBatch {
    SDL_Texture *texture;
    SDL_BlendMode blend;
    int quads;
    SDL_Vertex vertices[BATCH_QUADS * 4];
    int indices[BATCH_QUADS * 6];
};

/* The format of most windows, so that the software renderer can enlarge it without converting. */
static bool make_textures(WrCanvas *canvas, WrError *error) {
    canvas->target = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888,
                                       SDL_TEXTUREACCESS_TARGET, canvas->width, canvas->height);
    if (canvas->software)
        canvas->swatch =
            SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                              canvas->width | 1, SWATCH_ROWS);
    if (!canvas->target || (canvas->software && !canvas->swatch))
        return wr_fail(error, "cannot make the canvas: %s", SDL_GetError());
    SDL_SetTextureBlendMode(canvas->target, SDL_BLENDMODE_NONE);
    return true;
}

static void destroy_textures(WrCanvas *canvas) {
    if (canvas->target) SDL_DestroyTexture(canvas->target);
    if (canvas->swatch) SDL_DestroyTexture(canvas->swatch);
}

bool wr_canvas_open(WrCanvas *canvas, SDL_Renderer *renderer, WrPoint size, WrError *error) {
    assert(size.x > 0 && size.y > 0);
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    *canvas = (WrCanvas){
        .renderer = renderer,
        .width = size.x,
        .height = size.y,
        .software = info.flags & SDL_RENDERER_SOFTWARE,
        .batch = calloc(1, sizeof(WrBatch)),
    };
    if (!canvas->batch) return wr_fail(error, "out of memory");

    static const int two_triangles[6] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < BATCH_QUADS * 6; i++)
        canvas->batch->indices[i] = i / 6 * 4 + two_triangles[i % 6];
    return make_textures(canvas, error);
}

void wr_canvas_close(WrCanvas *canvas) {
    destroy_textures(canvas);
    free(canvas->batch);
}

bool wr_canvas_recover(WrCanvas *canvas, WrError *error) {
    canvas->generation++;
    canvas->batch->quads = 0;
    destroy_textures(canvas);
    return make_textures(canvas, error);
}

void wr_canvas_begin(WrCanvas *canvas) {
    SDL_Renderer *renderer = wr_canvas_flush(canvas);
    SDL_SetRenderTarget(renderer, canvas->target);
    SDL_RenderSetClipRect(renderer, NULL);
    wr_canvas_clear(canvas, wr_rgb(0));
    canvas->draw_calls = 0;
}

/* A fill would keep to the clip rectangle, which clearing ignores. */
void wr_canvas_clear(WrCanvas *canvas, WrColor color) {
    SDL_Renderer *renderer = wr_canvas_flush(canvas);
    if (canvas->software && !SDL_RenderIsClipEnabled(renderer)) {
        wr_canvas_fill(canvas, (WrRect){0, 0, canvas->width, canvas->height}, color);
        return;
    }
    SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
    SDL_RenderClear(renderer);
    canvas->draw_calls++;
}

/* SDL's own fill writes past the processor's cache, which is slow at a rectangle's edges and slows
 * whatever is drawn on it next. So does its copy, unless the swatch's width is odd. */
void wr_canvas_fill(WrCanvas *canvas, WrRect rect, WrColor color) {
    assert(canvas->software);
    SDL_Rect area = {rect.x, rect.y, rect.w, rect.h};
    if (!SDL_IntersectRect(&area, &(SDL_Rect){0, 0, canvas->width, canvas->height}, &area)) return;
    SDL_Renderer *renderer = wr_canvas_flush(canvas);
    void *pixels;
    int pitch, rows = wr_min(area.h, SWATCH_ROWS);
    if (SDL_LockTexture(canvas->swatch, NULL, &pixels, &pitch) != 0) return;
    uint32_t rgb = (uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b;
    for (int y = 0; y < rows; y++) SDL_memset4((char *)pixels + y * pitch, rgb, (size_t)area.w);
    SDL_UnlockTexture(canvas->swatch);

    for (int y = 0; y < area.h; y += rows) {
        SDL_Rect from = {0, 0, area.w, wr_min(rows, area.h - y)};
        SDL_Rect to = {area.x, area.y + y, from.w, from.h};
        SDL_RenderCopy(renderer, canvas->swatch, &from, &to);
    }
    canvas->draw_calls++;
}

void wr_canvas_quad(WrCanvas *canvas, SDL_Texture *texture, SDL_BlendMode blend,
                    const SDL_Vertex corners[4]) {
    WrBatch *batch = canvas->batch;
    if (batch->texture != texture || batch->blend != blend || batch->quads == BATCH_QUADS) {
        wr_canvas_flush(canvas);
        batch->texture = texture;
        batch->blend = blend;
    }
    assert(batch->quads < BATCH_QUADS);
    memcpy(&batch->vertices[batch->quads++ * 4], corners, 4 * sizeof *corners);
}

SDL_Renderer *wr_canvas_flush(WrCanvas *canvas) {
    WrBatch *batch = canvas->batch;
    if (batch->quads == 0) return canvas->renderer;
    if (batch->texture)
        SDL_SetTextureBlendMode(batch->texture, batch->blend);
    else
        SDL_SetRenderDrawBlendMode(canvas->renderer, batch->blend);
    SDL_RenderGeometry(canvas->renderer, batch->texture, batch->vertices, batch->quads * 4,
                       batch->indices, batch->quads * 6);
    batch->quads = 0;
    canvas->draw_calls++;
    return canvas->renderer;
}

/* Encodes in memory first, because SDL_image does not notice a write that fails. */
bool wr_surface_save_png(SDL_Surface *picture, const char *path, WrError *error) {
    size_t raw = ((size_t)picture->w * 4 + 1) * (size_t)picture->h;
    size_t room = raw + raw / 8 + 4096; /* more than even noise takes */
    void *bytes = room <= INT_MAX ? malloc(room) : NULL;
    if (!bytes) return wr_fail(error, "cannot write %s: the picture is too large", path);
    SDL_RWops *memory = SDL_RWFromMem(bytes, (int)room);
    bool saved = memory && IMG_SavePNG_RW(picture, memory, 0) == 0
                     ? wr_file_write(path, bytes, (size_t)SDL_RWtell(memory), error)
                     : wr_fail(error, "cannot write %s: %s", path, SDL_GetError());
    if (memory) SDL_RWclose(memory);
    free(bytes);
    return saved;
}

bool wr_canvas_save_png(WrCanvas *canvas, const char *path, WrError *error) {
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, canvas->width, canvas->height, 24, SDL_PIXELFORMAT_RGB24);
    bool read =
        picture && SDL_RenderReadPixels(wr_canvas_flush(canvas), NULL, SDL_PIXELFORMAT_RGB24,
                                        picture->pixels, picture->pitch) == 0;
    bool saved = read ? wr_surface_save_png(picture, path, error)
                      : wr_fail(error, "cannot write %s: %s", path, SDL_GetError());
    SDL_FreeSurface(picture);
    return saved;
}
