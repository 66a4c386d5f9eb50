/* From the files of the assets and the mods to the content's entries. */
#ifndef CONTENT_JSON_ENTRIES_H
#define CONTENT_JSON_ENTRIES_H

#include "content/content.h"

/* Fills the lists, from the content's own folders. */
bool entries_read(Content *content, const ContentDesc *desc, WrError *error);

/* Puts the entry's file and name in front of the error's message, and returns false. */
bool entry_blame(const Blurb *entry, WrError *error);

#endif
