#include "view/summary.h"

#include "content/content.h"
#include "view/ui.h"

#include <stdarg.h>
#include <stdio.h>

enum { PADDING = 10, FIGURE_ROW = 14, ITEM_ROW = 18, ITEM_TEXT_X = 122 };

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
        add(&figures, "Size", "%d × %d", frame->width / 2, frame->height / 2);
    } else {
        add(&figures, "Floor", "%d of %d", values[VALUE_DEPTH], LAST_DEPTH);
        add(&figures, "Rooms cleared", "%d", values[VALUE_ROOMS_CLEARED]);
        add(&figures, "Creatures beaten", "%d", values[VALUE_KILLS]);
        add(&figures, "Explorer", "%s", content_describe(content, setup->character).title);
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

void summary_draw_items(WrApp *app, const Content *content, const Frame *frame, int page,
                        WrRect area) {
    area.h = wr_min(area.h, PADDING + (1 + wr_max(frame->item_count, 1)) * ITEM_ROW + 4);
    ui_panel(app, area);
    int left = area.x + PADDING, right = area.x + area.w - PADDING, top = area.y + PADDING;
    WrTextStyle title = ui_text(GOLD, WR_ALIGN_LEFT), text = ui_text(MIST, WR_ALIGN_LEFT);
    wr_draw_text(app, "In your pack", left, top - 2, &title);
    top += ITEM_ROW;
    if (frame->item_count == 0) {
        wr_draw_text(app, "Nothing yet. Treasure rooms, shops and bosses have items.", left, top,
                     &text);
        return;
    }

    int rows = (area.y + area.h - 4 - top) / ITEM_ROW,
        pages = (frame->item_count + rows - 1) / rows;
    if (pages > 1) ui_prompt(app, (Prompt){WR_LEFT, "More", 2}, right, area.y + 8, WR_ALIGN_RIGHT);
    title.color = wr_rgb(CREAM);
    text.max_width = right - left - ITEM_TEXT_X;
    for (int row = 0, i = page % pages * rows; row < rows && i < frame->item_count; row++, i++) {
        Blurb item = content_describe(content, frame->items[i]);
        int y = top + row * ITEM_ROW;
        ui_portrait(app, item.sprite, (WrPoint){left + 8, y + 6}, (WrDrawStyle){0});
        wr_draw_text(app, item.title, left + 22, y, &title);
        wr_draw_text(app, item.text, left + ITEM_TEXT_X, y, &text);
    }
}

const char *floor_title(const Content *content, const Frame *frame) {
    const char *name = frame->labels[LABEL_FLOOR];
    return name ? content_describe(content, name).title
                : content_floor(content, frame->values[VALUE_DEPTH])->blurb.title;
}
