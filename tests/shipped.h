/* The game's own content, from the folder that WARREN_ASSETS names. It is loaded once, and kept. */
#ifndef TESTS_SHIPPED_H
#define TESTS_SHIPPED_H

#include "content/content.h"

const char *shipped_assets(void);

/* Without rooms, so every room is bare. */
const Content *shipped_entries(void);

/* With them. This one needs the library that reads Tiled's files. */
const Content *shipped_content(void);

#endif
