#include "view/dungeon/hud.h"

#include "view/minimap.h"

#include <math.h>

enum {
    PANEL_WIDTH = 72,
    LEFT_PANEL = (VIEWPORT_LEFT - PANEL_WIDTH) / 2,
    RIGHT_PANEL = CANVAS_WIDTH - LEFT_PANEL - PANEL_WIDTH,
    PANEL_GAP = 4,
    VIEWPORT_RIGHT = VIEWPORT_LEFT + VIEWPORT_WIDTH,
    VIEWPORT_BOTTOM = VIEWPORT_TOP + VIEWPORT_HEIGHT,
    STRIP_MIDDLE = VIEWPORT_TOP / 2 + 1,
    MOST_LARGE_HEARTS = 6, /* more are drawn at half the size */
    MOST_HEARTS = 24,
    SUPPLY_STEP = 52,
    ITEMS_A_ROW = 4,
    ITEM_STEP = 16,
    STIR_TICKS = 18,
    OIL_BAR_WIDTH = 74,
    BOSS_BAR_WIDTH = 300,
};

static void gauge_tick(Gauge *gauge, int value, bool jump) {
    bool changed = !jump && gauge->value != value;
    *gauge = (Gauge){value, changed ? STIR_TICKS : wr_max(gauge->stir_ticks - 1, 0)};
}

/* How far its icon hops. */
static int gauge_hop(Gauge gauge) {
    return (int)(4 * sinf((float)gauge.stir_ticks * FULL_TURN / 2 / STIR_TICKS));
}

void hud_tick(Hud *hud, const Frame *frame, bool jump) {
    for (int i = 0; i < VALUE_COUNT; i++) gauge_tick(&hud->values[i], frame->values[i], jump);
    for (int seat = 0; seat < frame->player_count; seat++)
        gauge_tick(&hud->healths[seat], frame->players[seat].health, jump);
    float health = (float)frame->values[VALUE_BOSS_HEALTH];
    hud->boss_trail = jump ? health : fmaxf(health, hud->boss_trail * 0.95F + health * 0.05F);
}

static void draw_icon(const Painter *painter, const char *name, int x, int y, WrDrawStyle style) {
    art_draw_centred(painter->app, art_icon(painter->app, painter->content, name), (WrPoint){x, y},
                     style);
}

/* Draws a panel at the top of what is left of a column, and takes it off that. */
static WrRect take_panel(WrApp *app, WrRect *column, int height) {
    WrRect panel = {column->x, column->y, column->w, height};
    ui_panel(app, panel);
    column->y += height + PANEL_GAP;
    column->h -= height + PANEL_GAP;
    return panel;
}

static void draw_hearts(const Painter *painter, const FramePlayer *player, Gauge health,
                        WrRect *column) {
    static const char *const names[] = {"hud-heart-empty", "hud-heart-half", "hud-heart-full"};
    int hearts = wr_clamp((player->max_health + 1) / 2, 1, MOST_HEARTS);
    int count = wr_min(hearts + player->shield, MOST_HEARTS);
    int scale = count > MOST_LARGE_HEARTS ? 1 : 2, step = 11 * scale, in_row = 6 / scale;
    WrRect panel = take_panel(painter->app, column, (count + in_row - 1) / in_row * step + 6);
    for (int i = 0; i < count; i++) {
        int x = panel.x + 3 + i % in_row * step + step / 2,
            y = panel.y + 3 + i / in_row * step + step / 2;
        if (i == (health.value - 1) / 2) y -= gauge_hop(health);
        if (i == 0 && health.value > 0 && health.value <= 2) /* the last heart beats */
            y -= (int)fmaxf(0, 3 * painter_wave(painter, 36, 0));
        const char *name = i >= hearts ? "hud-shield" : names[wr_clamp(health.value - 2 * i, 0, 2)];
        art_draw_centred(painter->app, painter_art(painter, name), (WrPoint){x, y},
                         (WrDrawStyle){.scale = (float)scale});
    }
}

/* The weapon; the tool, over its cost, and dark while that cannot be met; and the hop. */
static void draw_gear(const Painter *painter, const FramePlayer *player, int oil, WrRect *column) {
    WrApp *app = painter->app;
    WrRect panel = take_panel(app, column, 50);
    int left = panel.x + 19, right = panel.x + panel.w - 19, y = panel.y + 18;
    draw_icon(painter, player->weapon, left, y, (WrDrawStyle){.scale = 2});
    if (player->tool) {
        bool ready = oil >= player->tool_cost;
        draw_icon(painter, player->tool, right, y,
                  (WrDrawStyle){.scale = 2, .tint = wr_rgb(ready ? 0xffffff : STONE)});
        draw_icon(painter, "oil", right - 6, y + 22, (WrDrawStyle){0});
        WrTextStyle style = ui_text(ready ? CREAM : STONE, WR_ALIGN_LEFT);
        wr_draw_textf(app, right + 1, y + 16, &style, "%d", wr_min(player->tool_cost, 99));
    } else {
        minimap_draw_dashes(app, (WrRect){right - 11, y - 11, 22, 22}, SLATE);
    }
    bool ready = player->hop == 100;
    draw_icon(painter, "hud-hop", panel.x + 9, y + 22,
              (WrDrawStyle){.tint = wr_rgb(ready ? 0xffffff : STONE)});
    ui_bar(app, (WrRect){panel.x + 15, y + 19, 23, 6}, player->hop, 100, ready ? ICE : BLUE);
}

/* The latest, if not all of them fit. */
static void draw_items(const Painter *painter, const char *const *names, int count,
                       WrRect *column) {
    int shown = wr_min(count, (column->h - 8) / ITEM_STEP * ITEMS_A_ROW);
    if (shown <= 0) return;
    WrRect panel =
        take_panel(painter->app, column, (shown + ITEMS_A_ROW - 1) / ITEMS_A_ROW * ITEM_STEP + 8);
    for (int i = 0; i < shown; i++)
        draw_icon(painter, names[count - shown + i], panel.x + 12 + i % ITEMS_A_ROW * ITEM_STEP,
                  panel.y + 12 + i / ITEMS_A_ROW * ITEM_STEP, (WrDrawStyle){0});
}

static void draw_name(const Painter *painter, const FramePlayer *player, int seat, WrRect *column) {
    WrRect panel = take_panel(painter->app, column, 18);
    draw_icon(painter, seat == 0 ? "seat-1" : "seat-2", panel.x + 10, panel.y + 9,
              (WrDrawStyle){0});
    WrTextStyle style = ui_text(player->health > 0 ? seat_color(seat) : STONE, WR_ALIGN_LEFT);
    style.max_width = panel.w - 21;
    wr_draw_text(painter->app, content_describe(painter->content, player->character).title,
                 panel.x + 19, panel.y + 3, &style);
}

/* A player who is alone has the right-hand column for items. */
static void draw_players(const Hud *hud, const Frame *frame, const Painter *painter,
                         WrRect columns[2]) {
    bool alone = frame->player_count == 1;
    for (int seat = 0, first_item = 0; seat < wr_min(frame->player_count, FRAME_PLAYERS); seat++) {
        const FramePlayer *player = &frame->players[seat];
        if (!alone) draw_name(painter, player, seat, &columns[seat]);
        draw_hearts(painter, player, hud->healths[seat], &columns[seat]);
        if (frame->values[VALUE_MAX_OIL] > 0)
            draw_gear(painter, player, frame->values[VALUE_OIL], &columns[seat]);
        int count = wr_min(player->item_count, frame->item_count - first_item);
        draw_items(painter, frame->items + first_item, count, &columns[alone ? 1 : seat]);
        first_item += count;
    }
}

static void draw_supplies(const Hud *hud, const Painter *painter) {
    static const struct {
        Value value;
        const char *icon;
    } supplies[] = {{VALUE_COINS, "coin"}, {VALUE_KEYS, "key"}, {VALUE_BOMBS, "bomb"}};
    for (int i = 0; i < WR_COUNT(supplies); i++) {
        Gauge gauge = hud->values[supplies[i].value];
        int x = VIEWPORT_LEFT + i * SUPPLY_STEP;
        draw_icon(painter, supplies[i].icon, x + 11, STRIP_MIDDLE - gauge_hop(gauge),
                  (WrDrawStyle){.scale = 2});
        WrTextStyle style = ui_text(gauge.stir_ticks ? GOLD
                                    : gauge.value    ? BONE
                                                     : STONE,
                                    WR_ALIGN_LEFT);
        style.scale = 2;
        wr_draw_textf(painter->app, x + 23, STRIP_MIDDLE - UI_LINE, &style, "%d",
                      wr_min(gauge.value, 99));
    }
}

/* A full lantern, which can relight a lamp, says so. */
static void draw_oil(const Hud *hud, const Frame *frame, const Painter *painter) {
    WrApp *app = painter->app;
    int oil = frame->values[VALUE_OIL], most = frame->values[VALUE_MAX_OIL];
    if (most == 0) return;
    WrRect bar = {VIEWPORT_RIGHT - 50 - OIL_BAR_WIDTH, STRIP_MIDDLE + 1, OIL_BAR_WIDTH, 9};
    draw_icon(painter, "oil", bar.x - 12, STRIP_MIDDLE - gauge_hop(hud->values[VALUE_OIL]),
              (WrDrawStyle){.scale = 2});
    ui_bar(app, bar, oil, most, oil >= most ? GOLD : AMBER);
    WrTextStyle style = ui_text(oil >= most ? GOLD : MIST, WR_ALIGN_LEFT);
    wr_draw_textf(app, bar.x, bar.y - UI_LINE - 1, &style,
                  oil >= most ? "Oil %d, full" : "Oil %d of %d", oil, most);
    for (int i = 0; i < LAST_DEPTH; i++)
        draw_icon(painter, i < frame->values[VALUE_LAMPS] ? "hud-lamp-lit" : "hud-lamp-dead",
                  VIEWPORT_RIGHT - 40 + 9 * i, STRIP_MIDDLE + 4, (WrDrawStyle){0});
}

static void draw_place_and_time(const Frame *frame, WrApp *app, const char *floor_title) {
    int upper = STRIP_MIDDLE - UI_LINE - 1, lower = STRIP_MIDDLE, tier = frame->values[VALUE_TIER];
    WrTextStyle quiet = ui_text(MIST, WR_ALIGN_CENTER), title = ui_text(SAND, WR_ALIGN_CENTER);
    title.max_width = VIEWPORT_WIDTH - 6 * SUPPLY_STEP;
    wr_draw_text(app, floor_title, CANVAS_WIDTH / 2, upper, &title);
    wr_draw_textf(app, CANVAS_WIDTH / 2, lower, &quiet,
                  tier > 0 ? "Floor %d of %d, tier %d" : "Floor %d of %d",
                  frame->values[VALUE_DEPTH], LAST_DEPTH, tier);
    wr_draw_text(app, ui_time(frame->tick, false).text, RIGHT_PANEL + PANEL_WIDTH / 2, lower,
                 &quiet);
}

static void draw_boss_bar(const Hud *hud, const Frame *frame, const Painter *painter) {
    WrApp *app = painter->app;
    int health = frame->values[VALUE_BOSS_HEALTH], most = frame->values[VALUE_BOSS_MAX_HEALTH];
    int top = VIEWPORT_BOTTOM + 3;
    WrTextStyle style = ui_text(CORAL, WR_ALIGN_CENTER);
    style.max_width = BOSS_BAR_WIDTH;
    wr_draw_text(app, content_describe(painter->content, frame->labels[LABEL_BOSS]).title,
                 CANVAS_WIDTH / 2, top, &style);

    WrRect bar = {(CANVAS_WIDTH - BOSS_BAR_WIDTH) / 2, top + UI_LINE + 5, BOSS_BAR_WIDTH, 9};
    ui_panel(app, (WrRect){bar.x - 2, bar.y - 2, bar.w + 4, bar.h + 4});
    ui_bar(app, bar, health, most, RED);
    int left = (int)((int64_t)(bar.w - 2) * wr_min(health, most) / most);
    int right = (int)((int64_t)(bar.w - 2) * wr_min((int)hud->boss_trail, most) / most);
    wr_draw_rect(app, (WrRect){bar.x + 1 + left, bar.y + 1, right - left, bar.h - 2},
                 wr_rgb(CREAM));
}

bool hud_fills_bottom(const Frame *frame) {
    return frame->values[VALUE_BOSS_MAX_HEALTH] > 0 || frame->values[VALUE_WAVE] > 0;
}

void hud_draw(const Hud *hud, const Frame *frame, const Painter *painter, const char *floor_title) {
    WrApp *app = painter->app;
    WrRect columns[] = {{LEFT_PANEL, VIEWPORT_TOP, PANEL_WIDTH, VIEWPORT_HEIGHT},
                        {RIGHT_PANEL, VIEWPORT_TOP, PANEL_WIDTH, VIEWPORT_HEIGHT}};
    WrRect map = take_panel(app, &columns[1], PANEL_WIDTH);
    minimap_draw_corner(app, &frame->chart, frame->values[VALUE_ROOM],
                        (WrRect){map.x + 3, map.y + 3, map.w - 6, map.h - 6});
    draw_players(hud, frame, painter, columns);
    draw_supplies(hud, painter);
    draw_oil(hud, frame, painter);
    draw_place_and_time(frame, app, floor_title);

    WrTextStyle wave = ui_text(CORAL, WR_ALIGN_CENTER);
    if (frame->values[VALUE_BOSS_MAX_HEALTH] > 0)
        draw_boss_bar(hud, frame, painter);
    else if (frame->values[VALUE_WAVE] > 0)
        wr_draw_textf(app, CANVAS_WIDTH / 2, VIEWPORT_BOTTOM + 8, &wave, "Challenge: wave %d of %d",
                      frame->values[VALUE_WAVE], frame->values[VALUE_WAVES]);
}
