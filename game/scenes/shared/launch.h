/* What the command line asked of this launch. */
#ifndef SCENES_SHARED_LAUNCH_H
#define SCENES_SHARED_LAUNCH_H

#include <warren/app.h>

enum { NO_TICK_LIMIT = -1 };

typedef struct {
    bool autoplay;
    bool headless;      /* quit as soon as the game is won or lost */
    bool unseen;        /* nothing will be drawn, so a game needs no view */
    bool unattended;    /* losing the focus does not pause */
    const char *record; /* where each game's replay goes, or NULL */
    int ticks;          /* quit after this many, unless it is NO_TICK_LIMIT */
} Launch;

/* Adds a tick to `count`, and quits when that reaches the launch's limit. */
static inline void launch_count_tick(const Launch *launch, WrApp *app, int *count) {
    if (launch->ticks > 0 && ++*count >= launch->ticks) wr_app_quit(app);
}

#endif
