/* What a program can do when it runs on a web page. Elsewhere each of these does nothing, so they
 * need no #ifdef. None of this needs an app, or SDL. docs/ports.md says how to build the page. */
#ifndef WARREN_PAGE_H
#define WARREN_PAGE_H

#include <warren/base.h>

WR_BEGIN

/* On a page there is nothing to quit to, and the window's size is not the program's to choose. */
WR_API bool wr_on_page(void);

/* Hands a copy of a file to the player, as a download. False if it cannot be read, or off a page.
 */
WR_API bool wr_page_download(const char *path);

/* Copies a link that starts this program with these options, and shows it to the player. Each
 * option is "name" or "name=value", without its dashes. */
WR_API void wr_page_copy_link(const char *const *options, int count);

/* From now on, reloading the page starts the program with these options, in place of the link's. */
WR_API void wr_page_on_reload(const char *const *options, int count);

WR_END

#endif
