#include "view/dungeon/captions.h"

#include "actions.h"
#include "content/content.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    BANNER_TICKS = 140,
    BOSS_TICKS = 70, /* brief, because the fight is about to start */
    REFUSAL_TICKS = 90,
    FADE_TICKS = 12,
    READING_RANGE = TILE_PIXELS * 9 / 4,
    BANNER_HEIGHT = 40,
};

static Caption caption_of(const char *title, const char *text, uint32_t rgb, int ticks) {
    Caption caption = {.rgb = rgb, .ticks_left = ticks};
    snprintf(caption.title, sizeof caption.title, "%s", title);
    snprintf(caption.text, sizeof caption.text, "%s", text);
    return caption;
}

static Caption blurb_caption(const Captions *captions, const char *name, uint32_t rgb, int ticks) {
    Blurb blurb = content_describe(captions->content, name);
    return caption_of(blurb.title, blurb.text, rgb, ticks);
}

static const Figure *item_in_reach(const Cast *cast) {
    const Figure *player = cast_find(cast, 0), *nearest = NULL;
    float least = READING_RANGE;
    for (int i = 0; player && i < cast->count; i++) {
        const Figure *figure = &cast->figures[i];
        if (figure->role != ROLE_ITEM || !figure->art) continue;
        float distance = hypotf(figure->to.x - player->to.x, figure->to.y - player->to.y);
        if (distance < least) {
            least = distance;
            nearest = figure;
        }
    }
    return nearest;
}

void captions_tick(Captions *captions, const Cast *cast) {
    captions->banner.ticks_left = wr_max(captions->banner.ticks_left - 1, 0);
    captions->footnote.ticks_left = wr_max(captions->footnote.ticks_left - 1, 0);
    const Figure *item = item_in_reach(cast);
    if (item && captions->footnote.ticks_left < FADE_TICKS)
        captions->footnote = blurb_caption(captions, item->sprite.name, GOLD, FADE_TICKS);
}

void captions_react(Captions *captions, const Event *event) {
    if (event->kind == EVENT_ITEM_TAKEN) {
        captions->banner = blurb_caption(captions, event->name, GOLD, BANNER_TICKS);
    } else if (event->kind == EVENT_BOSS_APPEARED) {
        captions->banner = blurb_caption(captions, event->name, CORAL, BOSS_TICKS);
    } else if (event->kind == EVENT_SECRET_FOUND) {
        captions->footnote = caption_of("A secret way!", "", GOLD, REFUSAL_TICKS);
    } else if (event->kind == EVENT_REFUSED) {
        bool key = event->name && strcmp(event->name, "key") == 0;
        const char *lack = key ? "You need a key" : "Not enough coins";
        captions->footnote = caption_of(lack, "", CORAL, REFUSAL_TICKS);
    }
}

void captions_announce_floor(Captions *captions, int depth) {
    char text[32];
    snprintf(text, sizeof text, "Floor %d", depth);
    captions->banner =
        caption_of(content_floor(captions->content, depth)->blurb.title, text, CREAM, BANNER_TICKS);
}

static uint8_t alpha_of(const Caption *caption, int most) {
    return (uint8_t)(most * wr_min(caption->ticks_left, FADE_TICKS) / FADE_TICKS);
}

static WrTextStyle style_of(const Caption *caption, uint32_t rgb, int scale) {
    return (WrTextStyle){.color = wr_rgba(rgb, alpha_of(caption, 255)),
                         .align = WR_ALIGN_CENTER,
                         .scale = scale,
                         .max_width = VIEWPORT_WIDTH - 40};
}

static void draw_banner(const Caption *banner, WrApp *app, int top) {
    WrTextStyle title = style_of(banner, banner->rgb, 2), text = style_of(banner, BONE, 1);
    int width = 32 + wr_max(wr_text_size(app, banner->title, &title).x,
                            wr_text_size(app, banner->text, &text).x);
    WrRect band = {(CANVAS_WIDTH - width) / 2, top, width, BANNER_HEIGHT};
    if (!banner->text[0]) band.h -= UI_LINE;
    wr_draw_rect(app, band, wr_rgba(INK, alpha_of(banner, 215)));
    wr_draw_outline(app, band, wr_rgba(OCHRE, alpha_of(banner, 255)));
    wr_draw_text(app, banner->title, CANVAS_WIDTH / 2, top, &title);
    wr_draw_text(app, banner->text, CANVAS_WIDTH / 2, top + 2 * UI_LINE, &text);
}

void captions_draw(const Captions *captions, WrApp *app, WrPoint player, bool with_footnote) {
    if (captions->banner.ticks_left > 0) {
        bool player_is_high = player.y < VIEWPORT_TOP + 3 * TILE_PIXELS;
        int low = VIEWPORT_TOP + VIEWPORT_HEIGHT - BANNER_HEIGHT - 20, high = VIEWPORT_TOP + 34;
        draw_banner(&captions->banner, app, player_is_high ? low : high);
    }
    const Caption *footnote = &captions->footnote;
    if (footnote->ticks_left == 0 || !with_footnote) return;
    int top = VIEWPORT_TOP + VIEWPORT_HEIGHT + 4;
    WrTextStyle title = style_of(footnote, footnote->rgb, 1), text = style_of(footnote, BONE, 1);
    wr_draw_text(app, footnote->title, CANVAS_WIDTH / 2, top, &title);
    wr_draw_text(app, footnote->text, CANVAS_WIDTH / 2, top + UI_LINE + 1, &text);
}

void captions_draw_lesson(const Painter *painter) {
    static const struct {
        Prompt prompt;
        Spot at;
    } lessons[] = {
        {{ACTION_MOVE_UP, "Move", 4}, {140, 124}}, {{ACTION_FIRE_UP, "Fire", 4}, {340, 124}},
        {{ACTION_BOMB, "Bomb"}, {140, 196}},       {{ACTION_MAP, "Map"}, {240, 196}},
        {{ACTION_PAUSE, "Pause"}, {340, 196}},
    };
    for (int i = 0; i < WR_COUNT(lessons); i++) {
        WrPoint at = painter_point(painter, lessons[i].at);
        ui_prompt(painter->app, lessons[i].prompt, at.x, at.y, WR_ALIGN_CENTER);
    }
}
