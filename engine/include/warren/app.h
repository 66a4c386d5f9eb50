/* The window and the loop.
 *
 *     return wr_app_run(&(WrAppDesc){.title = "Hello", .first_scene = &hello_scene});
 *
 * Scenes tick 60 times a second, whatever the display does, and draw on a canvas of a fixed size
 * that is enlarged to the window. Alt+Enter switches to full screen, and F3 shows the frame's cost.
 * Closing the window, SIGINT, SIGTERM and SIGHUP end the app in good order. So do wr_app_quit,
 * which is in scene.h, and, as a failure, the loss of the X server. */
#ifndef WARREN_APP_H
#define WARREN_APP_H

#include <warren/input.h>
#include <warren/scene.h>

WR_BEGIN

typedef enum {
    WR_RENDERER_AUTO, /* the GPU if there is one; software where OpenGL would be emulated */
    WR_RENDERER_GPU,
    WR_RENDERER_SOFTWARE,
} WrRenderer;

/* How the canvas is enlarged. Either way it keeps its shape, and the rest of the window is black.
 */
typedef enum {
    WR_SCALING_WHOLE, /* by the largest whole number that fits */

    /* To fill the window. Pixels stay sharp and of one size: only a window pixel that lies on the
     * edge between two is mixed. A whole number that comes within 3% is preferred. */
    WR_SCALING_FIT,
} WrScaling;

/* How the player has left the window, to be kept for the next launch. */
typedef struct {
    WrPoint size; /* when it was last neither maximised nor full screen; zero without a window */
    bool maximized;
} WrWindowShape;

typedef struct {
    const char *title;
    const WrScene *first_scene;
    const void *first_args;
    void *user; /* for wr_app_user */

    int width, height; /* of the canvas; 640 by 360 */
    int scale;         /* of the window at first; 2, or less on a small desktop */
    bool fullscreen;
    WrRenderer renderer;
    bool mute; /* opens no sound device */

    /* No window, sound or waiting: each frame is one tick, and only wr_app_screenshot draws. */
    bool headless;

    /* Where relative asset paths start: the program's folder, or for "" the working directory. */
    const char *assets;
    const char *icon; /* an asset: the window's icon */
    const char *font; /* an asset: the font of text that names none; the built-in one */
    int font_size;    /* of that asset; 8 */

    const WrBinding *bindings; /* each adds an action, or replaces what a standard one has */
    int binding_count;

    /* Optional, and for what holds in every scene. */
    void (*start)(WrApp *app);   /* before the first scene enters */
    void (*tick)(WrApp *app);    /* before the top scene's tick */
    void (*overlay)(WrApp *app); /* draws above the scenes and fades */
    void (*stop)(WrApp *app);    /* at the end, while the scenes are still on the stack */

    WrWindowShape window; /* unless its size is zero, in place of `scale`; cut to the desktop */
    WrScaling scaling;

    /* Optional: the player has dropped this file on the window. Called between ticks. */
    void (*drop)(WrApp *app, const char *path);

    /* For a quicker start: .png, .json and .ogg assets that the first scene needs, and then NULL.
     * Another thread loads them while the window opens. */
    const char *const *preload;
} WrAppDesc;

/* Runs until the app ends. Returns 0, or prints the error and returns 1. */
WR_API int wr_app_run(const WrAppDesc *desc);

/* The same in parts, for a loop that is not yours to own. wr_app_frame runs one frame and waits
 * for its deadline; it returns false once the app has ended. wr_app_close returns false, with the
 * reason, if the app failed; given NULL, it leaves the reason that wr_app_open gave. One app may be
 * open at a time, and the descriptor's strings must outlive it. */
WR_API WrApp *wr_app_open(const WrAppDesc *desc, WrError *error);
WR_API bool wr_app_frame(WrApp *app);
WR_API bool wr_app_close(WrApp *app, WrError *error);

WR_API void *wr_app_user(const WrApp *app);

/* Slows or speeds the ticks; `percent` is above 0, and 100 is real time. */
WR_API void wr_app_set_speed(WrApp *app, int percent);

WR_API bool wr_app_fullscreen(const WrApp *app);
WR_API void wr_app_set_fullscreen(WrApp *app, bool fullscreen);
WR_API void wr_app_set_scale(WrApp *app, int scale); /* 0 means what it does in WrAppDesc */
WR_API void wr_app_set_scaling(WrApp *app, WrScaling scaling);
WR_API WrWindowShape wr_app_window_shape(const WrApp *app);

/* Tells the F3 display how many entities there are. */
WR_API void wr_app_set_entity_count(WrApp *app, int count);

/* Draws the scenes and saves the canvas as a PNG. Not for use inside a draw callback. */
WR_API bool wr_app_screenshot(WrApp *app, const char *path, WrError *error);

WR_END

#endif
