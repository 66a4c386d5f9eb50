/* The keys of a settings file, and how their values are read and written. */
#ifndef WARREN_STORAGE_VALUES_H
#define WARREN_STORAGE_VALUES_H

#include "storage/bindings.h"

typedef struct {
    char text[WR_SETTING_TEXT_SIZE];
} WrValueText;

/* A setting, or an action's binding on one device, whose `value` is then a WrInputs. */
typedef struct {
    WrSetting setting;
    int action_row; /* WR_NO_ROW for a setting */
    WrDevice device;
    WrValueText initial, saved;
    bool unwritten; /* its last change did not reach the file; for the storage's jobs alone */
} WrKey;

/* A value that is not understood changes nothing, and the error says what is expected. */
bool wr_key_read(const WrKey *key, const char *text, WrError *error);

/* Text that wr_key_read takes: a number that has left its bounds is brought back within them. */
WrValueText wr_key_text(const WrKey *key);

/* "yes or no", "0 to 100 percent". Empty for text and bindings. */
WrValueText wr_key_expects(const WrKey *key);

/* For a menu. */
WrValueText wr_key_label(const WrKey *key);
bool wr_key_step(const WrKey *key, int step);

#endif
