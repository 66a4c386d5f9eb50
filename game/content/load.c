/* Loads the shipped content, and then once more for each mod, which stays if the whole is still
 * good. So a mod may lean on an earlier one, and a bad one leaves no trace. */
#include "content/art.h"
#include "content/check.h"
#include "content/json/entries.h"
#include "content/json/files.h"
#include "content/json/levels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <warren/file.h>

static const char *keep_text(Content *content, const char *text, size_t length) {
    char *copy = content_allocate(content, length + 1, 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

static bool is_separator(char letter) {
    return letter == '/' || letter == '\\';
}

static bool add_mod(Content *content, Mod *mod, const char *folder, WrError *error) {
    size_t end = strlen(folder);
    while (end > 1 && is_separator(folder[end - 1])) end--;
    size_t start = end;
    while (start > 0 && !is_separator(folder[start - 1])) start--;
    mod->folder = keep_text(content, folder, end);
    mod->name = keep_text(content, folder + start, end - start);
    if (!mod->folder || !mod->name) return wr_fail(error, "out of memory");

    size_t used = strlen(content->mod_names), left = MOD_NAMES_SIZE - used;
    if ((size_t)snprintf(content->mod_names + used, left, "%s%s", used ? "/" : "", mod->name) <
        left)
        return true;
    return wr_fail(error, "the names of the mods come to more than %d bytes", MOD_NAMES_SIZE - 1);
}

static bool set_folders(Content *content, const ContentDesc *desc, WrError *error) {
    Mod *mods = content_allocate(content, (size_t)desc->mod_count, sizeof *mods);
    content->assets = keep_text(content, desc->assets, strlen(desc->assets));
    if (!mods || !content->assets) return wr_fail(error, "out of memory");
    content->mods = mods;
    content->mod_count = desc->mod_count;
    for (int i = 0; i < desc->mod_count; i++)
        if (!add_mod(content, &mods[i], desc->mods[i], error)) return false;
    return true;
}

/* With all of the descriptor's mods, or not at all. */
static Content *load_whole(const ContentDesc *desc, WrError *error) {
    Content *content = calloc(1, sizeof *content);
    if (!content) {
        wr_fail(error, "out of memory");
        return NULL;
    }
    if (set_folders(content, desc, error) && entries_read(content, desc, error) &&
        levels_read(content, desc, error) && content_check(content, error) &&
        art_find(content, desc, error))
        return content;
    content_free(content);
    return NULL;
}

/* Files that lie loose in a mod's folder would be passed over without a word. */
static bool is_mod_folder(const char *folder, WrError *error) {
    int count;
    char **names = wr_folder_list(folder, &count, error);
    if (!names) return false;
    bool has_parts = false;
    for (int i = 0; i < count; i++) {
        ContentPath path;
        snprintf(path.text, sizeof path.text, "%s/%s", folder, names[i]);
        has_parts |= names[i][0] != '.' && wr_file_info(path.text).folder;
    }
    free((void *)names);
    return has_parts || wr_fail(error,
                                "%s: a mod keeps its files in folders named as the game's are: "
                                "content, rooms, levels, sprites, sounds or tiles",
                                folder);
}

Content *content_load(const ContentDesc *desc, WrError *error) {
    WrError cause = {"out of memory"};
    const char **good = (const char **)calloc((size_t)desc->mod_count + 1, sizeof *good);
    ContentDesc trial = *desc;
    trial.mods = good;
    trial.mod_count = 0;
    Content *content = good ? load_whole(&trial, &cause) : NULL;
    if (!content) wr_fail(error, "%s", cause.message);

    for (int i = 0; content && i < desc->mod_count; i++) {
        good[content->mod_count] = desc->mods[i];
        trial.mod_count = content->mod_count + 1;
        Content *more = is_mod_folder(desc->mods[i], &cause) ? load_whole(&trial, &cause) : NULL;
        if (more) {
            content_free(content);
            content = more;
        } else if (desc->report) {
            wr_fail(&cause, "%s. The mod %s is left out", cause.message, desc->mods[i]);
            desc->report(desc->user, cause.message);
        }
    }
    free((void *)good);
    return content;
}
