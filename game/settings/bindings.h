/* The game's actions as the player meets them: their names, defaults and conflicts. */
#ifndef SETTINGS_BINDINGS_H
#define SETTINGS_BINDINGS_H

#include "settings/settings.h"

typedef struct {
    const char *key;   /* in the settings file */
    const char *title; /* on screen */
    const char *defaults[DEVICES];
    int places; /* the scenes that use it; only actions that share one can conflict */
    const char *help;
} ActionInfo;

const ActionInfo *action_info(Action action);

/* A binding taken apart. The names are in their usual spelling, and static. */
typedef struct {
    int count;
    const char *names[WR_MAX_BINDINGS];
} Inputs;

/* The error names what is wrong. "none" and blank text give no inputs. */
bool inputs_parse(const char *text, WrDevice device, Inputs *inputs, WrError *error);
Binding inputs_join(const Inputs *inputs);

/* What sets an action off now, the swap of hands included. */
Inputs bindings_get(const Settings *settings, Action action, WrDevice device);

/* Another action that this input would set off in the same scene, or ACTION_END. */
Action bindings_rival(const Settings *settings, Action action, WrDevice device, const char *name);

/* Binds an input in place of the action's first one of the same sort, stick or button. An action in
 * conflict loses it, and takes the replaced one if it can. Returns false, and changes
 * nothing, if that would leave an action with no input or get in the menus' way. Either way `note`
 * says what the player should know, and may be empty. */
bool bindings_rebind(Settings *settings, Action action, WrDevice device, const char *name,
                     WrError *note);

void bindings_reset(Settings *settings, WrDevice device);

#endif
