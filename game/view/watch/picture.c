/* What the pictures of mazes and floors have in common. */
#include "view/watch/picture.h"

#include "view/ui.h"

enum { SAMPLE = 9 };

WrRect legend_add(WrApp *app, Legend *legend, const char *label) {
    int width = legend->area.w / 2;
    WrPoint at = {legend->area.x + legend->count % 2 * width,
                  legend->area.y + legend->count / 2 * (UI_LINE + 1)};
    legend->count++;
    WrTextStyle style = ui_text(MIST, WR_ALIGN_LEFT);
    style.max_width = width - SAMPLE - 5;
    wr_draw_text(app, label, at.x + SAMPLE + 5, at.y, &style);
    return (WrRect){at.x, at.y + 2, SAMPLE, SAMPLE};
}

void picture_draw_focus(WrApp *app, WrRect rect, WgStepKind kind) {
    bool refused = kind == WG_STEP_REJECT || kind == WG_STEP_WALL;
    wr_draw_outline(app, (WrRect){rect.x - 2, rect.y - 2, rect.w + 4, rect.h + 4}, wr_rgb(INK));
    wr_draw_outline(app, (WrRect){rect.x - 1, rect.y - 1, rect.w + 2, rect.h + 2},
                    wr_rgb(refused ? CORAL : WHITE));
    wr_draw_outline(app, rect, wr_rgb(refused ? CORAL : WHITE));
}
