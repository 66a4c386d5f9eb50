/* Gives the shell its content, and the app its art and sound, with the mods that are on. A mod with
 * a fault in any part is reported, marked in the list, and left out whole. */
#ifndef SCENES_SHARED_LOADING_H
#define SCENES_SHARED_LOADING_H

#include "scenes/shared/shell.h"

/* Replaces the content, which no scene may be using. Without mods the rooms can come later. */
bool loading_content(Shell *shell, bool with_rooms, WrError *error);
bool loading_rooms(Shell *shell, WrError *error);

/* Follows the content, and replaces it again if a mod's pictures or sounds are bad. A missing or
 * damaged asset is better found now than in the middle of a run. False if the app has failed. */
bool loading_art(WrApp *app);

/* What loading_art will ask for, as WrAppDesc.preload takes it. */
extern const char *const loading_first_assets[];

#endif
