/* The web page around an app, for the rest of the engine. WR_API lets libwarren reach these in
 * libwarren-core: they are not public. */
#ifndef WARREN_PLATFORM_PAGE_H
#define WARREN_PLATFORM_PAGE_H

#include <warren/page.h>

/* page/host.js numbers these in the same way. */
typedef enum {
    WR_PAGE_NOTHING,
    WR_PAGE_HIDDEN, /* this frame may be the last */
    WR_PAGE_CLOSED, /* this frame is the last */
    WR_PAGE_FULLSCREEN,
    WR_PAGE_TOUCHING, /* whether the last input was a touch */
    WR_PAGE_ACTION,   /* a control on the screen has moved */
    WR_PAGE_DROP,
} WrPageEventKind;

typedef struct {
    WrPageEventKind kind;
    int action;
    int value; /* 0 or 1, or an action's amount as a WrFix */
    char path[512];
} WrPageEvent;

WR_API bool wr_page_next_event(WrPageEvent *event);

/* Lets the browser run until it wants the next frame. Every call on the way here from main must be
 * a direct one: only those are compiled so that they can be left and entered again. */
WR_API void wr_page_wait(void);

/* One line for each control: its action, span and label, parted by tabs. */
WR_API void wr_page_show_controls(const char *lines);

/* A browser may refuse, or wait for the next input. WR_PAGE_FULLSCREEN tells what came of it. */
WR_API void wr_page_set_fullscreen(bool fullscreen);

#endif
