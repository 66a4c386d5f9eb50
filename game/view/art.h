/* The sprites of the dungeon's things, from the mods' sheets first and then from our own. */
#ifndef VIEW_ART_H
#define VIEW_ART_H

#include "content/content.h"
#include "sim/frame.h"

#include <warren/draw.h>

#define ART_UNKNOWN "unknown" /* stands in for a thing that has no sprite */

/* NULL when no sheet has it. */
const WrSprite *art_named(WrApp *app, const Content *content, const char *name);

/* The same for a name with an ending, such as "-windup". */
const WrSprite *art_variant(WrApp *app, const Content *content, const char *name,
                            const char *ending);

/* The picture of what a frame calls `name`, or the stand-in. */
const WrSprite *art_icon(WrApp *app, const Content *content, const char *name);

/* Draws a sprite by its middle, whatever its origin. `art` may be NULL. */
void art_draw_centred(WrApp *app, const WrSprite *art, WrPoint center, WrDrawStyle style);

/* How a frame's floor looks and sounds. What it does not say, or all for a kind that the content
 * lacks, is as on the first kind of floor of that depth. */
FloorLook floor_look_of(const Content *content, const Frame *frame);

#endif
