/* What takes more than one field to judge: whether entries fit together, and whether they are fair.
 */
#ifndef CONTENT_CHECK_H
#define CONTENT_CHECK_H

#include "content/content.h"

/* Also finds the loot tables that the rules ask for. */
bool content_check(Content *content, WrError *error);

#endif
