/* Images and sprites, on their way to being pieces. */
#include "graphics/image.h"
#include "graphics/sheet.h"

#include <math.h>

void wr_draw_part(const WrPart *part, float x, float y, const WrDrawStyle *style) {
    static const WrDrawStyle plain = {0};
    if (!style) style = &plain;
    WrRect rect = part->rect;
    if (!part->image || rect.w <= 0 || rect.h <= 0) return;
    WrCanvas *canvas = part->image->canvas;
    double zoom = canvas->target.camera.scale,
           scale = (style->scale == 0 ? 1 : style->scale) * zoom;
    WrPair exact = wr_target_point(&canvas->target, x, y);
    double size = fabs((double)part->origin.x) + fabs((double)part->origin.y) + rect.w + rect.h;
    bool in_reach = fabs(exact.x) + fabs(exact.y) + fabs(scale) * size < WR_FAR_AWAY;
    if (!in_reach || !isfinite(style->angle)) return;

    WrPoint at = {wr_nearest(exact.x), wr_nearest(exact.y)};
    WrPiece piece = {
        .image = part->image,
        .from = rect,
        .to = {at.x - wr_nearest(part->origin.x * scale), at.y - wr_nearest(part->origin.y * scale),
               wr_nearest(rect.w * scale), wr_nearest(rect.h * scale)},
        .tint = wr_color_or(style->tint, wr_rgb(0xffffff)),
        .blend = style->blend,
        .flip_x = style->flip_x,
        .flip_y = style->flip_y,
        .flash = style->flash,
        .angle = style->angle,
        .pivot = at,
        .depth = (float)(exact.y + part->foot * scale + style->depth * zoom),
    };
    wr_canvas_put(canvas, &piece);
}

void wr_draw_image(WrApp *app, const WrImage *image, float x, float y, const WrDrawStyle *style) {
    (void)app;
    if (!image) return;
    WrPart whole = {image, {0, 0, image->width, image->height}, .foot = image->height};
    wr_draw_part(&whole, x, y, style);
}

/* A sprite that was filled in by hand may reach outside its image, and is trimmed to it. */
static WrFrame frame_of(const WrSprite *sprite, int index) {
    if (sprite->packed) return wr_frames_step(sprite->packed, index);
    WrRect rect = sprite->rect;
    rect.x += rect.w * index;
    WrRect kept =
        wr_rect_overlap(rect, (WrRect){0, 0, sprite->image->width, sprite->image->height});
    return (WrFrame){kept, {kept.x - rect.x, kept.y - rect.y}};
}

void wr_draw_sprite(WrApp *app, const WrSprite *sprite, float x, float y,
                    const WrDrawStyle *style) {
    (void)app;
    if (!sprite || !sprite->image) return;
    int index = style && sprite->frames > 1 ? style->frame % sprite->frames : 0;
    WrFrame frame = frame_of(sprite, index < 0 ? index + sprite->frames : index);

    /* What is left of a trimmed frame is mirrored within the whole. */
    WrRect whole = sprite->rect;
    if (style && style->flip_x) frame.offset.x = whole.w - frame.offset.x - frame.rect.w;
    if (style && style->flip_y) frame.offset.y = whole.h - frame.offset.y - frame.rect.h;
    WrPoint origin = {sprite->origin.x - frame.offset.x, sprite->origin.y - frame.offset.y};
    int foot = sprite->origin.y == 0 ? whole.h : 0;
    wr_draw_part(&(WrPart){sprite->image, frame.rect, origin, foot}, x, y, style);
}
