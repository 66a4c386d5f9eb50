/* Watch mode's screen: one picture with its pseudocode and caption, or several with their figures.
 */
#ifndef VIEW_WATCH_SCREEN_H
#define VIEW_WATCH_SCREEN_H

#include "view/watch/picture.h"

typedef struct {
    MazePicture pictures[MOST_TRACKS];
    bool painted; /* clear it whenever a step changes */
} WatchScreen;

/* Lays the screen out for a lesson that has just started. A screen that is all zero is closed. */
void watch_screen_open(WatchScreen *screen, WrApp *app, const Lesson *lesson, bool high_contrast);
void watch_screen_close(WatchScreen *screen);

void watch_screen_draw(WatchScreen *screen, WrApp *app, const Lesson *lesson);

#endif
