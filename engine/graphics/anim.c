/* Which frame of a sprite shows when. Times here are in thousandths of a tick, in which both ticks
 * and milliseconds are whole. */
#include "graphics/sheet.h"

#include <warren/anim.h>

#include <limits.h>

enum { TICK = 1000, MILLISECOND = WR_TICKS_PER_SECOND };

static void turn_to(WrAnim *anim, const WrSheet *sheet, const char *name, bool loop) {
    const WrSprite *sprite = wr_sheet_find(sheet, name);
    if (sheet && !sprite)
        wr_app_fail(sheet->app, "the sprite sheet %s has no sprite or tag \"%s\"", sheet->path,
                    name);
    if (sprite != anim->sprite || loop != anim->loop) *anim = (WrAnim){sprite, 0, loop};
}

void wr_anim_play(WrAnim *anim, const WrSheet *sheet, const char *name) {
    turn_to(anim, sheet, name, false);
}

void wr_anim_loop(WrAnim *anim, const WrSheet *sheet, const char *name) {
    turn_to(anim, sheet, name, true);
}

void wr_anim_tick(WrAnim *anim) {
    if (anim->ticks < INT_MAX) anim->ticks++;
}

static int64_t length_of(const WrSprite *sprite, int step) {
    return (int64_t)wr_frames_step(sprite->packed, step).milliseconds * MILLISECOND;
}

/* How many steps are over, had it gone round for ever. */
static int64_t steps_done(const WrAnim *anim) {
    const WrSprite *sprite = anim->sprite;
    if (!sprite->packed) return wr_max(anim->ticks, 0) / wr_max(sprite->ticks, 1);
    int64_t time = (int64_t)wr_max(anim->ticks, 0) * TICK, cycle = length_of(sprite, 0);
    for (int step = 1; step < sprite->frames; step++) cycle += length_of(sprite, step);
    int step = 0;
    for (int64_t left = time % cycle; left >= length_of(sprite, step); step++)
        left -= length_of(sprite, step);
    return time / cycle * sprite->frames + step;
}

static int steps_to_play(const WrSprite *sprite) {
    return sprite->packed ? sprite->packed->played : wr_max(sprite->frames, 1);
}

bool wr_anim_done(const WrAnim *anim) {
    return !anim->sprite || (!anim->loop && steps_done(anim) >= steps_to_play(anim->sprite));
}

int wr_anim_frame(const WrAnim *anim) {
    if (!anim->sprite) return 0;
    int64_t step = wr_anim_done(anim) ? steps_to_play(anim->sprite) - 1 : steps_done(anim);
    return (int)(step % wr_max(anim->sprite->frames, 1));
}

void wr_draw_anim(WrApp *app, const WrAnim *anim, float x, float y, const WrDrawStyle *style) {
    WrDrawStyle at_frame = style ? *style : (WrDrawStyle){0};
    at_frame.frame = wr_anim_frame(anim);
    wr_draw_sprite(app, anim->sprite, x, y, &at_frame);
}
