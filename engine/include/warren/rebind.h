/* A ready screen on which the player rebinds the actions of a WrSettings.
 *
 *     wr_rebind_push(app, &(WrRebindDesc){.settings = settings}); */
#ifndef WARREN_REBIND_H
#define WARREN_REBIND_H

#include <warren/menu.h>
#include <warren/settings.h>

WR_BEGIN

typedef enum { WR_REBIND_HELP, WR_REBIND_CHANGED, WR_REBIND_REFUSED } WrRebindNews;

/* What the rebinding screen shows, for a game that draws it in its own look. */
typedef struct {
    const WrMenu *menu;
    WrDevice device;
    const char *title, *text; /* on the row under the cursor, or on the last change to it */
    WrRebindNews news;

    /* Above 0 while an input for `title` is awaited: the share of the wait that is left. The screen
     * has then been drawn already, and `text` says how to cancel. */
    float waiting;
} WrRebindView;

typedef struct {
    WrSettings *settings;
    bool one_device; /* shows `device` alone; otherwise the first row switches between them */
    WrDevice device;
    WrRect area; /* of the list; the middle of the canvas */
    WrMenuStyle style;
    void (*draw)(WrApp *app, const WrRebindView *view); /* a plain look */
} WrRebindDesc;

/* Pushes the screen, which binds and saves each change at once, and pops itself on WR_BACK. Actions
 * in conflict trade inputs, and none is left without one. It lists up to 45 actions. */
WR_API void wr_rebind_push(WrApp *app, const WrRebindDesc *desc);

WR_END

#endif
