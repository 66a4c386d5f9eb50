/* The look that all screens share: backdrop, panels, headings, menus and prompts. */
#ifndef VIEW_UI_H
#define VIEW_UI_H

#include "view/palette.h"

#include <warren/draw.h>
#include <warren/input.h>
#include <warren/menu.h>

typedef struct Content Content;

enum {
    CANVAS_WIDTH = 640,
    CANVAS_HEIGHT = 360,
    UI_FONT_SIZE = 12,
    UI_LINE = 12, /* from one line of text to the next */
    UI_ROW = 16,  /* a menu's row */
    UI_TOP = 40,  /* a screen's content lies between its heading and its prompts */
    UI_BOTTOM = 338,
};

#define UI_FONT "font/warren.ttf"

/* Text in a palette colour, with a shadow. */
WrTextStyle ui_text(uint32_t rgb, WrAlign align);

/* A sprite of sprites/ui.json. */
const WrSprite *ui_sprite(WrApp *app, const char *name);

/* A whole screen's living background, with its heading. */
void ui_screen(WrApp *app, const char *heading);

/* Darkens what is below an overlay, adds a heading, and leaves the bottom clear for the overlay's
 * own prompts. */
void ui_overlay(WrApp *app, const char *heading, uint32_t rgb);

/* A sprite at the frame that the time gives. */
void ui_draw_animated(WrApp *app, const WrSprite *sprite, WrPoint at, int scale);

/* An item, creature or explorer, animated and centred. */
void ui_portrait(WrApp *app, const Content *content, const char *name, WrPoint center,
                 WrDrawStyle style);

void ui_panel(WrApp *app, WrRect rect);

/* Large text, centred on x. */
void ui_heading(WrApp *app, const char *text, int x, int y, uint32_t rgb);

/* `part` of `whole`, as a filled bar. */
void ui_bar(WrApp *app, WrRect rect, int part, int whole, uint32_t rgb);

/* A bar with a knob, for a place in a replay or a trace. */
void ui_timeline(WrApp *app, WrRect bar, int at, int last);

static inline WrPoint ui_middle(WrRect rect) {
    return (WrPoint){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

/* Gives a menu its area and the game's style. */
void ui_menu_init(WrApp *app, WrMenu *menu, WrRect area);
WrMenuStyle ui_menu_style(WrApp *app);

/* Draws a menu in a panel 8 pixels larger all round. */
void ui_menu_panel(WrApp *app, const WrMenu *menu);

/* `value` moved by a menu's `step` among `count` choices, round and round. */
static inline int ui_cycle(int value, int step, int count) {
    return count > 0 ? (value + step + count) % count : 0;
}

typedef struct {
    int action;
    const char *label;
    int span; /* how many actions from `action` on it stands for: 4 for a direction; 0 means 1 */
} Prompt;

typedef struct {
    char text[96];
} CapText;

/* The bindings of a prompt's actions on one cap: "W A S D". A word that they share is said once, as
 * in "D-pad ↑ ↓", and stands alone for all four directions. */
CapText ui_cap_text(WrApp *app, Prompt prompt);

/* A key cap with the binding on the device used last, then the label. Returns the width. */
int ui_prompt(WrApp *app, Prompt prompt, int x, int y, WrAlign align);

/* Those that have a label, as sticks and buttons. Returns whether the player is using touch. */
bool ui_touch_controls(WrApp *app, const Prompt *prompts, int count);

/* A row of prompts along the bottom of the canvas, or else the same as touch controls. */
void ui_prompts(WrApp *app, const Prompt *prompts, int count);

/* Those of a plain menu. `back` says what WR_BACK does, unless it is NULL. */
void ui_menu_prompts(WrApp *app, const char *back);

typedef struct {
    char text[24];
} TimeText;

/* Ticks as "12:34", or as "12:34.56". From an hour on, as "6:16:46". */
TimeText ui_time(int ticks, bool hundredths);

#endif
