/* The vertical menu. */
#include "core/utf8.h"
#include "ui/style.h"

#include <assert.h>

enum { PADDING = 6, SCROLL_BAR_WIDTH = 2, SCROLL_BAR_GAP = 3 };

static const char *const LESS = "◀", *const MORE = "▶";

typedef struct WrMenuRow Row;

/* Which rows are where. Ticking and drawing work it out alike. */
typedef struct {
    WrMenuStyle style;
    WrRect area; /* of the rows, without the scroll bar */
    int cursor;  /* on a row that can be chosen, or -1 */
    int first, shown;
} Layout;

/* The parts of a row that has a value. The arrows are empty unless it is adjustable. */
typedef struct {
    WrRect label, less, value, more;
} Columns;

void wr_menu_clear(WrMenu *menu) {
    menu->count = 0;
}

void wr_menu_add(WrMenu *menu, WrMenuItem item) {
    assert(menu->count < WR_MENU_ROWS);
    Row *row = &menu->rows[menu->count++];
    row->id = item.id;
    row->adjustable = item.adjustable;
    row->disabled = item.disabled;
    wr_utf8_copy(row->label, sizeof row->label, item.label ? item.label : "");
    wr_utf8_copy(row->value, sizeof row->value, item.value ? item.value : "");
}

/* The first row from `index` on that can be chosen, or -1. */
static int enabled_from(const WrMenu *menu, int index, int step) {
    for (; index >= 0 && index < menu->count; index += step)
        if (!menu->rows[index].disabled) return index;
    return -1;
}

/* Scrolls as little as keeps the cursor in view, with the headings and notes next to it. */
static int scroll_to(const WrMenu *menu, int first, int cursor, int shown, bool look_ahead) {
    if (cursor >= 0) {
        int top = enabled_from(menu, cursor - 1, -1) + 1, next = enabled_from(menu, cursor + 1, 1);
        int bottom = next < 0 ? menu->count - 1 : cursor;
        if (look_ahead) first = wr_min(wr_max(first, bottom - shown + 1), top);
        first = wr_clamp(first, cursor - shown + 1, cursor);
    }
    return wr_clamp(first, 0, menu->count - shown);
}

static Layout lay_out(WrApp *app, const WrMenu *menu) {
    Layout layout = {.style = wr_menu_style_complete(app, menu->style), .area = menu->area};
    layout.shown = wr_min(wr_max(menu->area.h / layout.style.row_height, 1), menu->count);
    if (layout.shown < menu->count) layout.area.w -= SCROLL_BAR_WIDTH + SCROLL_BAR_GAP;

    int wanted = wr_clamp(menu->cursor, 0, menu->count - 1);
    layout.cursor = enabled_from(menu, wanted, 1);
    if (layout.cursor < 0) layout.cursor = enabled_from(menu, wanted, -1);
    layout.first = scroll_to(menu, menu->first_shown, layout.cursor, layout.shown, false);
    return layout;
}

static WrRect row_rect(const Layout *layout, int index) {
    int height = layout->style.row_height;
    WrRect area = layout->area;
    return (WrRect){area.x, area.y + (index - layout->first) * height, area.w, height};
}

/* When label and value do not both fit, the longer one gives way first. */
static Columns columns_of(WrApp *app, const Layout *layout, const Row *row, WrRect rect) {
    const WrTextStyle *text = &layout->style.text;
    int arrow = row->adjustable ? wr_text_size(app, MORE, text).x + PADDING : 0;
    int room = rect.w - 3 * PADDING - 2 * arrow;
    int spare = wr_max(room - wr_text_size(app, row->label, text).x, room / 2);
    int width = wr_min(wr_text_size(app, row->value, text).x, spare);

    int right = rect.x + rect.w - PADDING, value = right - arrow - width;
    return (Columns){
        .label = {rect.x + PADDING, rect.y, room - width, rect.h},
        .less = {value - arrow, rect.y, arrow, rect.h},
        .value = {value, rect.y, width, rect.h},
        .more = {right - arrow, rect.y, arrow, rect.h},
    };
}

/* The row under the mouse that can be chosen, or -1. */
static int row_at(const WrMenu *menu, const Layout *layout, WrPoint point) {
    for (int i = layout->first; i < layout->first + layout->shown; i++)
        if (wr_rect_contains(row_rect(layout, i), point) && !menu->rows[i].disabled) return i;
    return -1;
}

/* A fresh press wraps round; a held key and the wheel stop at the end. */
static int steer(WrApp *app, const WrMenu *menu, int cursor) {
    int wheel = wr_input_mouse(app).wheel;
    int step = wheel ? (wheel > 0 ? -1 : 1) : wr_input_step(app, WR_UP, WR_DOWN);
    if (step == 0) return cursor;
    int next = enabled_from(menu, cursor + step, step);
    if (next < 0 && wr_input_pressed(app, step > 0 ? WR_DOWN : WR_UP))
        next = enabled_from(menu, step > 0 ? 0 : menu->count - 1, step);
    return next < 0 ? cursor : next;
}

static WrMenuEvent operate(WrApp *app, const Layout *layout, const Row *row, bool clicked) {
    WrMenuEvent event = {.id = row->id, .chosen = clicked || wr_input_pressed(app, WR_CONFIRM)};
    if (!row->adjustable) return event;
    event.step = event.chosen ? 1 : wr_input_step(app, WR_LEFT, WR_RIGHT);
    if (!clicked) return event;

    WrRect less = columns_of(app, layout, row, row_rect(layout, layout->cursor)).less;
    WrRect generous = {less.x - PADDING, less.y, less.w + PADDING, less.h};
    if (wr_rect_contains(generous, wr_input_mouse(app).at))
        event = (WrMenuEvent){.id = row->id, .step = -1};
    return event;
}

WrMenuEvent wr_menu_tick(WrApp *app, WrMenu *menu) {
    Layout layout = lay_out(app, menu);
    if (layout.cursor < 0) {
        int step = wr_input_step(app, WR_UP, WR_DOWN) - wr_input_mouse(app).wheel;
        menu->first_shown = wr_clamp(layout.first + step, 0, menu->count - layout.shown);
        return (WrMenuEvent){.id = -1};
    }
    WrMouse mouse = wr_input_mouse(app);
    int pointed = mouse.moved || mouse.pressed ? row_at(menu, &layout, mouse.at) : -1;
    menu->cursor = pointed >= 0 ? pointed : steer(app, menu, layout.cursor);
    bool moved = menu->cursor != layout.cursor;
    menu->first_shown =
        scroll_to(menu, layout.first, menu->cursor, layout.shown, moved && pointed < 0);
    layout.cursor = menu->cursor;

    bool clicked = mouse.pressed && pointed >= 0;
    WrMenuEvent event = operate(app, &layout, &menu->rows[menu->cursor], clicked);
    if (event.chosen)
        wr_audio_play(app, layout.style.choose_sound, NULL);
    else if (moved || event.step)
        wr_audio_play(app, layout.style.move_sound, NULL);
    return event;
}

static void draw_row(WrApp *app, const Layout *layout, const Row *row, int index) {
    const WrMenuStyle *style = &layout->style;
    WrRect rect = row_rect(layout, index);
    bool selected = index == layout->cursor;
    WrTextStyle text = style->text;
    if (selected) text.color = style->selected;
    if (row->disabled) text.color = style->disabled;
    if (selected) wr_draw_pill(app, rect, style->highlight);

    if (!row->value[0] && !row->adjustable) {
        WrRect box = {rect.x + PADDING, rect.y, rect.w - 2 * PADDING, rect.h};
        wr_draw_label(app, row->label, box, text, text.align);
        return;
    }
    Columns columns = columns_of(app, layout, row, rect);
    wr_draw_label(app, row->label, columns.label, text, WR_ALIGN_LEFT);
    wr_draw_label(app, row->value, columns.value, text, WR_ALIGN_RIGHT);
    if (!selected) text.color = style->disabled;
    wr_draw_label(app, LESS, columns.less, text, WR_ALIGN_LEFT);
    wr_draw_label(app, MORE, columns.more, text, WR_ALIGN_RIGHT);
}

static void draw_scroll_bar(WrApp *app, const WrMenu *menu, const Layout *layout) {
    WrRect track = {menu->area.x + menu->area.w - SCROLL_BAR_WIDTH, menu->area.y, SCROLL_BAR_WIDTH,
                    layout->shown * layout->style.row_height};
    WrRect thumb = track;
    thumb.h = track.h * layout->shown / menu->count;
    thumb.y += (track.h - thumb.h) * layout->first / (menu->count - layout->shown);
    wr_draw_rect(app, track, layout->style.highlight);
    wr_draw_rect(app, thumb, layout->style.text.color);
}

void wr_menu_draw(WrApp *app, const WrMenu *menu) {
    Layout layout = lay_out(app, menu);
    for (int i = layout.first; i < layout.first + layout.shown; i++)
        draw_row(app, &layout, &menu->rows[i], i);
    if (layout.shown < menu->count) draw_scroll_bar(app, menu, &layout);
}
