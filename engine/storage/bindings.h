/* The bindings of a table of actions, and their conflicts. An action goes by its row there. */
#ifndef WARREN_STORAGE_BINDINGS_H
#define WARREN_STORAGE_BINDINGS_H

#include "input/controls.h"

#include <warren/settings.h>

enum {
    WR_STORED_DEVICES = WR_KEYS_2 + 1,
    WR_NO_ROW = -1,
    WR_BINDING_TEXT = 128,
    WR_NOTE_SIZE = 160
};

/* Padded with zeroes. */
typedef struct {
    WrControl controls[WR_MAX_BINDINGS];
} WrInputs;

typedef struct {
    int count;
    WrActionInfo actions[WR_MAX_ACTIONS];
    const bool *swap_hands;
    WrInputs stored[WR_STORED_DEVICES]
                   [WR_MAX_ACTIONS]; /* as the file has them: with hands unswapped */
} WrBindings;

int wr_inputs_count(WrInputs inputs);

/* As wr_input_bind takes them. */
void wr_inputs_join(WrInputs inputs, char text[WR_BINDING_TEXT]);

void wr_bindings_init(WrBindings *bindings, const WrSettingsDesc *desc);
void wr_bindings_reset(WrBindings *bindings, WrDevice device);
void wr_bindings_apply(const WrBindings *bindings, WrApp *app);

bool wr_bindings_offer(const WrBindings *bindings, int row, WrDevice device);
bool wr_bindings_are_default(const WrBindings *bindings, int row, WrDevice device);

/* What sets an action off now, the swap of hands included. */
WrInputs wr_bindings_get(const WrBindings *bindings, int row, WrDevice device);

/* Another action that this control would set off in the same scene, or WR_NO_ROW. */
int wr_bindings_rival(const WrBindings *bindings, int row, WrDevice device, WrControl control);

/* Binds a control in place of the action's first one of the same sort, stick or button. An action
 * in conflict loses it, and takes the replaced one if it can. Returns false, and changes nothing,
 * if that would leave an action with no input, get in the menus' way, or give the second player a
 * key of the first's that is not a default. Either way `note` says what the player should know, and
 * may be empty. */
bool wr_bindings_rebind(WrBindings *bindings, int row, WrDevice device, WrControl control,
                        char note[WR_NOTE_SIZE]);

/* Has an action with spares give up what it shares with others. Returns whether it did. */
bool wr_bindings_give_way(WrBindings *bindings, int row, WrDevice device);

#endif
