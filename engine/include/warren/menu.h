/* A vertical menu and a text field, worked by keyboard, gamepad or mouse.
 *
 * Fill a menu once, or clear and fill it again whenever a value changes: the cursor stays. A menu
 * with more rows than its area holds scrolls. */
#ifndef WARREN_MENU_H
#define WARREN_MENU_H

#include <warren/audio.h>
#include <warren/text.h>

WR_BEGIN

enum { WR_MENU_ROWS = 48, WR_MENU_TEXT = 96 };

typedef struct {
    int id; /* yours */
    const char *label;
    const char *value; /* shown at the right */
    bool adjustable;   /* left and right change the value, which is drawn between arrows */
    bool disabled;     /* dimmed, and the cursor passes over it */
} WrMenuItem;

typedef struct {
    WrTextStyle text;  /* `align` places the labels of rows that have no value */
    WrColor selected;  /* the text under the cursor */
    WrColor highlight; /* the bar behind it */
    WrColor disabled;
    int row_height; /* from the font */
    const WrSound *move_sound, *choose_sound;
} WrMenuStyle;

/* Zero it, then set `area` and perhaps `style`. */
typedef struct {
    WrRect area;
    WrMenuStyle style;
    int cursor; /* a row's place, from 0 */

    /* Private. */
    int count, first_shown;
    struct WrMenuRow {
        int id;
        char label[WR_MENU_TEXT], value[WR_MENU_TEXT];
        bool adjustable, disabled;
    } rows[WR_MENU_ROWS];
} WrMenu;

typedef struct {
    int id;      /* of the row under the cursor, or -1 when there is none */
    bool chosen; /* confirmed or clicked */
    int step;    /* -1 or 1 when an adjustable row was changed; choosing one also gives 1 */
} WrMenuEvent;

WR_API void wr_menu_clear(WrMenu *menu);

/* Copies the strings, cut to fit WR_MENU_TEXT bytes. A menu holds up to WR_MENU_ROWS rows. */
WR_API void wr_menu_add(WrMenu *menu, WrMenuItem item);

WR_API WrMenuEvent wr_menu_tick(WrApp *app, WrMenu *menu);
WR_API void wr_menu_draw(WrApp *app, const WrMenu *menu);

/* A line of text, typed or picked from an on-screen keyboard. Zero it, then set `area` (at least
 * 280 by 130 pixels at 8-pixel text) and perhaps `style` and `text`. */
typedef struct {
    WrRect area;
    WrMenuStyle style;
    char text[64];

    /* Private. */
    int key;
    bool steered, capitals;
} WrEntry;

typedef enum { WR_ENTRY_EDITING, WR_ENTRY_DONE, WR_ENTRY_CANCELLED } WrEntryState;

/* The system's text input is on only in ticks that call this; typed keys then trigger no action. */
WR_API WrEntryState wr_entry_tick(WrApp *app, WrEntry *entry);
WR_API void wr_entry_draw(WrApp *app, const WrEntry *entry);

WR_END

#endif
