#include "view/ending.h"

#include "content/content.h"
#include "view/maze/screens/result.h"
#include "view/rewards.h"
#include "view/summary.h"
#include "view/ui.h"

enum { TICKS_A_REWARD = 150, ICON = 18 };

static const WrRect story_area = {84, 44, 262, 152}, figures_area = {354, 44, 202, 152};
static const WrRect reward_area = {84, 204, 472, 54};

static int middle_of(WrRect area) {
    return area.x + area.w / 2;
}

static void draw_item_icons(WrApp *app, const Ending *ending, int y) {
    const Frame *frame = ending->frame;
    int per_row = (story_area.w - 8) / ICON;
    for (int i = 0; i < wr_min(frame->item_count, 2 * per_row); i++) {
        int in_row = wr_min(frame->item_count - i / per_row * per_row, per_row);
        WrPoint at = {middle_of(story_area) + (2 * (i % per_row) + 1 - in_row) * ICON / 2,
                      y + i / per_row * ICON};
        ui_portrait(app, ending->content, frame->items[i], at, (WrDrawStyle){0});
    }
}

static void draw_run_story(WrApp *app, const Ending *ending) {
    const Frame *frame = ending->frame;
    const char *cause = frame->labels[LABEL_CAUSE], *explorer = ending->setup->character;
    bool won = frame->values[VALUE_OUTCOME] == OUTCOME_WON;
    int x = middle_of(story_area), y = story_area.y + 80;
    ui_portrait(app, ending->content, won || !cause ? explorer : cause, (WrPoint){x, y - 38},
                (WrDrawStyle){.scale = won ? 3 : 2});

    WrTextStyle style = ui_text(BONE, WR_ALIGN_CENTER);
    if (won)
        wr_draw_textf(app, x, y, &style,
                      "%s carries the last flame home,\nwith %d of the %d old lamps relit.",
                      content_describe(ending->content, explorer).title, frame->values[VALUE_LAMPS],
                      LAST_DEPTH);
    else
        wr_draw_textf(app, x, y, &style, "Put out by: %s\nin %s",
                      content_describe(ending->content, cause ? cause : "the dark").title,
                      floor_title(ending->content, frame));
    draw_item_icons(app, ending, y + 38);
}

/* What this game unlocked, each in its turn; or else what the next one might. */
static void draw_reward(WrApp *app, const Ending *ending) {
    int earned[MOST_MILESTONES], count = 0;
    for (int i = 0; i < content_count(ending->content, ENTRY_MILESTONE); i++) {
        const Blurb *milestone = content_at(ending->content, ENTRY_MILESTONE, i);
        if (unlocks_have(&ending->unlocked_now, milestone->name)) earned[count++] = i;
    }
    if (count == 0 && ending->setup->kind == GAME_MAZE) return;

    ui_panel(app, reward_area);
    WrRect area = {reward_area.x + 112, reward_area.y + 8, reward_area.w - 122, REWARD_HEIGHT};
    WrTextStyle style = ui_text(count ? GOLD : SAND, WR_ALIGN_CENTER);
    int x = reward_area.x + 58, turn = count ? ending->age / TICKS_A_REWARD % count : 0;
    wr_draw_text(app, count ? "Unlocked!" : "Next unlock", x, area.y + (count > 1 ? 6 : 13),
                 &style);
    if (count > 1) wr_draw_textf(app, x, area.y + 20, &style, "%d of %d", turn + 1, count);
    if (count)
        rewards_draw_milestone(app, ending->content, earned[turn], ending->totals, &ending->unlocks,
                               area);
    else
        rewards_draw_next(app, ending->content, ending->totals, &ending->unlocks, area);
}

void ending_draw(WrApp *app, const Ending *ending) {
    bool maze = ending->setup->kind == GAME_MAZE;
    bool bright = ending->frame->values[VALUE_LAMPS] >= LAST_DEPTH;
    if (ending->frame->values[VALUE_OUTCOME] == OUTCOME_WON)
        ui_overlay(app,
                   maze     ? maze_result_heading(ending)
                   : bright ? "The warren is bright again"
                            : "The flame is home",
                   GOLD);
    else
        ui_overlay(app, "Your lantern went out", CORAL);

    ui_panel(app, story_area);
    if (maze)
        maze_result_draw(app, ending, story_area);
    else
        draw_run_story(app, ending);
    summary_draw_figures(app, ending->content, ending->setup, ending->frame, figures_area);
    draw_reward(app, ending);
    WrTextStyle style = ui_text(SAND, WR_ALIGN_RIGHT);
    if (*ending->marks)
        wr_draw_textf(app, reward_area.x + reward_area.w, 284, &style, "%s\nsets no record",
                      ending->marks);
}
