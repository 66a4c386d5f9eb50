#include "view/rewards.h"

#include "content/content.h"
#include "view/ui.h"

#include <stdio.h>

static void draw_picture(WrApp *app, const Content *content, const char *name, bool locked,
                         WrPoint center, int scale) {
    WrDrawStyle style = {.scale = (float)scale};
    if (locked) style = (WrDrawStyle){.scale = (float)scale, .flash = true, .tint = wr_rgb(SLATE)};
    ui_portrait(app, content, name, center, style);
}

void rewards_draw_milestone(WrApp *app, const Content *content, int index, const Tally *totals,
                            const Unlocks *unlocks, WrRect area) {
    const Milestone *milestone = content_at(content, ENTRY_MILESTONE, index);
    Blurb reward = content_describe(content, milestone->blurb.name);
    bool locked = !unlocks_have(unlocks, reward.name);
    wr_draw_rect(app, (WrRect){area.x, area.y, area.h, area.h}, wr_rgb(locked ? INK : DUSK));
    draw_picture(app, content, reward.name, locked,
                 (WrPoint){area.x + area.h / 2, area.y + area.h / 2}, 2);

    int x = area.x + area.h + 8, right = area.x + area.w;
    WrTextStyle title = ui_text(locked ? BONE : GOLD, WR_ALIGN_LEFT);
    WrTextStyle text = ui_text(MIST, WR_ALIGN_LEFT), count = ui_text(SAND, WR_ALIGN_RIGHT);
    text.wrap = right - x;
    wr_draw_text(app, reward.title, x, area.y, &title);
    wr_draw_text(app, locked ? milestone->blurb.text : reward.text, x, area.y + UI_LINE, &text);
    if (!locked) {
        wr_draw_sprite(app, ui_sprite(app, "tick"), right - 6, area.y + 6, NULL);
        return;
    }
    int done = wr_min(totals->counts[milestone->stat], milestone->goal);
    wr_draw_textf(app, right, area.y, &count, "%d / %d", done, milestone->goal);
    ui_bar(app, (WrRect){x, area.y + 2 * UI_LINE + 3, right - x, 7}, done, milestone->goal, AMBER);
}

void rewards_draw_next(WrApp *app, const Content *content, const Tally *totals,
                       const Unlocks *unlocks, WrRect area) {
    int nearest = -1;
    int64_t best = -1;
    for (int i = 0; i < content_count(content, ENTRY_MILESTONE); i++) {
        const Milestone *milestone = content_at(content, ENTRY_MILESTONE, i);
        int64_t share = 1000LL * totals->counts[milestone->stat] / milestone->goal;
        if (unlocks_have(unlocks, milestone->blurb.name) || share <= best) continue;
        nearest = i;
        best = share;
    }
    WrTextStyle style = ui_text(GOLD, WR_ALIGN_CENTER);
    if (nearest >= 0)
        rewards_draw_milestone(app, content, nearest, totals, unlocks, area);
    else
        wr_draw_text(app, "Everything is unlocked.", area.x + area.w / 2, area.y + UI_LINE, &style);
}

/* Bands of lantern light on the ground. */
static void draw_spotlight(WrApp *app, WrPoint center) {
    static const struct {
        int width;
        uint32_t rgb;
    } rings[] = {{132, PEAT}, {100, SOIL}, {68, CLAY}};
    static const int row_percent[] = {46, 74, 92, 100, 100, 92, 74, 46};
    for (int i = 0; i < WR_COUNT(rings); i++)
        for (int row = 0; row < WR_COUNT(row_percent); row++) {
            int width = rings[i].width * row_percent[row] / 100, height = 4 - i;
            WrRect band = {center.x - width / 2, center.y + (row - 4) * height, width, height};
            wr_draw_rect(app, band, wr_rgb(rings[i].rgb));
        }
}

static void draw_gear(WrApp *app, const Content *content, const Item *gear, WrPoint center) {
    enum { ICON = 20, WIDEST = 96 };
    WrTextStyle style = ui_text(BONE, WR_ALIGN_LEFT);
    style.max_width = WIDEST;
    int left = center.x - (ICON + wr_text_size(app, gear->blurb.title, &style).x) / 2;
    draw_picture(app, content, gear->blurb.name, false, (WrPoint){left + 8, center.y}, 1);
    wr_draw_text(app, gear->blurb.title, left + ICON, center.y - UI_LINE / 2, &style);
}

void rewards_draw_character(WrApp *app, const Content *content, const char *name,
                            const Unlocks *unlocks, WrRect area) {
    Blurb character = content_describe(content, name);
    bool locked = !unlocks_allow(unlocks, content, name);
    int middle = area.x + area.w / 2;
    ui_panel(app, area);
    draw_spotlight(app, (WrPoint){middle, area.y + 98});
    char walking[64];
    snprintf(walking, sizeof walking, "%s-down", character.sprite);
    draw_picture(app, content, locked ? name : walking, locked, (WrPoint){middle, area.y + 60}, 5);

    ui_heading(app, character.title, middle, area.y + 120, locked ? STONE : CREAM);
    WrTextStyle style = ui_text(MIST, WR_ALIGN_CENTER);
    style.wrap = area.w - 24;
    if (locked)
        wr_draw_textf(app, middle, area.y + 150, &style, "Locked: %s",
                      ((const Blurb *)content_find(content, ENTRY_MILESTONE, name))->text);
    else
        wr_draw_text(app, character.text, middle, area.y + 150, &style);
    const Character *explorer = content_find(content, ENTRY_CHARACTER, name);
    if (locked || !explorer) return;
    draw_gear(app, content, explorer->weapon,
              (WrPoint){middle - (explorer->tool ? 60 : 0), area.y + 192});
    if (explorer->tool)
        draw_gear(app, content, explorer->tool, (WrPoint){middle + 60, area.y + 192});
}
