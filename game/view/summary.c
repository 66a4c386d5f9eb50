#include "view/summary.h"

#include "content/content.h"
#include "view/maze/screens/words.h"
#include "view/ui.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { PADDING = 10, FIGURE_ROW = 14, ITEM_ROW = 17, ITEM_TEXT_X = 146, PAGE_ROWS = 13 };

typedef struct {
    int count;
    struct {
        const char *label;
        char value[48];
    } rows[8];
} Figures;

WR_PRINTF(3, 4) static void add(Figures *figures, const char *label, const char *format, ...) {
    va_list args;
    va_start(args, format);
    vsnprintf(figures->rows[figures->count].value, sizeof figures->rows[0].value, format, args);
    va_end(args);
    figures->rows[figures->count++].label = label;
}

static Figures figures_of(const Content *content, const Setup *setup, const Frame *frame) {
    const int *values = frame->values;
    Figures figures = {0};
    add(&figures, "Time", "%s", ui_time(frame->tick, setup->kind == GAME_MAZE).text);
    if (setup->kind == GAME_MAZE) {
        add(&figures, "Steps", "%d (par %d)", values[VALUE_STEPS], values[VALUE_PAR]);
        add(&figures, "Hints", "%d", values[VALUE_HINTS]);
        add(&figures, "Maze", "%s", wg_algorithm_info(setup->maze.algorithm)->title);
        add(&figures, "Size", "%s", maze_size_words(setup).text);
    } else {
        add(&figures, "Floor", "%d of %d", values[VALUE_DEPTH], LAST_DEPTH);
        add(&figures, "Rooms cleared", "%d", values[VALUE_ROOMS_CLEARED]);
        add(&figures, "Creatures beaten", "%d", values[VALUE_KILLS]);
        const char *second = frame->player_count > 1 ? frame->players[1].character : NULL;
        add(&figures, second ? "Explorers" : "Explorer", "%s%s%s",
            content_describe(content, setup->character).title, second ? ", " : "",
            second ? content_describe(content, second).title : "");
        add(&figures, "Tier", "%d", setup->tier);
        add(&figures, "Floors", "%s", wg_style_info(setup->style)->title);
    }
    return figures;
}

void summary_draw_figures(WrApp *app, const Content *content, const Setup *setup,
                          const Frame *frame, WrRect area) {
    Figures figures = figures_of(content, setup, frame);
    WrTextStyle label = ui_text(MIST, WR_ALIGN_LEFT), value = ui_text(CREAM, WR_ALIGN_RIGHT);
    value.wrap = area.w - 2 * PADDING - wr_text_size(app, "Seed  ", NULL).x;
    int seed_height = wr_text_size(app, setup->seed_text, &value).y;
    int spare = seed_height + 2 * PADDING - 2;
    area.h = wr_max(area.h, figures.count * FIGURE_ROW + spare);
    int row = (area.h - spare) / figures.count;
    ui_panel(app, area);

    int left = area.x + PADDING, right = area.x + area.w - PADDING, y = area.y + PADDING - 1;
    for (int i = 0; i < figures.count; i++, y += row) {
        wr_draw_text(app, figures.rows[i].label, left, y, &label);
        wr_draw_text(app, figures.rows[i].value, right, y, &value);
    }
    wr_draw_text(app, "Seed", left, y, &label);
    wr_draw_text(app, setup->seed_text, right, y, &value);
}

static bool holds(const char *const *items, int count, const char *name) {
    for (int i = 0; i < count; i++)
        if (strcmp(items[i], name) == 0) return true;
    return false;
}

/* What a player carries, in the order shown: the weapon, the tool, the pairs that the items make,
 * and the items. NULL past the last. */
static const char *carried(const Content *content, const Frame *frame, int seat, int place) {
    const FramePlayer *player = &frame->players[seat];
    int first = seat ? wr_min(frame->players[0].item_count, frame->item_count) : 0;
    int count = wr_min(player->item_count, frame->item_count - first);
    const char *const *items = frame->items + first;
    if (player->weapon && place-- == 0) return player->weapon;
    if (player->tool && place-- == 0) return player->tool;
    for (int i = 0; i < content_count(content, ENTRY_PAIR); i++) {
        const Item *pair = content_at(content, ENTRY_PAIR, i);
        bool made = true;
        for (int part = 0; part < pair->part_count; part++)
            made &= holds(items, count, pair->parts[part]->blurb.name);
        if (made && place-- == 0) return pair->blurb.name;
    }
    return place < count ? items[place] : NULL;
}

static int page_count(const Content *content, const Frame *frame, int seat) {
    int pages = 1;
    while (carried(content, frame, seat, pages * PAGE_ROWS)) pages++;
    return pages;
}

static void draw_strengths(WrApp *app, const FramePlayer *player, WrRect area) {
    enum { FULL_BAR = 300 };
    const struct {
        const char *label;
        int percent;
    } strengths[] = {
        {"Damage", player->damage}, {"Fire rate", player->rate}, {"Speed", player->speed}};
    int width = (area.w + PADDING) / WR_COUNT(strengths);
    for (int i = 0; i < WR_COUNT(strengths); i++) {
        int x = area.x + i * width, percent = strengths[i].percent;
        uint32_t rgb = percent > 100 ? LIME : percent < 100 ? CORAL : CREAM;
        WrTextStyle label = ui_text(MIST, WR_ALIGN_LEFT), value = ui_text(rgb, WR_ALIGN_RIGHT);
        wr_draw_text(app, strengths[i].label, x, area.y, &label);
        wr_draw_textf(app, x + width - PADDING, area.y, &value, "%d%%", percent);
        ui_bar(app, (WrRect){x, area.y + UI_LINE + 1, width - PADDING, 5}, percent, FULL_BAR,
               AMBER);
    }
}

static void draw_carried(WrApp *app, const Content *content, const char *name, WrRect row) {
    Blurb item = content_describe(content, name);
    WrTextStyle title = ui_text(CREAM, WR_ALIGN_LEFT), text = ui_text(MIST, WR_ALIGN_LEFT);
    title.max_width = ITEM_TEXT_X - 26;
    text.max_width = row.w - ITEM_TEXT_X;
    WrPoint icon = {row.x + 8, row.y + 6};
    if (content_find(content, ENTRY_PAIR, name)) {
        title.color = wr_rgb(GOLD);
        wr_draw_sprite(app, ui_sprite(app, "star"), icon.x, icon.y, NULL);
    } else {
        ui_portrait(app, content, name, icon, (WrDrawStyle){0});
    }
    wr_draw_text(app, item.title, row.x + 22, row.y, &title);
    wr_draw_text(app, item.text, row.x + ITEM_TEXT_X, row.y, &text);
}

void summary_draw_pack(WrApp *app, const Content *content, const Frame *frame, int page,
                       WrRect area) {
    int first_pages = page_count(content, frame, 0);
    int pages = first_pages + (frame->player_count > 1 ? page_count(content, frame, 1) : 0);
    page = (page % pages + pages) % pages;
    int seat = page >= first_pages, first = (page - seat * first_pages) * PAGE_ROWS;

    int rows = 0;
    while (rows < PAGE_ROWS && carried(content, frame, seat, first + rows)) rows++;
    area.h = wr_min(area.h, 2 * FIGURE_ROW + (1 + rows) * ITEM_ROW + PADDING + 2);
    ui_panel(app, area);
    WrRect row = {area.x + PADDING, area.y + PADDING - 2, area.w - 2 * PADDING, ITEM_ROW};
    WrTextStyle title = ui_text(GOLD, WR_ALIGN_LEFT);
    if (frame->player_count > 1)
        wr_draw_textf(app, row.x, row.y, &title, "Player %d's pack", seat + 1);
    else
        wr_draw_text(app, "In your pack", row.x, row.y, &title);
    Prompt more = {WR_LEFT, "More", 2};
    if (pages > 1 && !ui_touch_controls(app, &more, 1))
        ui_prompt(app, more, row.x + row.w, row.y, WR_ALIGN_RIGHT);
    row.y += ITEM_ROW;
    draw_strengths(app, &frame->players[seat], row);
    row.y += 2 * FIGURE_ROW;
    for (int i = first; i < first + rows; i++, row.y += ITEM_ROW)
        draw_carried(app, content, carried(content, frame, seat, i), row);
}

const char *floor_title(const Content *content, const Frame *frame) {
    const char *name = frame->labels[LABEL_FLOOR];
    return name ? content_describe(content, name).title
                : content_floor(content, frame->values[VALUE_DEPTH])->blurb.title;
}
