#include "view/ui.h"

#include "view/art.h"
#include "view/sounds.h"

#include <warren/app.h>

#include <warren/touch.h>

#include <stdio.h>
#include <string.h>

enum { CAP_HEIGHT = 14, CAP_PADDING = 4, CAP_GAP = 4, PROMPT_GAP = 14, MOTES = 28 };

WrTextStyle ui_text(uint32_t rgb, WrAlign align) {
    return (WrTextStyle){.color = wr_rgb(rgb), .shadow = wr_rgb(INK), .align = align};
}

const WrSprite *ui_sprite(WrApp *app, const char *name) {
    return wr_sheet_find(wr_sheet(app, "sprites/ui.json"), name);
}

static void draw_repeated(WrApp *app, const WrSprite *sprite, int height) {
    if (!sprite) return;
    for (int y = 0; y < height; y += sprite->rect.h)
        for (int x = 0; x < CANVAS_WIDTH; x += sprite->rect.w)
            wr_draw_sprite(app, sprite, x, y, NULL);
}

/* Rises from 0 to `height` and falls again, once every 2 * `height` steps. */
static int zigzag(int step, int height) {
    int phase = step % (2 * height);
    return phase < height ? phase : 2 * height - phase;
}

/* Specks of dust that drift up through the lantern light. */
static void draw_motes(WrApp *app) {
    int time = (int)(wr_app_ticks(app) % (1 << 24));
    for (int i = 0; i < MOTES; i++) {
        int x = (i * 233 + zigzag(time / (5 + i % 4) + i * 7, 24)) % CANVAS_WIDTH;
        int y = CANVAS_HEIGHT - (i * 97 + time / (4 + i % 5)) % CANVAS_HEIGHT;
        int size = i % 5 == 0 ? 2 : 1;
        uint8_t alpha = (uint8_t)(2 * zigzag(time + i * 31, 80));
        wr_draw_rect(app, (WrRect){x, y, size, size}, wr_rgba(i % 3 ? AMBER : CREAM, alpha));
    }
}

void ui_screen(WrApp *app, const char *heading) {
    wr_draw_clear(app, wr_rgb(INK));
    draw_repeated(app, ui_sprite(app, "backdrop"), CANVAS_HEIGHT);
    draw_motes(app);
    draw_repeated(app, ui_sprite(app, "roots"), 1);
    ui_heading(app, heading, CANVAS_WIDTH / 2, 10, GOLD);
}

void ui_overlay(WrApp *app, const char *heading, uint32_t rgb) {
    wr_draw_rect(app, (WrRect){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT}, wr_rgba(INK, 190));
    wr_draw_rect(app, (WrRect){0, 0, CANVAS_WIDTH, UI_TOP - 4}, wr_rgb(INK));
    wr_draw_rect(app, (WrRect){0, UI_BOTTOM - 2, CANVAS_WIDTH, CANVAS_HEIGHT}, wr_rgb(INK));
    ui_heading(app, heading, CANVAS_WIDTH / 2, 7, rgb);
}

static int frame_now(const WrApp *app, const WrSprite *sprite) {
    return (int)(wr_app_ticks(app) / (uint64_t)sprite->ticks % (uint64_t)sprite->frames);
}

void ui_draw_animated(WrApp *app, const WrSprite *sprite, WrPoint at, int scale) {
    if (!sprite) return;
    WrDrawStyle style = {.scale = (float)scale, .frame = frame_now(app, sprite)};
    wr_draw_sprite(app, sprite, at.x, at.y, &style);
}

void ui_portrait(WrApp *app, const Content *content, const char *name, WrPoint center,
                 WrDrawStyle style) {
    const WrSprite *sprite = art_icon(app, content, name);
    if (sprite) style.frame = frame_now(app, sprite);
    art_draw_centred(app, sprite, center, style);
}

/* A rectangle without its corner pixels. */
static void draw_rounded(WrApp *app, WrRect rect, uint32_t rgb) {
    wr_draw_rect(app, (WrRect){rect.x + 1, rect.y, rect.w - 2, 1}, wr_rgb(rgb));
    wr_draw_rect(app, (WrRect){rect.x, rect.y + 1, rect.w, rect.h - 2}, wr_rgb(rgb));
    wr_draw_rect(app, (WrRect){rect.x + 1, rect.y + rect.h - 1, rect.w - 2, 1}, wr_rgb(rgb));
}

static WrRect inset(WrRect rect, int by) {
    return (WrRect){rect.x + by, rect.y + by, rect.w - 2 * by, rect.h - 2 * by};
}

void ui_panel(WrApp *app, WrRect rect) {
    draw_rounded(app, inset(rect, -1), INK);
    draw_rounded(app, rect, CLAY);
    draw_rounded(app, inset(rect, 1), SOIL);
    draw_rounded(app, inset(rect, 2), NIGHT);
    wr_draw_rect(app, (WrRect){rect.x + 2, rect.y, rect.w - 4, 1}, wr_rgb(OCHRE));
    for (int corner = 0; corner < 4; corner++) {
        WrRect stud = {rect.x + corner % 2 * (rect.w - 3), rect.y + corner / 2 * (rect.h - 3), 3,
                       3};
        wr_draw_rect(app, stud, wr_rgb(corner < 2 ? SAND : OCHRE));
    }
}

void ui_heading(WrApp *app, const char *text, int x, int y, uint32_t rgb) {
    WrTextStyle style = ui_text(rgb, WR_ALIGN_CENTER);
    style.scale = 2;
    style.max_width = CANVAS_WIDTH - 16;
    wr_draw_text(app, text, x, y, &style);
}

void ui_bar(WrApp *app, WrRect rect, int part, int whole, uint32_t rgb) {
    draw_rounded(app, rect, INK);
    WrRect bar = inset(rect, 1);
    wr_draw_rect(app, bar, wr_rgb(DUSK));
    bar.w = whole > 0 ? (int)((int64_t)bar.w * wr_clamp(part, 0, whole) / whole) : 0;
    if (bar.w == 0) return;
    wr_draw_rect(app, bar, wr_rgb(rgb));
    wr_draw_rect(app, (WrRect){bar.x, bar.y, bar.w, 1}, wr_rgba(WHITE, 90));
}

void ui_timeline(WrApp *app, WrRect bar, int at, int last) {
    ui_bar(app, bar, at, last, AMBER);
    int along = (int)((int64_t)(bar.w - 3) * at / wr_max(last, 1));
    wr_draw_rect(app, (WrRect){bar.x + along, bar.y - 2, 3, bar.h + 4}, wr_rgb(CREAM));
}

WrMenuStyle ui_menu_style(WrApp *app) {
    return (WrMenuStyle){
        .text = ui_text(MIST, WR_ALIGN_LEFT),
        .selected = wr_rgb(CREAM),
        .highlight = wr_rgb(CLAY),
        .disabled = wr_rgb(SLATE),
        .row_height = UI_ROW,
        .move_sound = sounds_ui(app, SOUND_MENU_MOVE),
        .choose_sound = sounds_ui(app, SOUND_MENU_CHOOSE),
    };
}

void ui_menu_init(WrApp *app, WrMenu *menu, WrRect area) {
    *menu = (WrMenu){.area = area, .style = ui_menu_style(app)};
}

void ui_menu_panel(WrApp *app, const WrMenu *menu) {
    ui_panel(app, inset(menu->area, -8));
    wr_menu_draw(app, menu);
}

CapText ui_cap_text(WrApp *app, Prompt prompt) {
    static const int reading_order[4] = {0, 2, 1, 3}; /* up, left, down, right */
    CapText cap;
    const char *first = wr_input_prompt(app, prompt.action), *space = strrchr(first, ' ');
    size_t stem = space ? (size_t)(space - first) + 1 : 0;
    int sharing = 1;
    snprintf(cap.text, sizeof cap.text, "%s", first);

    for (int i = 1; i < prompt.span; i++) {
        const char *name =
            wr_input_prompt(app, prompt.action + (prompt.span == 4 ? reading_order[i] : i));
        bool shares = stem > 0 && sharing == i && strncmp(name, first, stem) == 0;
        size_t used = strlen(cap.text);
        snprintf(cap.text + used, sizeof cap.text - used, " %s", shares ? name + stem : name);
        sharing += shares;
    }
    if (sharing == 4) cap.text[stem - 1] = '\0';
    return cap;
}

static int cap_width(WrApp *app, const CapText *cap) {
    return wr_max(wr_text_size(app, cap->text, NULL).x + 2 * CAP_PADDING, CAP_HEIGHT);
}

static int prompt_width(WrApp *app, Prompt prompt) {
    CapText cap = ui_cap_text(app, prompt);
    if (!cap.text[0]) return 0;
    return cap_width(app, &cap) + CAP_GAP + wr_text_size(app, prompt.label, NULL).x;
}

int ui_prompt(WrApp *app, Prompt prompt, int x, int y, WrAlign align) {
    int width = prompt_width(app, prompt);
    if (width == 0) return 0;
    x -= align == WR_ALIGN_RIGHT ? width : align == WR_ALIGN_CENTER ? width / 2 : 0;

    CapText cap = ui_cap_text(app, prompt);
    WrRect key = {x, y - 1, cap_width(app, &cap), CAP_HEIGHT};
    draw_rounded(app, key, DUSK);
    key.h--;
    draw_rounded(app, key, SLATE);
    WrTextStyle on_key = {.color = wr_rgb(WHITE), .align = WR_ALIGN_CENTER};
    wr_draw_text(app, cap.text, x + (key.w + 1) / 2, y, &on_key);
    WrTextStyle label = ui_text(MIST, WR_ALIGN_LEFT);
    wr_draw_text(app, prompt.label, x + key.w + CAP_GAP, y, &label);
    return width;
}

bool ui_touch_controls(WrApp *app, const Prompt *prompts, int count) {
    bool touch = false;
    for (const Prompt *prompt = prompts; prompt < prompts + count; prompt++)
        if (prompt->label)
            touch = wr_touch_control(app, prompt->action, wr_max(prompt->span, 1), prompt->label);
    return touch;
}

void ui_prompts(WrApp *app, const Prompt *prompts, int count) {
    if (ui_touch_controls(app, prompts, count)) return;
    int total = 0;
    for (int i = 0; i < count; i++) total += prompt_width(app, prompts[i]);
    int gap = wr_clamp((CANVAS_WIDTH - 8 - total) / wr_max(count - 1, 1), 2, PROMPT_GAP);
    int x = (CANVAS_WIDTH - total - gap * (count - 1)) / 2;
    for (int i = 0; i < count; i++)
        x += ui_prompt(app, prompts[i], x, UI_BOTTOM + 6, WR_ALIGN_LEFT) + gap;
}

void ui_menu_prompts(WrApp *app, const char *back) {
    const Prompt prompts[] = {{WR_UP, "Move", 2}, {WR_CONFIRM, "Choose"}, {WR_BACK, back}};
    ui_prompts(app, prompts, back ? 3 : 2);
}

TimeText ui_time(int ticks, bool hundredths) {
    TimeText time;
    ticks = wr_max(ticks, 0);
    int seconds = ticks / WR_TICKS_PER_SECOND;
    int minutes = seconds / 60, hours = minutes / 60;
    int used = hours ? snprintf(time.text, sizeof time.text, "%d:%02d:%02d", hours, minutes % 60,
                                seconds % 60)
                     : snprintf(time.text, sizeof time.text, "%d:%02d", minutes, seconds % 60);
    if (hundredths && !hours)
        snprintf(time.text + used, sizeof time.text - (size_t)used, ".%02d",
                 ticks % WR_TICKS_PER_SECOND * 100 / WR_TICKS_PER_SECOND);
    return time;
}
