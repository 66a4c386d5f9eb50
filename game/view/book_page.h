/* The book's pictures of the content's entries, and what it says of them. */
#ifndef VIEW_BOOK_PAGE_H
#define VIEW_BOOK_PAGE_H

#include "content/content.h"

#include <warren/scene.h>

/* At `scale`, or less if it would not fit the box. One that is not `known` is a shadow. */
void book_draw_picture(WrApp *app, const Content *content, const Blurb *entry, bool known,
                       WrRect box, int scale);

/* A panel with the entry's picture, words and facts. `note` comes last, and may be empty. */
void book_draw_page(WrApp *app, const Content *content, const Blurb *entry, bool known,
                    const char *note, WrRect area);

#endif
