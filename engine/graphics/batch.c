#include "graphics/batch.h"

#include "graphics/image.h"

#include <math.h>
#include <stdlib.h>

enum { BATCH_QUADS = 2048 };

typedef struct WrBatch {
    SDL_Texture *texture;
    SDL_BlendMode blend;
    int quads;
    SDL_Vertex vertices[BATCH_QUADS * 4];
    int indices[BATCH_QUADS * 6];
} WrBatch;

WrBatch *wr_batch_new(void) {
    static const int two_triangles[6] = {0, 1, 2, 0, 2, 3};
    WrBatch *batch = calloc(1, sizeof *batch);
    for (int i = 0; batch && i < BATCH_QUADS * 6; i++)
        batch->indices[i] = i / 6 * 4 + two_triangles[i % 6];
    return batch;
}

void wr_batch_flush(WrCanvas *canvas) {
    WrBatch *batch = canvas->batch;
    if (!batch || batch->quads == 0) return;
    if (batch->texture)
        SDL_SetTextureBlendMode(batch->texture, batch->blend);
    else
        SDL_SetRenderDrawBlendMode(canvas->renderer, batch->blend);
    SDL_RenderGeometry(canvas->renderer, batch->texture, batch->vertices, batch->quads * 4,
                       batch->indices, batch->quads * 6);
    batch->quads = 0;
    canvas->draw_calls++;
}

static SDL_BlendMode blend_mode(const WrPiece *piece) {
    if (piece->blend == WR_BLEND_ADD) return SDL_BLENDMODE_ADD;
    if (piece->blend == WR_BLEND_MULTIPLY) return SDL_BLENDMODE_MOD;
    bool opaque = piece->image && piece->image->opaque && piece->tint.a == 255;
    return opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
}

/* A turned quad's edge can pass through a pixel's very centre, and rounding then reaches the next
 * sprite in the sheet. So such a quad keeps a sixteenth of a pixel clear of its rectangle's edge.
 */
static void map_texture(SDL_Vertex corners[4], const WrPiece *piece) {
    WrRect from = piece->from;
    float inset = 0, width = (float)piece->image->width, height = (float)piece->image->height;
    if (piece->angle != 0) inset = fminf(fmaxf((float)from.w / (float)piece->to.w, 1) / 16, 0.5F);
    float u[2] = {((float)from.x + inset) / width, ((float)(from.x + from.w) - inset) / width};
    float v[2] = {((float)from.y + inset) / height, ((float)(from.y + from.h) - inset) / height};
    corners[0].tex_coord = (SDL_FPoint){u[piece->flip_x], v[piece->flip_y]};
    corners[1].tex_coord = (SDL_FPoint){u[!piece->flip_x], v[piece->flip_y]};
    corners[2].tex_coord = (SDL_FPoint){u[!piece->flip_x], v[!piece->flip_y]};
    corners[3].tex_coord = (SDL_FPoint){u[piece->flip_x], v[!piece->flip_y]};
}

static void turn(SDL_Vertex corners[4], SDL_FPoint pivot, float degrees) {
    float radians = degrees * (float)WR_RADIANS, sine = sinf(radians), cosine = cosf(radians);
    for (int i = 0; i < 4; i++) {
        float x = corners[i].position.x - pivot.x, y = corners[i].position.y - pivot.y;
        corners[i].position.x = pivot.x + (x * cosine - y * sine);
        corners[i].position.y = pivot.y + (x * sine + y * cosine);
    }
}

void wr_batch_add(WrCanvas *canvas, const WrPiece *piece) {
    SDL_Texture *texture = NULL;
    if (piece->image) {
        bool on_white = piece->blend == WR_BLEND_MULTIPLY && !piece->image->opaque;
        texture = wr_image_texture(piece->image, (piece->flash ? WR_LOOK_WHITE : 0) |
                                                     (on_white ? WR_LOOK_ON_WHITE : 0));
        if (!texture) return;
    }
    WrBatch *batch = canvas->batch;
    SDL_BlendMode blend = blend_mode(piece);
    if (batch->texture != texture || batch->blend != blend || batch->quads == BATCH_QUADS) {
        wr_batch_flush(canvas);
        batch->texture = texture;
        batch->blend = blend;
    }

    SDL_Color tint = {piece->tint.r, piece->tint.g, piece->tint.b, piece->tint.a};
    float left = (float)piece->to.x, right = left + (float)piece->to.w;
    float top = (float)piece->to.y, bottom = top + (float)piece->to.h;
    SDL_Vertex *corners = &batch->vertices[batch->quads++ * 4];
    corners[0] = (SDL_Vertex){{left, top}, tint};
    corners[1] = (SDL_Vertex){{right, top}, tint};
    corners[2] = (SDL_Vertex){{right, bottom}, tint};
    corners[3] = (SDL_Vertex){{left, bottom}, tint};
    if (texture) map_texture(corners, piece);
    if (piece->angle != 0)
        turn(corners, (SDL_FPoint){(float)piece->pivot.x, (float)piece->pivot.y}, piece->angle);
}
