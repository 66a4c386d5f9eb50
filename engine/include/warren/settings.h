/* Settings and bindings, declared as tables and kept in a settings.ini that people may edit.
 * rebind.h has a screen for the bindings.
 *
 *     WrSettings *settings = wr_settings_open(storage, &(WrSettingsDesc){
 *         .actions = actions, .action_count = WR_COUNT(actions)});
 *     wr_settings_bind(settings, app);
 *
 * The file is edited in place: only a value that has changed is written, and comments and unknown
 * keys stay. Each bad line becomes a notice of the storage, and the rest applies. */
#ifndef WARREN_SETTINGS_H
#define WARREN_SETTINGS_H

#include <warren/input.h>
#include <warren/storage.h>

WR_BEGIN

typedef struct WrSettings WrSettings;

typedef enum {
    WR_SETTING_SWITCH,  /* a bool */
    WR_SETTING_NUMBER,  /* an int, from `low` to `high` */
    WR_SETTING_PERCENT, /* the same, which may be typed as 40, 40% or 0.4 */
    WR_SETTING_SCALE,   /* an int: 0 for "auto", or 1 to `high` */
    WR_SETTING_CHOICE,  /* an int: a place in `choices` */
    WR_SETTING_TEXT,    /* one line, in a buffer of `high` bytes, at most WR_SETTING_TEXT_SIZE */
} WrSettingType;

enum { WR_SETTING_TEXT_SIZE = 480 };

typedef struct {
    const char *section, *name;
    WrSettingType type;
    void *value;                /* yours; what it holds at wr_settings_open is its default */
    int low, high;              /* of a percentage, 0 and 100 */
    int step;                   /* of wr_settings_step; 1 */
    const char *const *choices; /* ends in NULL */
} WrSetting;

/* In `scenes`: the action works while a menu does, so it may not have the menus' inputs. */
enum { WR_BESIDE_MENUS = 1 << 30 };

/* An action that the player may rebind. */
typedef struct {
    int action;
    const char *name;  /* in the file */
    const char *title; /* on screen */

    /* The defaults, as wr_input_bind takes them. With NULL a standard action has its usual ones,
     * and another is not offered on that device. */
    const char *keys, *pad;
    const char *help;

    /* A bit for each scene that uses it: only actions that share one can conflict. 1 */
    int scenes;
    int key_scenes; /* further scenes, where its keys count but not its buttons */

    /* For an action that a later version adds. If the player's file does not have it, and has given
     * its default to another, it takes the first of these that is free instead. */
    const char *spare_keys, *spare_pad;

    const char *twin; /* the name of the action whose keys it has while the hands are swapped */

    const char *keys2; /* its default on WR_KEYS_2, for a second player at the keyboard */
} WrActionInfo;

/* The tables are copied, but their strings and values must outlive the settings. */
typedef struct {
    const WrSetting *settings;
    int setting_count;
    const WrActionInfo *actions;
    int action_count;
    const bool *swap_hands; /* optional: while true, twins trade keys and the sticks trade places */
} WrSettingsDesc;

/* Reads the storage's settings.ini into the values, or makes it. NULL only when memory is short. */
WR_API WrSettings *wr_settings_open(WrStorage *storage, const WrSettingsDesc *desc);

/* Before the storage is closed. Accepts NULL. */
WR_API void wr_settings_close(WrSettings *settings);

/* Starts to write what has changed since the last time, and with it what failed to be written. */
WR_API void wr_settings_save(WrSettings *settings);

/* Takes what has changed for saved, without writing it: for an option given for one launch. */
WR_API void wr_settings_skip(WrSettings *settings);

/* Puts every value and binding back to its default. */
WR_API void wr_settings_reset(WrSettings *settings);

/* For an options menu. The first gives a value as "On", "70%" or "Auto", good until the next call.
 * The second moves it by a menu's step, and returns whether it changed: numbers stop at their ends,
 * and the others go round. `value` is that of a row of the table; a text cannot be stepped. */
WR_API const char *wr_settings_label(WrSettings *settings, const void *value);
WR_API bool wr_settings_step(WrSettings *settings, const void *value, int step);

/* Gives the app the bindings. */
WR_API void wr_settings_bind(const WrSettings *settings, WrApp *app);

WR_END

#endif
