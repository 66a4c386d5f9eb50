#include "view/dungeon/captions.h"

#include "actions.h"

#include <stdio.h>
#include <string.h>

enum {
    BANNER_TICKS = 140,
    BRIEF_TICKS = 70, /* when a fight is about to start */
    NOTE_TICKS = 90,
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

static Caption blurb_caption(const Content *content, const char *name, uint32_t rgb, int ticks) {
    Blurb blurb = content_describe(content, name);
    return caption_of(blurb.title, blurb.text, rgb, ticks);
}

static void add_to_title(Caption *caption, const char *words, const char *more) {
    size_t length = strlen(caption->title);
    snprintf(caption->title + length, sizeof caption->title - length, "  ·  %s%s", words, more);
}

/* With all that there is to weigh before taking it. A signpost tells of where it points. */
static Caption ware_caption(const Content *content, const Figure *ware) {
    const Sprite *sprite = &ware->sprite;
    bool sign = sprite->role == SPRITE_FIXTURE && sprite->detail;
    Caption caption = blurb_caption(content, sign ? sprite->detail : sprite->name,
                                    sprite->look & LOOK_CURSED ? LILAC : GOLD, FADE_TICKS);
    EntryKind kind = ware->entry ? ware->entry->kind : ENTRY_KINDS;
    if (kind == ENTRY_WEAPON) add_to_title(&caption, "replaces your weapon", "");
    if (kind == ENTRY_TOOL) add_to_title(&caption, "a tool, paid for in oil", "");
    if (kind == ENTRY_BLESSING) add_to_title(&caption, "a blessing", "");
    if (sprite->look & LOOK_CURSED) add_to_title(&caption, "cursed", "");
    if (sprite->look & LOOK_HEART_PRICE) add_to_title(&caption, "costs hearts for good", "");
    if (sprite->detail && !sign)
        add_to_title(&caption, "completes ", content_describe(content, sprite->detail).title);
    return caption;
}

/* An altar or a lit lamp gives way to what it offers. */
static const Figure *ware_in_reach(const Cast *cast, int players) {
    const Figure *nearest = NULL;
    float least = 2 * READING_RANGE;
    for (int seat = 0; seat < players; seat++) {
        const Figure *player = cast_player(cast, seat);
        for (int i = 0; player && i < cast->count; i++) {
            const Figure *ware = &cast->figures[i];
            if (ware->sprite.role != SPRITE_OFFER && ware->sprite.role != SPRITE_FIXTURE) continue;
            float distance = spot_distance(ware->to, player->to);
            if (distance >= READING_RANGE) continue;
            if (ware->sprite.role == SPRITE_FIXTURE && ware->sprite.number == 0)
                distance += READING_RANGE;
            if (distance >= least) continue;
            least = distance;
            nearest = ware;
        }
    }
    return nearest;
}

void captions_tick(Captions *captions, const Content *content, const Cast *cast,
                   const Frame *frame) {
    captions->banner.ticks_left = wr_max(captions->banner.ticks_left - 1, 0);
    captions->footnote.ticks_left = wr_max(captions->footnote.ticks_left - 1, 0);
    const Figure *ware = ware_in_reach(cast, frame->player_count);
    if (ware && captions->footnote.ticks_left < FADE_TICKS)
        captions->footnote = ware_caption(content, ware);
}

static const char *refusal_of(const char *lacking) {
    static const char *const words[][2] = {{"key", "You need a key"},
                                           {"oil", "Not enough oil"},
                                           {"heart", "You have no heart to spare"}};
    for (int i = 0; lacking && i < WR_COUNT(words); i++)
        if (strcmp(lacking, words[i][0]) == 0) return words[i][1];
    return "Not enough coins";
}

/* Those with a text are banners. */
static const struct {
    const char *title, *text;
    uint32_t rgb;
} remarks[EVENT_COUNT] = {
    [EVENT_SECRET_FOUND] = {"A secret way!", NULL, GOLD},
    [EVENT_LAMP_LIT] = {"The lamp burns again", "Choose a blessing", GOLD},
    [EVENT_CHALLENGE_WON] = {"Challenge won", "The prize is yours", GOLD},
    [EVENT_FLAWLESS] = {"Not a scratch!", "That pays more", GOLD},
    [EVENT_STOLEN] = {"Thief!", NULL, CORAL},
    [EVENT_PLAYER_JOINED] = {"A second lantern joins you", NULL, ICE},
    [EVENT_PLAYER_FELL] = {"Clear the room, and your friend will rise", NULL, CORAL},
};

void captions_react(Captions *captions, const Content *content, const Frame *frame,
                    const Event *event) {
    int kind = event->kind;
    if (kind == EVENT_PLAYER_FELL && frame->values[VALUE_OUTCOME] != OUTCOME_PLAYING) return;
    if (kind == EVENT_ITEM_TAKEN && captions->banner.ticks_left < 2 * BANNER_TICKS) {
        captions->banner = blurb_caption(content, event->name, GOLD, BANNER_TICKS);
    } else if (kind == EVENT_PAIR_MADE) { /* which outranks the item that made it */
        captions->banner = blurb_caption(content, event->name, ICE, 2 * BANNER_TICKS);
        captions->footnote = caption_of("A pair!", "", ICE, NOTE_TICKS);
    } else if (kind == EVENT_BOSS_APPEARED) {
        captions->banner = blurb_caption(content, event->name, CORAL, BRIEF_TICKS);
    } else if (kind == EVENT_CHALLENGE_STARTED) {
        captions->banner = caption_of("Challenge!", "", CORAL, BRIEF_TICKS);
    } else if (kind == EVENT_REFUSED) {
        captions->footnote = caption_of(refusal_of(event->name), "", CORAL, NOTE_TICKS);
    } else if (remarks[kind].text) {
        captions->banner =
            caption_of(remarks[kind].title, remarks[kind].text, remarks[kind].rgb, BANNER_TICKS);
    } else if (remarks[kind].title) {
        captions->footnote = caption_of(remarks[kind].title, "", remarks[kind].rgb, NOTE_TICKS);
    }
}

void captions_announce_floor(Captions *captions, const char *title, int depth) {
    char text[32];
    snprintf(text, sizeof text, "Floor %d", depth);
    captions->banner = caption_of(title, text, CREAM, BANNER_TICKS);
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

void captions_draw(const Captions *captions, WrApp *app, WrPoint players, bool with_footnote) {
    if (captions->banner.ticks_left > 0) {
        bool players_are_high = players.y < VIEWPORT_TOP + 3 * TILE_PIXELS;
        int low = VIEWPORT_TOP + VIEWPORT_HEIGHT - BANNER_HEIGHT - 20, high = VIEWPORT_TOP + 34;
        draw_banner(&captions->banner, app, players_are_high ? low : high);
    }
    const Caption *footnote = &captions->footnote;
    if (footnote->ticks_left == 0 || !with_footnote) return;
    int top = VIEWPORT_TOP + VIEWPORT_HEIGHT + 4;
    WrTextStyle title = style_of(footnote, footnote->rgb, 1), text = style_of(footnote, BONE, 1);
    wr_draw_text(app, footnote->title, CANVAS_WIDTH / 2, top, &title);
    wr_draw_text(app, footnote->text, CANVAS_WIDTH / 2, top + UI_LINE + 1, &text);
}

void captions_draw_lesson(const Painter *painter, const Frame *frame) {
    enum { LEFT = 130, MIDDLE = 240, RIGHT = 350, ABOVE = 118, BELOW = 186, LOWEST = 208 };
    static const struct {
        Prompt prompt;
        WrPoint at;
    } lessons[] = {
        {{ACTION_MOVE_UP, "Move", 4}, {LEFT, ABOVE}}, {{ACTION_FIRE_UP, "Fire", 4}, {RIGHT, ABOVE}},
        {{ACTION_BOMB, "Bomb"}, {LEFT, LOWEST}},      {{ACTION_MAP, "Map"}, {MIDDLE, LOWEST}},
        {{ACTION_PAUSE, "Pause"}, {RIGHT, LOWEST}},
    };
    WrApp *app = painter->app;
    WrTextStyle style = ui_text(MIST, WR_ALIGN_CENTER);
    if (ui_touch_controls(app, &(Prompt){ACTION_HOP, "Hop"}, 1)) { /* the others bear their names */
        wr_draw_text(app, "A hop takes you through shots", MIDDLE, BELOW, &style);
        return;
    }
    for (int i = 0; i < WR_COUNT(lessons); i++)
        ui_prompt(app, lessons[i].prompt, lessons[i].at.x, lessons[i].at.y, WR_ALIGN_CENTER);

    bool tool = frame->players[0].tool != NULL;
    ui_prompt(app, (Prompt){ACTION_HOP, "Hop through shots"}, tool ? 180 : MIDDLE, BELOW,
              WR_ALIGN_CENTER);
    if (tool) ui_prompt(app, (Prompt){ACTION_TOOL, "Tool"}, RIGHT, BELOW, WR_ALIGN_CENTER);

    if (wr_input_device(app) != WR_KEYBOARD) return;
    painter_play(painter, "mouse", (Spot){RIGHT - 56, ABOVE + 40}, (WrDrawStyle){0});
    wr_draw_text(app, "or aim with\nthe mouse", RIGHT, ABOVE + 17, &style);
}
