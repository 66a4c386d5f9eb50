/* From the files in levels/ to the content's journey. */
#ifndef CONTENT_JSON_LEVELS_H
#define CONTENT_JSON_LEVELS_H

#include "content/content.h"

bool levels_read(Content *content, const ContentDesc *desc, WrError *error);

#endif
