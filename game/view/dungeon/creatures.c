#include "view/dungeon/creatures.h"

#include <math.h>

enum {
    HOVER = 8,
    SHORT_FUSE = 36,
    BLINK_TICKS = 5,
    FAINT = 140, /* these two are alphas */
    BOSS_FLASH = 75,
    DASH = 12, /* of a threat's line */
    LONGEST_THREAT = 4 * TILE_PIXELS,
};

/* A hit is a white flash, or just a blush for those who have turned flashes off. */
static void flash(WrDrawStyle *style, const Painter *painter) {
    style->flash = painter->options->flashes;
    style->tint = wr_rgb(style->flash ? WHITE : CORAL);
}

/* While it is safe, it blinks; without flashes, it stays faint instead. */
void player_draw(const Figure *figure, const Painter *painter) {
    const WrSprite *art = figure->anim.sprite;
    WrDrawStyle style = figure_style(figure);
    Spot feet = figure_feet(figure, painter->blend);
    if (figure->sprite.pose == POSE_HOP) {
        WrDrawStyle echo = style;
        echo.flash = true;
        for (int behind = 2; behind > 0; behind--) {
            echo.tint = wr_rgba(SKY, (uint8_t)(110 / behind));
            painter_draw(painter, art, spot_toward(feet, figure->heading, -9.0F * behind), echo);
        }
    }
    /* Both may be the same explorer, so the second always wears a colour. */
    if (painter->options->high_contrast || figure->sprite.owner > 0)
        painter_rim(painter, art, feet, style, seat_color(figure->sprite.owner));
    bool faint = !painter->options->flashes || painter->clock / BLINK_TICKS % 2;
    if (figure->sprite.look & LOOK_BLINK && faint) style.tint = wr_rgba(WHITE, FAINT);
    if (figure->sprite.look & LOOK_FLASH) flash(&style, painter);
    painter_draw(painter, art, feet, style);
}

void player_draw_signs(const Figure *figure, const Painter *painter, const FramePlayer *player,
                       bool company) {
    Spot feet = figure_feet(figure, painter->blend), middle = spot_moved(feet, 0, -16);
    if (!(figure->sprite.look & (LOOK_FLASH | LOOK_BLINK))) {
        WrDrawStyle style = figure_style(figure);
        style.tint = wr_rgba(0xffffff, FAINT);
        painter_draw(painter, figure->anim.sprite, feet, style);
    }
    if (player->shield > 0 && figure->sprite.pose != POSE_FALLEN)
        wr_draw_ring(painter->app, middle.x, middle.y, 22 + painter_wave(painter, 60, 0), 2,
                     wr_rgba(ICE, 150));
    const Item *weapon = content_find(painter->content, ENTRY_WEAPON, player->weapon);
    if (weapon && weapon->form == FORM_CHARGE && player->charge > 0)
        painter_dial(painter, spot_moved(feet, 17, -32), 6, player->charge,
                     player->charge == 100 ? WHITE : AMBER);
    if (company)
        painter_play(painter, figure->sprite.owner == 0 ? "seat-1" : "seat-2",
                     spot_moved(feet, 0, -36), (WrDrawStyle){.scale = 1});
}

/* What a creature suffers shows as the icon of the item that causes it, and some of it as a tint. A
 * boss, which may suffer all through its fight, keeps its own colours. */
static const struct {
    int look;
    const char *icon;
    uint32_t tint;
} ailments[] = {
    {LOOK_BURNING, "ember", 0xffd8c0},
    {LOOK_POISON, "nightshade", 0xd0ffc0},
    {LOOK_FROZEN, "frost-bell", 0xb8e4ff},
    {LOOK_AFRAID, "scare-mask"},
    {LOOK_MARKED, "chalk"},
};

static void draw_signs(const Figure *figure, const Painter *painter, Spot head) {
    int look = figure->sprite.look;
    Spot beside = spot_moved(head, -figure->anim.sprite->rect.w, 8);
    for (int i = 0; i < WR_COUNT(ailments); i++) {
        if (!(look & ailments[i].look)) continue;
        painter_play(painter, ailments[i].icon, beside, (WrDrawStyle){.scale = 1});
        beside.y += 10;
    }
    if (look & LOOK_CHAMPION) {
        painter_play(painter, "crown", spot_moved(head, 0, 2), (WrDrawStyle){0});
        head.y -= 10;
    }
    if (look & LOOK_STUNNED)
        painter_play(painter, "dizzy", spot_moved(head, 0, 2), (WrDrawStyle){0});
    else if (figure->sprite.pose == POSE_WINDUP)
        painter_play(painter, "alert", spot_moved(head, 0, -4), (WrDrawStyle){0});
    else if (look & LOOK_WAKING)
        painter_play(painter, "snore", spot_moved(head, 12, 2), (WrDrawStyle){0});
}

/* Release 1's frames leave it to the content, and a missing mod's content leaves it to the frame.
 */
static bool is_boss(const Figure *figure) {
    return figure->sprite.look & LOOK_BOSS || (figure->entry && figure->entry->kind == ENTRY_BOSS);
}

static bool has_direction(const Figure *figure) {
    return figure->sprite.dx != 0 || figure->sprite.dy != 0;
}

/* A slab on the side that it guards, or else a badge for one that is hard all over. */
static void draw_shield(const Figure *figure, const Painter *painter, Spot middle) {
    float half = (float)figure->anim.sprite->rect.w;
    if (!has_direction(figure)) {
        painter_play(painter, "ward", spot_moved(middle, half, 0), (WrDrawStyle){.scale = 1});
        return;
    }
    float angle = figure_angle(figure);
    painter_play(painter, "slab", spot_toward(middle, angle, half * 0.85F),
                 (WrDrawStyle){.scale = is_boss(figure) ? 2 * ART_SCALE : ART_SCALE,
                               .angle = angle * 360 / FULL_TURN});
}

/* 0 for none. */
static uint32_t rim_of(const Figure *figure, const Painter *painter) {
    int look = figure->sprite.look;
    if (look & LOOK_ENRAGED) return RED;
    if (look & LOOK_CHAMPION) return GOLD;
    if (figure->sprite.role != SPRITE_CREATURE) return 0;
    if (painter->options->high_contrast) return WHITE;
    return look & LOOK_SHIELDED && !has_direction(figure) ? MIST : 0;
}

void creature_draw(const Figure *figure, const Painter *painter) {
    const WrSprite *art = figure->anim.sprite;
    if (!art) return;
    int look = figure->sprite.look;
    bool boss = is_boss(figure), hovers = figure->entry && figure->entry->hovers;
    Spot feet = figure_feet(figure, painter->blend);
    if (hovers && figure->sprite.height == 0) feet.y -= HOVER;
    if (hovers) feet.y += 2 * painter_wave(painter, 48, figure_phase(figure));
    if (figure->sprite.pose == POSE_WINDUP) feet.x += painter->clock / 2 % 2 ? 1 : -1;

    WrDrawStyle style = figure_style(figure);
    if (!figure->entry && boss) style.scale = 2 * ART_SCALE; /* a stand-in is small */
    uint32_t rim = rim_of(figure, painter);
    if (rim) painter_rim(painter, art, feet, style, rim);
    for (int i = 0; i < WR_COUNT(ailments) && !boss; i++)
        if (look & ailments[i].look && ailments[i].tint) style.tint = wr_rgb(ailments[i].tint);
    painter_draw(painter, art, feet, style);
    if (look & LOOK_FLASH) {
        flash(&style, painter);
        /* A boss is hit without pause, and its wind-ups must show through. */
        if (boss) style.tint.a = BOSS_FLASH;
        painter_draw(painter, art, feet, style);
    }
    float height = (float)art->origin.y * ART_SCALE;
    if (look & LOOK_SHIELDED) draw_shield(figure, painter, spot_moved(feet, 0, -height * 0.4F));
    draw_signs(figure, painter, spot_moved(feet, 0, -height));
}

void creature_draw_threat(const Figure *figure, const Painter *painter) {
    const Sprite *sprite = &figure->sprite;
    if (sprite->pose != POSE_WINDUP || sprite->look & LOOK_SHIELDED || !has_direction(figure))
        return;
    Spot from = figure_ground(figure, painter->blend);
    float angle = figure_angle(figure);
    for (int out = 2 * DASH + painter->clock % (2 * DASH); out < LONGEST_THREAT; out += 2 * DASH)
        painter_stroke(painter, spot_toward(from, angle, (float)out),
                       spot_toward(from, angle, (float)out + DASH), 4,
                       wr_rgba(CORAL, (uint8_t)(220 - out)));
}

void bomb_draw(const Figure *figure, const Painter *painter) {
    WrDrawStyle style = figure_style(figure);
    int fuse = figure->sprite.number;
    Spot feet = figure_feet(figure, painter->blend);
    if (fuse < SHORT_FUSE || painter->options->high_contrast)
        painter_rim(painter, figure->anim.sprite, feet, style, fuse < SHORT_FUSE ? RED : WHITE);
    if (fuse / (fuse < SHORT_FUSE ? 4 : 10) % 3 == 0) flash(&style, painter);
    painter_draw(painter, figure->anim.sprite, feet, style);
}
