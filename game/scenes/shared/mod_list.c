#include "scenes/shared/mod_list.h"

#include <warren/file.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char text[4096];
} Path;

static Path path_in(const char *folder, const char *name) {
    Path path;
    snprintf(path.text, sizeof path.text, "%.3000s/%.1000s", folder, name);
    return path;
}

static bool add(ModList *list, const char *folder, WrError *error) {
    if (list->count == MOST_MODS)
        return wr_fail(error, "%s: the limit is %d mods", folder, MOST_MODS);
    ListedMod mod = {0};
    size_t end = strlen(folder);
    while (end > 1 && strchr("/\\", folder[end - 1])) end--;
    size_t start = end;
    while (start > 0 && !strchr("/\\", folder[start - 1])) start--;
    if (end >= sizeof mod.folder || end - start >= sizeof mod.name)
        return wr_fail(error, "the path is too long: %s", folder);
    memcpy(mod.folder, folder, end);
    memcpy(mod.name, folder + start, end - start);
    list->mods[list->count++] = mod;
    return true;
}

bool mod_list_give(ModList *list, const char *folder, WrError *error) {
    if (!add(list, folder, error)) return false;
    ListedMod *mod = &list->mods[list->count - 1];
    mod->given = mod->on = true;
    return true;
}

/* Whether a list that commas part has a name. */
static bool names(const char *list, const char *name) {
    for (const char *at = list; *(at += strspn(at, ", \t")); at += strcspn(at, ",")) {
        size_t length = strcspn(at, ",");
        while (strchr(" \t", at[length - 1])) length--;
        if (length == strlen(name) && strncmp(at, name, length) == 0) return true;
    }
    return false;
}

static void add_found(ModList *list, const char *folder, const char *name, WrStorage *storage) {
    Path path = path_in(folder, name);
    if (name[0] == '.' || !wr_file_info(path.text).folder) return;
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->mods[i].name, name) == 0) return;
    WrError error;
    if (!add(list, path.text, &error)) {
        wr_storage_notify(storage, "%s", error.message);
        return;
    }
    for (ListedMod *it = &list->mods[list->count - 1]; it > list->mods && it[-1].given; it--) {
        ListedMod given = it[-1];
        it[-1] = *it;
        *it = given;
    }
}

void mod_list_refresh(ModList *list, WrStorage *storage, const Settings *settings) {
    int given = 0;
    for (int i = 0; i < list->count; i++)
        if (list->mods[i].given) list->mods[given++] = list->mods[i];
    list->count = given;

    if (wr_storage_folder(storage)) {
        Path folder = path_in(wr_storage_folder(storage), "mods");
        char **found = wr_folder_list(folder.text, NULL, NULL);
        for (char **name = found; name && *name; name++)
            add_found(list, folder.text, *name, storage);
        free((void *)found);
    }
    for (ListedMod *mod = list->mods; mod < list->mods + list->count; mod++) {
        mod->on = mod->given || names(settings->mods, mod->name);
        mod->fault.message[0] = '\0';
    }
}

bool mod_list_switch(ModList *list, ListedMod *mod, Settings *settings, WrError *error) {
    if (!names(mod->name, mod->name))
        return wr_fail(error, "Rename the folder: no commas, and no space at either end");
    char text[sizeof settings->mods] = "";
    size_t used = 0;
    for (const ListedMod *each = list->mods; each < list->mods + list->count; each++) {
        if (names(settings->mods, each->name) == (each == mod)) continue;
        used +=
            (size_t)snprintf(text + used, sizeof text - used, "%s%s", used ? ", " : "", each->name);
        if (used >= sizeof text) return wr_fail(error, "Too many mods are on");
    }
    memcpy(settings->mods, text, sizeof text);
    mod->on = !mod->on;
    return true;
}

int mod_list_folders(const ModList *list, const char *folders[MOST_MODS]) {
    int count = 0;
    for (const ListedMod *mod = list->mods; mod < list->mods + list->count; mod++)
        if (mod_is_in(mod)) folders[count++] = mod->folder;
    return count;
}

bool mod_visit_files(const ListedMod *mod, const char *part,
                     bool (*visit)(void *user, const char *file), void *user) {
    enum { DEEPEST = 3 }; /* a link may lead back up */
    int depth = 0;
    for (const char *at = part; *at; at++) depth += *at == '/';
    char **found = wr_folder_list(path_in(mod->folder, part).text, NULL, NULL);
    bool going = true;
    for (char **name = found; going && name && *name; name++) {
        if (**name == '.') continue;
        Path file = path_in(part, *name);
        if (!wr_file_info(path_in(mod->folder, file.text).text).folder)
            going = visit(user, file.text);
        else if (depth < DEEPEST)
            going = mod_visit_files(mod, file.text, visit, user);
    }
    free((void *)found);
    return going;
}
