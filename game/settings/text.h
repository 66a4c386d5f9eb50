/* Settings from the text of their file, and into it. */
#ifndef SETTINGS_TEXT_H
#define SETTINGS_TEXT_H

#include "saves/mailbox.h"
#include "settings/settings.h"

#define SETTINGS_NAME "settings.ini"

/* Applies every line that makes sense, and posts a warning for each that does not. */
void settings_parse(Settings *settings, const char *text, Mailbox *mailbox);

/* A writer that holds a whole new file, with comments. */
WrStream settings_print(const Settings *settings);

/* A writer that holds `text` with the values that differ between the two settings changed or added.
 * All else, comments and unknown keys too, stays as it is. */
WrStream settings_rewrite(const char *text, const Settings *before, const Settings *after);

#endif
