/* The mods that there are: the folders in the data folder's mods/, and those of the command line.
 */
#ifndef SCENES_SHARED_MOD_LIST_H
#define SCENES_SHARED_MOD_LIST_H

#include "settings/settings.h"

enum { MOST_MODS = 40 };

typedef struct {
    char name[128], folder[1024];
    bool given; /* on the command line, and so on for this launch */
    bool on;
    WrError fault; /* why it is left out though it is on; else empty */
} ListedMod;

/* A later one lies over an earlier. */
typedef struct {
    int count;
    ListedMod mods[MOST_MODS];
} ModList;

static inline bool mod_is_in(const ListedMod *mod) {
    return mod->on && !mod->fault.message[0];
}

/* Adds a folder that the command line gives. */
bool mod_list_give(ModList *list, const char *folder, WrError *error);

/* Looks in the data folder afresh, and forgets the faults. A given mod hides one of its name. */
void mod_list_refresh(ModList *list, WrStorage *storage, const Settings *settings);

/* Switches a mod of the data folder, in the settings too. */
bool mod_list_switch(ModList *list, ListedMod *mod, Settings *settings, WrError *error);

/* The folders of those that are on and have no fault. Returns their number. */
int mod_list_folders(const ModList *list, const char *folders[MOST_MODS]);

/* Visits each file in one of a mod's parts, such as "sounds", by its path within the mod. Stops,
 * and returns false, when `visit` does. */
bool mod_visit_files(const ListedMod *mod, const char *part,
                     bool (*visit)(void *user, const char *file), void *user);

#endif
