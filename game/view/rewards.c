#include "view/rewards.h"

#include "sim/catalog.h"
#include "view/ui.h"

#include <stdio.h>

static void draw_picture(WrApp *app, const char *name, bool locked, WrPoint center, int scale) {
    WrDrawStyle style = {.scale = (float)scale};
    if (locked) style = (WrDrawStyle){.scale = (float)scale, .flash = true, .tint = wr_rgb(SLATE)};
    ui_portrait(app, name, center, style);
}

void rewards_draw_milestone(WrApp *app, int index, const Tally *totals, Unlocks unlocks,
                            WrRect area) {
    const Milestone *milestone = &milestones[index];
    Blurb reward = catalog_find(milestone->reward);
    bool locked = !(unlocks >> index & 1);
    wr_draw_rect(app, (WrRect){area.x, area.y, area.h, area.h}, wr_rgb(locked ? INK : DUSK));
    draw_picture(app, reward.name, locked, (WrPoint){area.x + area.h / 2, area.y + area.h / 2}, 2);

    int x = area.x + area.h + 8, right = area.x + area.w;
    WrTextStyle title = ui_text(locked ? BONE : GOLD, WR_ALIGN_LEFT);
    WrTextStyle text = ui_text(MIST, WR_ALIGN_LEFT), count = ui_text(SAND, WR_ALIGN_RIGHT);
    text.wrap = right - x;
    wr_draw_text(app, reward.title, x, area.y, &title);
    wr_draw_text(app, locked ? milestone->task : reward.text, x, area.y + UI_LINE, &text);
    if (!locked) {
        wr_draw_sprite(app, ui_sprite(app, "tick"), right - 6, area.y + 6, NULL);
        return;
    }
    int done = wr_min(totals->counts[milestone->stat], milestone->goal);
    wr_draw_textf(app, right, area.y, &count, "%d / %d", done, milestone->goal);
    ui_bar(app, (WrRect){x, area.y + 2 * UI_LINE + 3, right - x, 7}, done, milestone->goal, AMBER);
}

void rewards_draw_next(WrApp *app, const Tally *totals, Unlocks unlocks, WrRect area) {
    int nearest = -1;
    int64_t best = -1;
    for (int i = 0; i < milestone_count; i++) {
        int64_t share = 1000LL * totals->counts[milestones[i].stat] / milestones[i].goal;
        if (unlocks >> i & 1 || share <= best) continue;
        nearest = i;
        best = share;
    }
    WrTextStyle style = ui_text(GOLD, WR_ALIGN_CENTER);
    if (nearest >= 0)
        rewards_draw_milestone(app, nearest, totals, unlocks, area);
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

void rewards_draw_character(WrApp *app, const char *name, Unlocks unlocks, WrRect area) {
    Blurb character = catalog_find(name);
    bool locked = !unlocks_allow(unlocks, name);
    int middle = area.x + area.w / 2;
    ui_panel(app, area);
    draw_spotlight(app, (WrPoint){middle, area.y + 98});
    char walking[64];
    snprintf(walking, sizeof walking, "%s-down", name);
    draw_picture(app, locked ? name : walking, locked, (WrPoint){middle, area.y + 60}, 5);

    ui_heading(app, character.title, middle, area.y + 120, locked ? STONE : CREAM);
    WrTextStyle style = ui_text(MIST, WR_ALIGN_CENTER);
    style.wrap = area.w - 24;
    if (locked)
        wr_draw_textf(app, middle, area.y + 150, &style, "Locked: %s",
                      milestones[milestone_find(name)].task);
    else
        wr_draw_text(app, character.text, middle, area.y + 150, &style);
}
