/* Playing a sheet's sprites, each frame for its own time.
 *
 *     wr_anim_loop(&hero->anim, sheet, moving ? "walk" : "idle");    // in each tick
 *     wr_anim_tick(&hero->anim);
 *
 *     wr_draw_anim(app, &hero->anim, x, y, NULL);                    // in each draw
 */
#ifndef WARREN_ANIM_H
#define WARREN_ANIM_H

#include <warren/draw.h>

WR_BEGIN

/* Zero shows nothing. */
typedef struct {
    const WrSprite *sprite;
    int ticks; /* since it began; set it to 0 to begin again */
    bool loop;
} WrAnim;

/* Each turns to the sprite of that name, unless it is on it already, so either may be called in
 * every tick. `play` goes through it once, or as often as its Aseprite tag repeats, and then stays
 * on the last frame. A name that the sheet lacks ends the app with a message. */
WR_API void wr_anim_play(WrAnim *anim, const WrSheet *sheet, const char *name);
WR_API void wr_anim_loop(WrAnim *anim, const WrSheet *sheet, const char *name);

WR_API void wr_anim_tick(WrAnim *anim);

/* Whether the last frame has had its time. Never so for a loop, and always when there is no sprite.
 */
WR_API bool wr_anim_done(const WrAnim *anim);

/* The frame that shows now, as WrDrawStyle counts them. */
WR_API int wr_anim_frame(const WrAnim *anim);

/* wr_draw_sprite, at that frame. */
WR_API void wr_draw_anim(WrApp *app, const WrAnim *anim, float x, float y,
                         const WrDrawStyle *style);

WR_END

#endif
