#include "view/dungeon/hud.h"

#include "content/content.h"
#include "view/minimap.h"

#include <math.h>

enum {
    PANEL_WIDTH = 72,
    LEFT_PANEL = (VIEWPORT_LEFT - PANEL_WIDTH) / 2,
    RIGHT_PANEL = CANVAS_WIDTH - LEFT_PANEL - PANEL_WIDTH,
    PANEL_GAP = 6,
    HEARTS_A_ROW = 3,
    MOST_HEARTS = 18,
    HEART_STEP = 22,
    SUPPLY_STEP = 26,
    ITEMS_A_ROW = 4,
    MOST_ITEMS = 44,
    ITEM_STEP = 16,
    STIR_TICKS = 18,
    BOSS_BAR_WIDTH = 300,
};

void hud_tick(Hud *hud, const Frame *frame, bool jump) {
    for (int i = 0; i < VALUE_COUNT; i++) {
        bool changed = !jump && hud->values[i] != frame->values[i];
        hud->change_ticks[i] = changed ? STIR_TICKS : wr_max(hud->change_ticks[i] - 1, 0);
        hud->values[i] = frame->values[i];
    }
    float health = (float)frame->values[VALUE_BOSS_HEALTH];
    hud->boss_trail = jump ? health : fmaxf(health, hud->boss_trail * 0.95F + health * 0.05F);
}

/* How far something hops when its value has just changed. */
static float hop_of(const Hud *hud, Value value) {
    return 4 * sinf((float)hud->change_ticks[value] * FULL_TURN / 2 / STIR_TICKS);
}

/* Returns the top of the next panel. */
static int draw_hearts(const Hud *hud, const Painter *painter, int top) {
    static const char *const icons[] = {"hud-heart-empty", "hud-heart-half", "hud-heart-full"};
    int health = hud->values[VALUE_HEALTH];
    int hearts = wr_clamp((hud->values[VALUE_MAX_HEALTH] + 1) / 2, 1, MOST_HEARTS);
    int height = (hearts + HEARTS_A_ROW - 1) / HEARTS_A_ROW * HEART_STEP + 8;
    ui_panel(painter->app, (WrRect){LEFT_PANEL, top, PANEL_WIDTH, height});
    for (int i = 0; i < hearts; i++) {
        int row = i / HEARTS_A_ROW;
        Spot at = {LEFT_PANEL + 13 + i % HEARTS_A_ROW * HEART_STEP, top + 23 + row * HEART_STEP};
        if (i == (health - 1) / 2) at.y -= hop_of(hud, VALUE_HEALTH);
        if (i == 0 && health > 0 && health <= 2) /* the last heart beats */
            at.y -= fmaxf(0, 3 * painter_wave(painter, 36, 0));
        painter_play(painter, icons[wr_clamp(health - 2 * i, 0, 2)], at, (WrDrawStyle){0});
    }
    return top + height + PANEL_GAP;
}

static void draw_supplies(const Hud *hud, const Painter *painter, int top) {
    static const struct {
        Value value;
        const char *icon;
    } supplies[] = {{VALUE_COINS, "coin"}, {VALUE_KEYS, "key"}, {VALUE_BOMBS, "bomb"}};

    WrRect panel = {LEFT_PANEL, top, PANEL_WIDTH, WR_COUNT(supplies) * SUPPLY_STEP + 8};
    ui_panel(painter->app, panel);
    for (int i = 0; i < WR_COUNT(supplies); i++) {
        Value value = supplies[i].value;
        int y = top + 4 + i * SUPPLY_STEP, count = wr_min(hud->values[value], 99);
        painter_draw(painter, wr_sheet_find(painter->sheet, supplies[i].icon),
                     (Spot){LEFT_PANEL + 18, y + 21 - hop_of(hud, value)}, (WrDrawStyle){0});
        uint32_t rgb = hud->change_ticks[value] ? GOLD : count ? BONE : STONE;
        WrTextStyle style = ui_text(rgb, WR_ALIGN_LEFT);
        style.scale = 2;
        wr_draw_textf(painter->app, LEFT_PANEL + 37, y, &style, "%02d", count);
    }
}

static void draw_items(const Frame *frame, WrApp *app, int top) {
    int count = wr_min(frame->item_count, MOST_ITEMS);
    if (count == 0) return;
    int rows = (count + ITEMS_A_ROW - 1) / ITEMS_A_ROW;
    ui_panel(app, (WrRect){RIGHT_PANEL, top, PANEL_WIDTH, rows * ITEM_STEP + 8});
    for (int i = 0; i < count; i++) {
        WrPoint center = {RIGHT_PANEL + 12 + i % ITEMS_A_ROW * ITEM_STEP,
                          top + 12 + i / ITEMS_A_ROW * ITEM_STEP};
        ui_portrait(app, frame->items[i], center, (WrDrawStyle){0});
    }
}

static void draw_place_and_time(const Content *content, const Frame *frame, WrApp *app) {
    int y = VIEWPORT_TOP - UI_LINE - 5, depth = frame->values[VALUE_DEPTH];
    WrTextStyle quiet = ui_text(MIST, WR_ALIGN_LEFT), title = ui_text(SAND, WR_ALIGN_CENTER);
    wr_draw_textf(app, VIEWPORT_LEFT + 2, y, &quiet, "Floor %d of %d", depth, LAST_DEPTH);
    wr_draw_text(app, content_floor(content, depth)->blurb.title, CANVAS_WIDTH / 2, y, &title);
    quiet.align = WR_ALIGN_RIGHT;
    wr_draw_text(app, ui_time(frame->tick, false).text, VIEWPORT_LEFT + VIEWPORT_WIDTH - 2, y,
                 &quiet);
}

static void draw_boss_bar(const Content *content, const Hud *hud, const Frame *frame, WrApp *app) {
    int health = frame->values[VALUE_BOSS_HEALTH], most = frame->values[VALUE_BOSS_MAX_HEALTH];
    if (most == 0) return;
    int top = VIEWPORT_TOP + VIEWPORT_HEIGHT + 3;
    WrTextStyle style = ui_text(CORAL, WR_ALIGN_CENTER);
    style.max_width = BOSS_BAR_WIDTH;
    wr_draw_text(app, content_describe(content, frame->labels[LABEL_BOSS]).title, CANVAS_WIDTH / 2,
                 top, &style);

    WrRect bar = {(CANVAS_WIDTH - BOSS_BAR_WIDTH) / 2, top + UI_LINE + 5, BOSS_BAR_WIDTH, 9};
    ui_panel(app, (WrRect){bar.x - 2, bar.y - 2, bar.w + 4, bar.h + 4});
    ui_bar(app, bar, health, most, RED);
    int left = (bar.w - 2) * wr_min(health, most) / most;
    int right = (bar.w - 2) * wr_min((int)hud->boss_trail, most) / most;
    wr_draw_rect(app, (WrRect){bar.x + 1 + left, bar.y + 1, right - left, bar.h - 2},
                 wr_rgb(CREAM));
}

void hud_draw(const Hud *hud, const Frame *frame, const Painter *painter) {
    WrApp *app = painter->app;
    draw_supplies(hud, painter, draw_hearts(hud, painter, VIEWPORT_TOP));

    WrRect map = {RIGHT_PANEL, VIEWPORT_TOP, PANEL_WIDTH, PANEL_WIDTH};
    ui_panel(app, map);
    minimap_draw_corner(app, &frame->chart, frame->values[VALUE_ROOM],
                        (WrRect){map.x + 3, map.y + 3, map.w - 6, map.h - 6});
    draw_items(frame, app, map.y + map.h + PANEL_GAP);

    draw_place_and_time(painter->options->content, frame, app);
    draw_boss_bar(painter->options->content, hud, frame, app);
}
