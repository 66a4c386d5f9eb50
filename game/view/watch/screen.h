/* Watch mode's screen: the picture, the pseudocode, the legend, the caption and the controls. */
#ifndef VIEW_WATCH_SCREEN_H
#define VIEW_WATCH_SCREEN_H

#include "view/watch/diagram.h"
#include "view/watch/lesson.h"

typedef struct {
    Diagram diagram;
    bool painted; /* clear it whenever the lesson or its step changes */
} WatchScreen;

/* As sketch_open and sketch_close. */
bool watch_screen_open(WatchScreen *screen, WrApp *app);
void watch_screen_close(WatchScreen *screen);

void watch_screen_draw(WatchScreen *screen, WrApp *app, const Lesson *lesson);

#endif
