/* The window and its renderer, and how the canvas is shown in it. */
#ifndef WARREN_APP_WINDOW_H
#define WARREN_APP_WINDOW_H

#include "graphics/image.h"
#include "graphics/screen.h"
#include "graphics/viewport.h"

#include <warren/app.h>

typedef struct {
    SDL_Window *handle;     /* NULL when headless */
    SDL_Renderer *renderer; /* NULL in software, which draws on the window's surface */
    WrViewport viewport;
    WrScreen screen;
    int refresh_rate; /* 0 if unknown */
    WrWindowShape shape;
    bool fullscreen;
    bool unseen; /* minimised or hidden */
} WrWindow;

/* Close the window even if opening it fails. */
bool wr_window_open(WrWindow *window, const WrAppDesc *desc, WrError *error);
void wr_window_close(WrWindow *window);

void wr_window_event(WrWindow *window, const SDL_WindowEvent *event);
void wr_window_set_icon(WrWindow *window, const WrImage *image);
void wr_window_set_fullscreen(WrWindow *window, bool fullscreen);
void wr_window_set_scale(WrWindow *window, int scale);

/* Copies the canvas to the window, where it shows once it is presented. */
void wr_window_show(WrWindow *window, WrCanvas *canvas);
void wr_window_present(WrWindow *window);

#endif
