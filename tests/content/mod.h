/* A mod of one file of content, given as text, and a short game with all that it brings. */
#ifndef TESTS_CONTENT_MOD_H
#define TESTS_CONTENT_MOD_H

#include "shipped.h"

/* The example mod's folder. */
const char *mod_example(void);

/* The shipped content under the example mod, with `text` in place of that mod's file of content.
 * Without the mod if it is left out, and then `report` says why. */
Content *mod_load(const char *text, WrError *report);

/* Plays with every entry of the mod at once. Fails if that breaks a rule, or cannot be saved. */
bool mod_play(const Content *content, int ticks, WrError *error);

#endif
