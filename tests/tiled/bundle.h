/* A bundle is a map and the files that it uses, in one text. The map comes first and is called
 * "map"; each further file follows a line "--- name". */
#ifndef TESTS_BUNDLE_H
#define TESTS_BUNDLE_H

#include <warren/world.h>

WrMap *bundle_load(const char *bytes, size_t size, WrMapDesc desc, WrError *error);
WrWorld *bundle_load_world(const char *bytes, size_t size, WrError *error);

/* A bundle that must load, and have no flaws. */
WrMap *load_text(const char *text);

#endif
