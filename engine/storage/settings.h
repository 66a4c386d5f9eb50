/* The engine's side of warren/settings.h: the tables (settings.c), and their file's text. */
#ifndef WARREN_STORAGE_SETTINGS_H
#define WARREN_STORAGE_SETTINGS_H

#include "storage/values.h"

#define WR_SETTINGS_FILE "settings.ini"

struct WrSettings {
    WrStorage *storage;
    WrBindings bindings;
    WrValueText label;
    int key_count;
    WrKey keys[]; /* in the order of a new file */
};

/* The place of a key, or WR_NO_ROW. Only a binding needs to be in its own section. */
int wr_settings_find(const WrSettings *settings, const char *section, const char *name);

/* Applies every line that makes sense, and leaves a notice for each that does not. What it has
 * read counts as saved. */
void wr_settings_parse(WrSettings *settings, const char *text);

/* A key's value, taken so that another thread may write it. */
typedef struct {
    WrValueText value;
    bool changed;
    bool placed; /* the writer's: a line has it */
} WrEdit;

/* A writer that holds a whole new file, with comments. There is an edit for each key. */
WrStream wr_settings_print(const WrSettings *settings, const WrEdit *edits);

/* A writer that holds `text` with the changed values replaced or added. All else stays as it is. */
WrStream wr_settings_rewrite(const WrSettings *settings, WrEdit *edits, const char *text);

#endif
