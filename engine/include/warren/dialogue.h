/* A box in which someone speaks, a letter at a time and page by page.
 *
 *     if (wr_dialogue_tick(app, &game->talk)) return;    // first in the tick: the world waits
 *     if (near_elder && wr_input_pressed(app, WR_CONFIRM))
 *         wr_dialogue_say(&game->talk, "Elder", "It is dark down there.\n\nTake this lantern.");
 *
 *     wr_dialogue_draw(app, &game->talk);                // last in the draw
 *
 * WR_CONFIRM or a click shows the rest of a page, and then turns it. WR_BACK closes the box. */
#ifndef WARREN_DIALOGUE_H
#define WARREN_DIALOGUE_H

#include <warren/audio.h>
#include <warren/text.h>

WR_BEGIN

enum { WR_DIALOGUE_TEXT = 2048 };

/* Zero is a closed box, ready for use. */
typedef struct {
    WrRect area;          /* on the canvas, whatever the camera; three lines along its bottom */
    WrTextStyle text;     /* its font, colour, shadow and scale */
    WrColor background;   /* dark blue */
    WrColor accent;       /* of the border and the speaker's name; gold */
    int speed;            /* in letters a second; 60 */
    const WrSound *voice; /* played as letters appear */

    /* Private. */
    bool open;
    int page, ticks;
    char speaker[64], words[WR_DIALOGUE_TEXT];
} WrDialogue;

/* Opens the box with copies of the strings, cut to fit; `speaker` may be NULL. Lines wrap, and a
 * page ends when the box is full or at an empty line. */
WR_API void wr_dialogue_say(WrDialogue *dialogue, const char *speaker, const char *words);

/* Returns whether the box had this tick's input: while it is open, and in the tick it closes. */
WR_API bool wr_dialogue_tick(WrApp *app, WrDialogue *dialogue);
WR_API void wr_dialogue_draw(WrApp *app, const WrDialogue *dialogue);

WR_END

#endif
