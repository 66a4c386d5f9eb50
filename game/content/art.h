/* The sprites, sounds and pictures that entries name. */
#ifndef CONTENT_ART_H
#define CONTENT_ART_H

#include "content/content.h"

/* Lists the content's sprite sheets and, with a mod or if the descriptor asks, checks that all that
 * the entries name is there. */
bool art_find(Content *content, const ContentDesc *desc, WrError *error);

#endif
