/* What a web page adds to an app's frame: its events, and the controls on its screen. */
#ifndef WARREN_APP_PAGE_H
#define WARREN_APP_PAGE_H

#include <warren/input.h>

typedef struct {
    bool ever_asked;  /* until then, the controls follow from the bindings */
    uint64_t actions; /* a bit for each that `lines` drives */
    char lines[512];  /* as wr_page_show_controls takes them */
} WrTouchControls;

/* Returns whether the page was hidden, after which no further frame may come. */
bool wr_app_hear_page(WrApp *app);

/* Before each scene draws, so that the top one's controls are left. */
void wr_touch_clear(WrTouchControls *controls);
void wr_touch_show(WrApp *app);

#endif
