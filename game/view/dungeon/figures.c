#include "view/dungeon/figures.h"

#include "view/dungeon/shots.h"

#include <math.h>

enum {
    SMALL_ART = 11, /* these two widths choose a shadow */
    LARGE_ART = 24,
    HOVER = 8,
    SHORT_FUSE = 36,
    BLINK_TICKS = 5,
    FAINT = 140, /* these two are alphas */
    BOSS_FLASH = 110,
    PRICE_DROP = 17,
    MOST_SHOT_LIGHTS = 48,
    WIDEST_WARNING = 4 * TILE_PIXELS,
};

/* The rules hit at a figure's middle, so its feet are drawn a little below that. */
static float foot_drop(const Figure *figure) {
    return figure->art ? (float)figure->art->rect.h * ART_SCALE / 4 : 0;
}

static float art_height(const Figure *figure) {
    return (float)figure->art->origin.y * ART_SCALE;
}

static Spot feet_of(const Figure *figure, const Painter *painter) {
    return spot_moved(figure_aloft(figure, painter->blend), 0, foot_drop(figure));
}

static int phase_of(const Figure *figure) {
    return (int)((unsigned)figure->sprite.id * 29U % 240U);
}

static WrDrawStyle style_of(const Figure *figure, const Painter *painter) {
    return (WrDrawStyle){.frame = (painter->clock + phase_of(figure)) / figure->art->ticks,
                         .flip_x = figure->faces_left};
}

/* A hit is a white flash, or just a blush for those who have turned flashes off. */
static void flash(WrDrawStyle *style, const Painter *painter) {
    style->flash = painter->options->flashes;
    style->tint = wr_rgb(style->flash ? WHITE : CORAL);
}

static void draw_price(const Figure *figure, const Painter *painter) {
    if (figure->sprite.number == 0) return;
    Spot at = spot_moved(figure_ground(figure, painter->blend), 0, PRICE_DROP);
    WrPoint point = painter_point(painter, at);
    wr_draw_rect(painter->app, (WrRect){point.x - 15, point.y, 30, UI_LINE + 1}, wr_rgba(INK, 200));
    painter_play(painter, "coin", spot_moved(at, -8, 10), (WrDrawStyle){.scale = 1});
    WrTextStyle style = ui_text(CREAM, WR_ALIGN_CENTER);
    wr_draw_textf(painter->app, point.x + 6, point.y, &style, "%d", figure->sprite.number);
}

/* While it is safe, it blinks; without flashes, it stays faint instead. */
static void draw_player(const Figure *figure, const Painter *painter) {
    WrDrawStyle style = style_of(figure, painter);
    bool faint = !painter->options->flashes || painter->clock / BLINK_TICKS % 2;
    if (figure->sprite.look & LOOK_BLINK && faint) style.tint = wr_rgba(WHITE, FAINT);
    if (figure->sprite.look & LOOK_FLASH) flash(&style, painter);
    painter_draw(painter, figure->art, feet_of(figure, painter), style);
}

static void draw_rim(const Figure *figure, const Painter *painter, Spot feet, uint32_t rgb) {
    static const Spot sides[] = {{-ART_SCALE, 0}, {ART_SCALE, 0}, {0, -ART_SCALE}, {0, ART_SCALE}};
    WrDrawStyle style = style_of(figure, painter);
    style.flash = true;
    style.tint = wr_rgb(rgb);
    for (int i = 0; i < WR_COUNT(sides); i++)
        painter_draw(painter, figure->art, spot_moved(feet, sides[i].x, sides[i].y), style);
}

/* What a creature suffers shows as the icon of the item that causes it, and as a tint. A boss,
 * which may suffer all through its fight, keeps its own colours. */
static const struct {
    int look;
    uint32_t tint;
    const char *icon;
} ailments[] = {
    {LOOK_BURNING, 0xffd8c0, "ember"},
    {LOOK_POISON, 0xd0ffc0, "nightshade"},
    {LOOK_FROZEN, 0xb8e4ff, "frost-bell"},
};

static void draw_signs(const Figure *figure, const Painter *painter, Spot head) {
    int look = figure->sprite.look;
    Spot beside = spot_moved(head, -figure->art->rect.w, 8);
    for (int i = 0; i < WR_COUNT(ailments); i++) {
        if (!(look & ailments[i].look)) continue;
        painter_play(painter, ailments[i].icon, beside, (WrDrawStyle){.scale = 1});
        beside.y += 10;
    }
    if (look & LOOK_CHAMPION) {
        painter_play(painter, "crown", spot_moved(head, 0, 2), (WrDrawStyle){0});
        head.y -= 10;
    }
    if (figure->sprite.pose == POSE_WINDUP)
        painter_play(painter, "alert", spot_moved(head, 0, -4), (WrDrawStyle){0});
    else if (look & LOOK_WAKING)
        painter_play(painter, "snore", spot_moved(head, 12, 2), (WrDrawStyle){0});
}

static void draw_creature(const Figure *figure, const Painter *painter) {
    int look = figure->sprite.look;
    Spot feet = feet_of(figure, painter);
    if (figure->traits->hovers && figure->sprite.height == 0) feet.y -= HOVER;
    if (figure->traits->hovers) feet.y += 2 * painter_wave(painter, 48, phase_of(figure));
    if (figure->sprite.pose == POSE_WINDUP) feet.x += painter->clock / 2 % 2 ? 1 : -1;

    if (look & (LOOK_CHAMPION | LOOK_ENRAGED))
        draw_rim(figure, painter, feet, look & LOOK_ENRAGED ? RED : GOLD);
    WrDrawStyle style = style_of(figure, painter);
    for (int i = 0; i < WR_COUNT(ailments); i++)
        if (look & ailments[i].look && !figure->boss) style.tint = wr_rgb(ailments[i].tint);
    painter_draw(painter, figure->art, feet, style);
    if (look & LOOK_FLASH) {
        flash(&style, painter);
        /* A boss is hit without pause, and its wind-ups must show through. */
        if (figure->boss) style.tint.a = BOSS_FLASH;
        painter_draw(painter, figure->art, feet, style);
    }
    draw_signs(figure, painter, spot_moved(feet, 0, -art_height(figure)));
}

static void draw_item(const Figure *figure, const Painter *painter) {
    Spot ground = figure_ground(figure, painter->blend);
    painter_halo(painter, "halo-item", spot_moved(ground, 0, -20), 1);
    painter_play(painter, "pedestal", spot_moved(ground, 0, 8), (WrDrawStyle){0});
    float bob = 2 * painter_wave(painter, 100, phase_of(figure));
    painter_draw(painter, figure->art, spot_moved(ground, 0, bob - 9), (WrDrawStyle){0});
    draw_price(figure, painter);
}

static void draw_pickup(const Figure *figure, const Painter *painter) {
    float hop = fmaxf(0, 6 * painter_wave(painter, 80, phase_of(figure)) - 3);
    painter_draw(painter, figure->art, spot_moved(feet_of(figure, painter), 0, -hop),
                 style_of(figure, painter));
    draw_price(figure, painter);
}

static void draw_chest(const Figure *figure, const Painter *painter) {
    painter_draw(painter, figure->art, feet_of(figure, painter), (WrDrawStyle){0});
    draw_price(figure, painter);
}

static void draw_lit_bomb(const Figure *figure, const Painter *painter) {
    WrDrawStyle style = style_of(figure, painter);
    int fuse = figure->sprite.number;
    Spot feet = feet_of(figure, painter);
    if (fuse < SHORT_FUSE) draw_rim(figure, painter, feet, RED);
    if (fuse / (fuse < SHORT_FUSE ? 4 : 10) % 3 == 0) flash(&style, painter);
    painter_draw(painter, figure->art, feet, style);
}

/* A ring of the size of the blow, drawn a row of art pixels at a time. */
static void draw_warning(const Figure *figure, const Painter *painter) {
    Spot ground = figure_ground(figure, painter->blend);
    WrPoint middle = painter_point(painter, ground);
    int radius = wr_clamp((int)pixels_of(figure->sprite.number), 8, WIDEST_WARNING) / ART_SCALE;
    WrColor fill = wr_rgba(RED, (uint8_t)(70 + 20 * painter_wave(painter, 24, 0)));
    for (int row = -radius; row < radius; row++) {
        float down = fabsf(row + 0.5F);
        int outer = (int)lroundf(sqrtf(radius * radius - down * down));
        int inner = (int)lroundf(sqrtf(fmaxf(0, (radius - 1) * (radius - 1) - down * down)));
        WrRect line = {middle.x - inner * ART_SCALE, middle.y + row * ART_SCALE,
                       2 * inner * ART_SCALE, ART_SCALE};
        WrRect rim = {line.x + line.w, line.y, (outer - inner) * ART_SCALE, ART_SCALE};
        wr_draw_rect(painter->app, line, fill);
        wr_draw_rect(painter->app, rim, wr_rgb(CORAL));
        rim.x = line.x - rim.w;
        wr_draw_rect(painter->app, rim, wr_rgb(CORAL));
    }
    painter_draw(painter, figure->art, ground, (WrDrawStyle){0});
}

static void draw_enemy_shot(const Figure *figure, const Painter *painter) {
    painter_draw(painter, figure->art, figure_aloft(figure, painter->blend),
                 (WrDrawStyle){.frame = figure->age / figure->art->ticks});
}

enum { LEVEL_GROUND, LEVEL_STANDING, LEVEL_TOP };

static const struct {
    void (*draw)(const Figure *figure, const Painter *painter);
    int level;
    float glow; /* the radius of its light */
} roles[ROLE_COUNT] = {
    [ROLE_CREATURE] = {draw_creature, LEVEL_STANDING},
    [ROLE_PLAYER] = {draw_player, LEVEL_STANDING},
    [ROLE_ITEM] = {draw_item, LEVEL_STANDING, 72},
    [ROLE_PICKUP] = {draw_pickup, LEVEL_STANDING, 28},
    [ROLE_CHEST] = {draw_chest, LEVEL_STANDING, 40},
    [ROLE_LIT_BOMB] = {draw_lit_bomb, LEVEL_STANDING, 56},
    [ROLE_SHOT] = {shot_draw, LEVEL_STANDING, 48},
    [ROLE_ENEMY_SHOT] = {draw_enemy_shot, LEVEL_TOP, 30},
    [ROLE_WARNING] = {draw_warning, LEVEL_GROUND},
};

void figures_draw_shadows(const Cast *cast, const Painter *painter) {
    for (int i = 0; i < cast->count; i++) {
        const Figure *figure = &cast->figures[i];
        if (!figure->art || figure->role == ROLE_WARNING) continue;
        bool small = figure->art->rect.w <= SMALL_ART && figure->role != ROLE_ITEM;
        const char *name = small                              ? "shadow-small"
                           : figure->art->rect.w >= LARGE_ART ? "shadow-large"
                                                              : "shadow";
        float drop = figure->role == ROLE_ITEM ? 13 : foot_drop(figure);
        painter_play(painter, name, spot_moved(figure_ground(figure, painter->blend), 0, drop),
                     (WrDrawStyle){0});
    }
}

static uint32_t glow_of(const Figure *figure) {
    return figure->role == ROLE_SHOT ? shot_color(figure->sprite.effects, 0) : figure->traits->rgb;
}

void figures_light(const Cast *cast, const Painter *painter, Lighting *lighting) {
    int shots = 0;
    for (int i = 0; i < cast->count; i++) {
        const Figure *figure = &cast->figures[i];
        if (!figure->art || (figure->role == ROLE_SHOT && ++shots > MOST_SHOT_LIGHTS)) continue;
        Spot at = figure_ground(figure, painter->blend);
        lighting_add(lighting, painter,
                     (Light){at, roles[figure->role].glow, glow_of(figure), 0.7F});
    }
}

static void draw_level(const Cast *cast, const Painter *painter, int level) {
    for (int i = 0; i < cast->count; i++) {
        const Figure *figure = &cast->figures[cast->order[i]];
        if (figure->art && roles[figure->role].level == level)
            roles[figure->role].draw(figure, painter);
    }
}

void figures_draw(const Cast *cast, const Painter *painter) {
    draw_level(cast, painter, LEVEL_GROUND);
    draw_level(cast, painter, LEVEL_STANDING);
}

void figures_draw_foremost(const Cast *cast, const Painter *painter) {
    const Figure *player = cast_find(cast, 0);
    if (player && player->art && !(player->sprite.look & (LOOK_FLASH | LOOK_BLINK))) {
        WrDrawStyle style = style_of(player, painter);
        style.tint = wr_rgba(0xffffff, FAINT);
        painter_draw(painter, player->art, feet_of(player, painter), style);
    }
    draw_level(cast, painter, LEVEL_TOP);
}
