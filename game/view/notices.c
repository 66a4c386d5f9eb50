#include "view/notices.h"

#include "view/ui.h"

#include <stdio.h>
#include <string.h>

enum { SHORTEST_STAY = 120, TICKS_A_LETTER = 3, SLIDE_IN = 8, PADDING = 6, WIDEST = 520 };

static int stay_of(const char *notice) {
    return SHORTEST_STAY + TICKS_A_LETTER * (int)strlen(notice);
}

void notices_add(Notices *notices, const char *message) {
    for (int i = 0; i < notices->count; i++)
        if (strcmp(notices->waiting[i], message) == 0) return;
    notices->count = wr_min(notices->count + 1, WR_COUNT(notices->waiting));
    snprintf(notices->waiting[notices->count - 1], NOTICE_SIZE, "%s", message);
}

void notices_tick(Notices *notices) {
    if (notices->count == 0 || ++notices->age < stay_of(notices->waiting[0])) return;
    notices->age = 0;
    notices->count--;
    memmove(notices->waiting, notices->waiting + 1, (size_t)notices->count * NOTICE_SIZE);
}

void notices_draw(WrApp *app, const Notices *notices) {
    if (notices->count == 0) return;
    const char *text = notices->waiting[0];
    WrTextStyle style = ui_text(CREAM, WR_ALIGN_CENTER);
    style.wrap = WIDEST;
    WrPoint size = wr_text_size(app, text, &style);

    WrRect box = {0, 4, size.x + 4 * PADDING, size.y + 2 * PADDING};
    int shown =
        wr_min(wr_min(notices->age + 1, stay_of(notices->waiting[0]) - notices->age), SLIDE_IN);
    box.x = (CANVAS_WIDTH - box.w) / 2;
    box.y -= (box.y + box.h) * (SLIDE_IN - shown) / SLIDE_IN;
    ui_panel(app, box);
    wr_draw_text(app, text, CANVAS_WIDTH / 2, box.y + PADDING, &style);
}
