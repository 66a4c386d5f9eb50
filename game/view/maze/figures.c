#include "view/maze/figures.h"

#include "view/maze/art.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* A mark belongs to its tile, or to the cell whose centre is in that tile. */
static WrPoint mark_place(const WgMaze *plan, WrPoint tile) {
    WrPoint at = {tile.x * MAZE_TILE + MAZE_TILE / 2, tile.y * MAZE_TILE + MAZE_TILE / 2};
    WrPoint cell = plan ? lens_cell(board_lens(), plan, at.x, at.y) : (WrPoint){WG_NONE, WG_NONE};
    if (cell.x == WG_NONE) return at;
    WrPair centre = lens_place(board_lens(), wg_maze_centre(plan, cell));
    return (WrPoint){(int)lround(centre.x), (int)lround(centre.y) + 1};
}

void figures_draw_marks(WrApp *app, const Sight *sight, const WgMaze *plan, WrRect tiles) {
    const WrSprite *across = maze_sprite(app, plan ? "paw" : "prints-across");
    const WrSprite *along = maze_sprite(app, plan ? "paw" : "prints-along");
    for (int y = tiles.y; y < tiles.y + tiles.h; y++) {
        for (int x = tiles.x; x < tiles.x + tiles.w; x++) {
            uint8_t flags = sight_tile(sight, x, y);
            if (!(flags & (MAZE_TRODDEN | MAZE_CHALK))) continue;
            int beside = sight_tile(sight, x - 1, y) | sight_tile(sight, x + 1, y);
            const WrSprite *prints = beside & MAZE_TRODDEN ? across : along;
            WrPoint at = mark_place(plan, (WrPoint){x, y});
            if (flags & MAZE_CHALK)
                wr_draw_sprite(app, maze_sprite(app, "chalk"), at.x, at.y, NULL);
            else
                wr_draw_sprite(app, prints, at.x, at.y,
                               &(WrDrawStyle){.tint = wr_rgba(0xffffff, plan ? 130 : 255)});
        }
    }
}

/* The twinkle runs outward from the player, which shows the way to follow it. */
void figures_draw_hint(WrApp *app, const Sight *sight, const WgMaze *plan, WrRect tiles) {
    const WrSprite *sparkle = maze_sprite(app, "sparkle");
    WrPoint player = sight_tile_of(sight->self.at);
    for (int y = tiles.y; sparkle && y < tiles.y + tiles.h; y++) {
        for (int x = tiles.x; x < tiles.x + tiles.w; x++) {
            if (!(sight_tile(sight, x, y) & MAZE_HINTED)) continue;
            int frame = sight->tick / sparkle->ticks - abs(x - player.x) - abs(y - player.y);
            WrPoint at = mark_place(plan, (WrPoint){x, y});
            wr_draw_sprite(app, sparkle, at.x, at.y, &(WrDrawStyle){.frame = frame});
        }
    }
}

WrPoint figure_place(const Figure *figure, float blend) {
    WrPoint from = figure->before, to = figure->at;
    return (WrPoint){from.x + (int)lroundf((float)(to.x - from.x) * blend),
                     from.y + (int)lroundf((float)(to.y - from.y) * blend)};
}

uint32_t figure_key_rgb(int number) {
    static const uint32_t colors[MOST_KEYS] = {GOLD, SKY, POPPY, LIME};
    return colors[wr_clamp(number, 1, MOST_KEYS) - 1];
}

static const WrSprite *numbered(WrApp *app, const char *stem, int number) {
    char name[16];
    snprintf(name, sizeof name, "%s-%d", stem, wr_clamp(number, 1, MOST_KEYS));
    return maze_sprite(app, name);
}

static void draw_moving(WrApp *app, const WrSprite *sprite, WrPoint at, WrDrawStyle style) {
    if (sprite) style.frame = (int)(wr_app_ticks(app) / (uint64_t)sprite->ticks % 720);
    wr_draw_sprite(app, sprite, at.x, at.y, &style);
}

static void draw_walker(WrApp *app, const Figure *figure, WrPoint at, int tick, WrDrawStyle style) {
    static const char *const names[][FACING_COUNT] = {
        {"wick-down", "wick-up", "wick-side", "wick-side"},
        {"rival-down", "rival-up", "rival-side", "rival-side"},
        {"stoat", "stoat", "stoat", "stoat"},
    };
    bool stoat = figure->kind == FIGURE_STOAT;
    const WrSprite *sprite = maze_sprite(app, names[stoat ? 2 : figure->seat][figure->facing]);
    if (!sprite) return;
    if (figure->pose == POSE_HIDDEN || (figure->dazed && !stoat && tick / 4 % 2))
        style.tint = wr_rgba(MIST, 110);
    else if (style.tint.a == 0)
        wr_draw_sprite(app, maze_sprite(app, "shadow"), at.x, at.y, &style);

    style.frame = figure->pose == POSE_IDLE ? 0 : tick / sprite->ticks;
    style.flip_x = figure->facing == FACING_LEFT;
    wr_draw_sprite(app, sprite, at.x, at.y - figure->height, &style);
    if (!stoat || !figure->dazed) return;
    WrTextStyle snore = ui_text(WHITE, WR_ALIGN_LEFT);
    wr_draw_text(app, "z", at.x + 6, at.y - 18 - (int)(wr_app_ticks(app) / 12 % 4), &snore);
}

/* Bars across the passage, with the lock in their middle. */
static void draw_gate(WrApp *app, const Figure *gate, WrPoint at) {
    WrDrawStyle bar = {.tint = wr_rgb(figure_key_rgb(gate->number))};
    int last = gate->span / 8;
    for (int i = -last; i <= last; i++) {
        if (gate->done && abs(i) < last) continue;
        WrPoint off = {-gate->way.y * 4 * i / COMMAND_FULL, gate->way.x * 4 * i / COMMAND_FULL};
        wr_draw_sprite(app, maze_sprite(app, "bar"), at.x + off.x, at.y + off.y + 3, &bar);
    }
    if (gate->done) return;
    WrPair half = {-gate->way.y * 4.0 * last / COMMAND_FULL,
                   gate->way.x * 4.0 * last / COMMAND_FULL};
    wr_draw_stroke(app, (WrPair){at.x - half.x, at.y - half.y - 2},
                   (WrPair){at.x + half.x, at.y + half.y - 2}, 3, bar.tint);
    wr_draw_sprite(app, numbered(app, "lock", gate->number), at.x, at.y + 3, NULL);
}

/* A ledge across the passage, and an arrow that slides off it. */
static void draw_drop(WrApp *app, const Figure *drop, WrPoint at) {
    WrPair way = {(double)drop->way.x / COMMAND_FULL, (double)drop->way.y / COMMAND_FULL};
    WrPair across = {-way.y * drop->span / 2, way.x * drop->span / 2};
    static const struct {
        float ahead, width;
        uint32_t rgb;
    } strips[] = {{2, 5, INK}, {-1, 2, CORAL}};
    for (int i = 0; i < WR_COUNT(strips); i++) {
        WrPair middle = {at.x + way.x * strips[i].ahead, at.y + way.y * strips[i].ahead};
        wr_draw_stroke(app, (WrPair){middle.x - across.x, middle.y - across.y},
                       (WrPair){middle.x + across.x, middle.y + across.y}, strips[i].width,
                       wr_rgb(strips[i].rgb));
    }
    double slide = (double)(wr_app_ticks(app) / 8 % 3);
    for (int size = 7; size >= 5; size -= 2) {
        WrPair base = {at.x + way.x * (slide + 1 - size / 2.0),
                       at.y + way.y * (slide + 1 - size / 2.0)};
        const WrPair arrow[] = {{base.x - way.y * size, base.y + way.x * size},
                                {base.x + way.x * size * 1.5, base.y + way.y * size * 1.5},
                                {base.x + way.y * size, base.y - way.x * size}};
        wr_draw_polygon(app, arrow, WR_COUNT(arrow), wr_rgb(size == 7 ? INK : GOLD));
    }
}

void figure_draw(WrApp *app, const Figure *figure, WrPoint at, int tick, WrDrawStyle style) {
    const WrSprite *sprite = NULL;
    switch (figure->kind) {
    case FIGURE_RACER:
    case FIGURE_STOAT: draw_walker(app, figure, at, tick, style); break;
    case FIGURE_GATE: draw_gate(app, figure, at); break;
    case FIGURE_KEY: sprite = numbered(app, "key", figure->number); break;
    case FIGURE_OIL: sprite = maze_sprite(app, "oil"); break;
    case FIGURE_LAMP: sprite = maze_sprite(app, figure->done ? "lamp-lit" : "lamp"); break;
    case FIGURE_EXIT: sprite = maze_sprite(app, figure->done ? "exit-shut" : "exit"); break;
    case FIGURE_ENTRANCE: sprite = maze_sprite(app, "entrance"); break;
    case FIGURE_GOAL: sprite = maze_sprite(app, "goal"); break;
    default: draw_drop(app, figure, at); break;
    }
    bool carried = figure->kind == FIGURE_KEY || figure->kind == FIGURE_OIL;
    bool stands = carried || figure->kind == FIGURE_LAMP;
    if (!carried || !figure->done)
        draw_moving(app, sprite, (WrPoint){at.x, at.y + 3 * stands}, style);
}

void figure_draw_pin(WrApp *app, const Figure *figure, WrPoint at, int scale) {
    static const char *const pins[FIGURE_KINDS] = {
        [FIGURE_RACER] = "pin-you",  [FIGURE_EXIT] = "pin-exit", [FIGURE_KEY] = "pin-key",
        [FIGURE_LAMP] = "pin-lamp",  [FIGURE_OIL] = "pin-oil",   [FIGURE_GATE] = "pin-gate",
        [FIGURE_STOAT] = "pin-stoat"};
    const char *name =
        figure->kind == FIGURE_RACER && figure->seat ? "pin-rival" : pins[figure->kind];
    if (!name || (figure->done && figure->kind != FIGURE_EXIT)) return;
    if (scale > 1 && (figure->kind == FIGURE_KEY || figure->kind == FIGURE_LAMP)) {
        figure_draw(app, figure, (WrPoint){at.x, at.y + (figure->kind == FIGURE_LAMP ? 2 : -1)}, 0,
                    (WrDrawStyle){0});
        return;
    }
    WrDrawStyle style = {.scale = (float)scale};
    if (figure->kind == FIGURE_KEY || figure->kind == FIGURE_GATE)
        style.tint = wr_rgb(figure_key_rgb(figure->number));
    draw_moving(app, maze_sprite(app, name), at, style);
}
