/* Scenes, and the stack that holds them.
 *
 * Only the top scene ticks. Drawing starts at the topmost scene that is not an overlay and goes
 * up. Changes are queued and happen, in order, after the tick that asked for them, so a scene may
 * pop itself and carry on to the end of its function. The app ends when the stack is empty. */
#ifndef WARREN_SCENE_H
#define WARREN_SCENE_H

#include <warren/base.h>

WR_BEGIN

typedef struct WrApp WrApp;

enum { WR_TICKS_PER_SECOND = 60, WR_MAX_SCENES = 16 };

/* Every callback is optional. */
typedef struct {
    const char *name;
    size_t state_size; /* zeroed memory that the callbacks get, from enter to leave */
    size_t args_size;  /* how much of `args` is copied for enter; with 0, it gets NULL */
    bool overlay;      /* the scenes below show through */

    void (*enter)(WrApp *app, void *state, const void *args); /* `args` is NULL if none was given */
    void (*leave)(WrApp *app, void *state);
    void (*resume)(WrApp *app, void *state); /* it is on top again */
    void (*tick)(WrApp *app, void *state);

    /* `blend`, from 0 to 1, is how far the picture lies between the last two ticks. It is 1 for a
     * scene that is not ticking. */
    void (*draw)(WrApp *app, void *state, float blend);
} WrScene;

/* `scene` must outlive its stay on the stack, which holds up to WR_MAX_SCENES. `args` is copied. */
WR_API void wr_scene_push(WrApp *app, const WrScene *scene, const void *args);
WR_API void wr_scene_pop(WrApp *app);
WR_API void wr_scene_replace(WrApp *app, const WrScene *scene, const void *args);

/* Pops every scene, then pushes this one. */
WR_API void wr_scene_reset(WrApp *app, const WrScene *scene, const void *args);

/* Hides the changes queued in this tick behind a short fade. Nothing ticks while the picture
 * darkens; the new scene ticks while it brightens. */
WR_API void wr_scene_fade(WrApp *app);

/* Fades too, and calls `work` with the top scene's state while the picture is black, before any
 * queued change: the moment to swap a level without leaving the scene. */
WR_API void wr_scene_fade_and(WrApp *app, void (*work)(WrApp *app, void *state));

/* What is held stays held across the changes queued in this tick, as when a hero walks through a
 * door. It is then not pressed again. */
WR_API void wr_scene_keep_input(WrApp *app);

/* NULL when the stack is empty. */
WR_API const WrScene *wr_scene_top(const WrApp *app);

/* Ends the app after this tick; no further tick runs. */
WR_API void wr_app_quit(WrApp *app);

/* The same, as a failure. The first message is the one reported. */
WR_API void wr_app_fail(WrApp *app, const char *format, ...) WR_PRINTF(2, 3);

/* Ticks since the app opened: a clock for decoration. */
WR_API uint64_t wr_app_ticks(const WrApp *app);

WR_END

#endif
