/* Drawing images and sprites: as quads in a batch on a GPU, and as plain copies in software. Both
 * ways start from the same whole-pixel rectangle, so they give the same picture. */
#include "graphics/image.h"

#include <math.h>

/* An enlarged look is worth its memory up to this size. Beyond it, SDL scales as it copies. */
enum { LARGEST_LOOK_PIXELS = 2048 * 2048, LARGEST_LOOK_SCALE = 16 };

/* Farther off than this nothing is in view, and arithmetic would overflow. */
static const float FAR_AWAY = 1e7F;

typedef struct {
    const WrImage *image;
    WrRect from;
    SDL_Rect to;
    SDL_FPoint pivot;
    SDL_Color tint;
    SDL_BlendMode blend;
} Placement;

static int nearest(float value) {
    float shifted = value + 0.5F;
    int whole = (int)shifted;
    return whole - (shifted < (float)whole);
}

static SDL_BlendMode blend_mode(const WrImage *image, WrBlend blend, uint8_t alpha) {
    if (blend == WR_BLEND_ADD) return SDL_BLENDMODE_ADD;
    if (blend == WR_BLEND_MULTIPLY) return SDL_BLENDMODE_MOD;
    return image->opaque && alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
}

static WrLook coloring(const WrImage *image, const WrDrawStyle *style) {
    bool on_white = style->blend == WR_BLEND_MULTIPLY && !image->opaque;
    return (WrLook){.scale = 1, .white = style->flash, .on_white = on_white};
}

static void turn(SDL_Vertex corners[4], SDL_FPoint pivot, float degrees) {
    float radians = degrees * 0.017453293F, sine = sinf(radians), cosine = cosf(radians);
    for (int i = 0; i < 4; i++) {
        float x = corners[i].position.x - pivot.x, y = corners[i].position.y - pivot.y;
        corners[i].position.x = pivot.x + (x * cosine - y * sine);
        corners[i].position.y = pivot.y + (x * sine + y * cosine);
    }
}

static void draw_quad(const Placement *place, const WrDrawStyle *style) {
    const WrImage *image = place->image;
    SDL_Texture *texture = wr_image_texture_as(image, coloring(image, style));
    if (!texture) return;

    WrRect from = place->from;
    float u[2] = {(float)from.x / image->width, (float)(from.x + from.w) / image->width};
    float v[2] = {(float)from.y / image->height, (float)(from.y + from.h) / image->height};
    float left = place->to.x, right = left + place->to.w;
    float top = place->to.y, bottom = top + place->to.h;
    SDL_Vertex corners[4] = {
        {{left, top}, place->tint, {u[style->flip_x], v[style->flip_y]}},
        {{right, top}, place->tint, {u[!style->flip_x], v[style->flip_y]}},
        {{right, bottom}, place->tint, {u[!style->flip_x], v[!style->flip_y]}},
        {{left, bottom}, place->tint, {u[style->flip_x], v[!style->flip_y]}},
    };
    if (style->angle != 0) turn(corners, place->pivot, style->angle);
    wr_canvas_quad(image->canvas, texture, place->blend, corners);
}

/* The scale of the look that turns this drawing into a plain copy, or 1 if there is none. */
static int look_scale(const Placement *place) {
    int scale = place->to.w / place->from.w;
    if (scale < 1 || scale > LARGEST_LOOK_SCALE) return 1;
    bool whole = place->to.w == place->from.w * scale && place->to.h == place->from.h * scale;
    int pixels = place->image->width * place->image->height;
    return whole && pixels <= LARGEST_LOOK_PIXELS / (scale * scale) ? scale : 1;
}

static void draw_copy(const Placement *place, const WrDrawStyle *style) {
    const WrImage *image = place->image;
    WrLook look = coloring(image, style);
    look.scale = look_scale(place);
    look.flip_x = style->flip_x;
    look.flip_y = style->flip_y;
    SDL_Texture *texture = wr_image_texture_as(image, look);
    if (!texture) return;

    WrRect part = place->from;
    if (look.flip_x) part.x = image->width - part.x - part.w;
    if (look.flip_y) part.y = image->height - part.y - part.h;
    SDL_Rect from = {part.x * look.scale, part.y * look.scale, part.w * look.scale,
                     part.h * look.scale};

    SDL_Renderer *renderer = wr_canvas_flush(image->canvas);
    SDL_SetTextureBlendMode(texture, place->blend);
    SDL_SetTextureColorMod(texture, place->tint.r, place->tint.g, place->tint.b);
    SDL_SetTextureAlphaMod(texture, place->tint.a);
    if (style->angle == 0) {
        SDL_RenderCopy(renderer, texture, &from, &place->to);
    } else {
        SDL_Point pivot = {(int)place->pivot.x - place->to.x, (int)place->pivot.y - place->to.y};
        SDL_RenderCopyEx(renderer, texture, &from, &place->to, style->angle, &pivot, SDL_FLIP_NONE);
    }
    image->canvas->draw_calls++;
}

void wr_draw_part(const WrImage *image, WrRect part, WrPoint origin, float x, float y,
                  const WrDrawStyle *style) {
    static const WrDrawStyle plain = {0};
    if (!style) style = &plain;
    float scale = style->scale == 0 ? 1 : style->scale;
    bool in_reach = fabsf(x) + fabsf(y) + fabsf(scale) * (part.w + part.h) < FAR_AWAY;
    if (!image || !in_reach || part.w <= 0 || part.h <= 0) return;

    SDL_Color tint = {style->tint.r, style->tint.g, style->tint.b, style->tint.a};
    if (!tint.r && !tint.g && !tint.b && !tint.a) tint = (SDL_Color){255, 255, 255, 255};
    WrPoint at = {nearest(x), nearest(y)};
    Placement place = {
        .image = image,
        .from = part,
        .to = {at.x - nearest(origin.x * scale), at.y - nearest(origin.y * scale),
               nearest(part.w * scale), nearest(part.h * scale)},
        .pivot = {at.x, at.y},
        .tint = tint,
        .blend = blend_mode(image, style->blend, tint.a),
    };
    if (place.to.w <= 0 || place.to.h <= 0 || tint.a == 0) return;
    if (image->canvas->software)
        draw_copy(&place, style);
    else
        draw_quad(&place, style);
}

void wr_draw_image(WrApp *app, const WrImage *image, float x, float y, const WrDrawStyle *style) {
    (void)app;
    if (!image) return;
    wr_draw_part(image, (WrRect){0, 0, image->width, image->height}, (WrPoint){0, 0}, x, y, style);
}

void wr_draw_sprite(WrApp *app, const WrSprite *sprite, float x, float y,
                    const WrDrawStyle *style) {
    (void)app;
    if (!sprite) return;
    WrRect part = sprite->rect;
    if (style && sprite->frames > 1) {
        int frame = style->frame % sprite->frames;
        part.x += part.w * (frame < 0 ? frame + sprite->frames : frame);
    }
    wr_draw_part(sprite->image, part, sprite->origin, x, y, style);
}
