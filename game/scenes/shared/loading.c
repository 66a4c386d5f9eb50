#include "scenes/shared/loading.h"

#include "content/room_files.h"
#include "view/sounds.h"

#include <warren/assets.h>
#include <warren/draw.h>
#include <warren/file.h>
#include <warren/name.h>

#include <assert.h>
#include <stdio.h>
#include <string.h>

static void report(Shell *shell, const char *message) {
    shell->sources.faults++;
    shell_warn(shell, message);
}

static void leave_out(Shell *shell, ListedMod *mod, const char *cause) {
    wr_fail(&mod->fault, "%.360s. The mod %s is left out", cause, mod->name);
    report(shell, mod->fault.message);
}

static void report_room(void *user, const char *message) {
    Shell *shell = user;
    for (ListedMod *mod = shell->mods.mods; mod < shell->mods.mods + shell->mods.count; mod++) {
        char rooms[sizeof mod->folder + sizeof "/rooms/"];
        snprintf(rooms, sizeof rooms, "%s/rooms/", mod->folder);
        if (!mod->on || strncmp(message, rooms, strlen(rooms)) != 0) continue;
        if (mod_is_in(mod)) leave_out(shell, mod, message);
        return;
    }
    report(shell, message);
}

bool loading_rooms(Shell *shell, WrError *error) {
    RoomFolders folders = {.added = shell->sources.room_dirs,
                           .added_count = shell->sources.room_dir_count,
                           .report = report_room,
                           .user = shell};
    return content_load_rooms(shell->content, &folders, error);
}

/* What the loader has said of the mods that it left out, in their order. */
typedef struct {
    int count;
    WrError causes[MOST_MODS];
} Complaints;

static void note_complaint(void *user, const char *message) {
    Complaints *complaints = user;
    assert(complaints->count < MOST_MODS);
    wr_fail(&complaints->causes[complaints->count++], "%s", message);
}

static void mark_faults(Shell *shell, const Complaints *complaints) {
    const Content *content = shell->content;
    int kept = 0, dropped = 0;
    for (ListedMod *mod = shell->mods.mods; mod < shell->mods.mods + shell->mods.count; mod++) {
        if (!mod_is_in(mod)) continue;
        if (kept < content->mod_count && strcmp(content->mods[kept].folder, mod->folder) == 0) {
            kept++;
        } else {
            mod->fault = complaints->causes[dropped++];
            report(shell, mod->fault.message);
        }
    }
    assert(dropped == complaints->count);
}

static bool read_entries(Shell *shell, WrError *error) {
    const char *folders[MOST_MODS];
    Complaints complaints = {0};
    ContentDesc desc = {.assets = shell->sources.assets,
                        .mods = folders,
                        .mod_count = mod_list_folders(&shell->mods, folders),
                        .check_art = shell->sources.check_art,
                        .report = note_complaint,
                        .user = &complaints,
                        .read_text = wr_file_read_text};
    Content *content = content_load(&desc, error);
    if (!content) return false;
    content_free(shell->content);
    shell->preferences.view.content = shell->content = content;
    mark_faults(shell, &complaints);
    return true;
}

bool loading_content(Shell *shell, bool with_rooms, WrError *error) {
    assert(!shell->current.session);
    const char *folders[MOST_MODS];
    do {
        if (!read_entries(shell, error)) return false;
        if ((with_rooms || shell->content->mod_count > 0) && !loading_rooms(shell, error))
            return false;
    } while (mod_list_folders(&shell->mods, folders) < shell->content->mod_count);
    return true;
}

static bool load_sheets(WrApp *app) {
    static const char *const sheets[] = {"sprites/ui.json", "sprites/maze.json",
                                         "sprites/dungeon.json"};
    for (int i = 0; i < WR_COUNT(sheets); i++)
        if (!wr_sheet(app, sheets[i])) return false;
    return true;
}

static bool load_file(void *app, const char *file) {
    const char *ending = strrchr(file, '.');
    if (!ending) return true;
    if (wr_name_matches(ending + 1, "png")) return wr_image(app, file);
    if (wr_name_matches(ending + 1, "json")) return wr_sheet(app, file);
    if (wr_name_matches(ending + 1, "ogg") || wr_name_matches(ending + 1, "wav"))
        return wr_sound(app, file);
    return true;
}

static bool try_art(WrApp *app, const ListedMod *mod, WrError *error) {
    static const char *const parts[] = {"sprites", "tiles", "sounds"};
    wr_assets_try(app, error);
    bool good = load_sheets(app); /* they must still fit their pictures */
    for (int i = 0; good && i < WR_COUNT(parts); i++)
        good = mod_visit_files(mod, parts[i], load_file, app);
    wr_assets_try(app, NULL);
    return good;
}

/* Each is tried over those before it. */
static bool leave_out_bad_art(WrApp *app) {
    Shell *shell = shell_of(app);
    const char *folders[MOST_MODS];
    int count = 0;
    for (ListedMod *mod = shell->mods.mods; mod < shell->mods.mods + shell->mods.count; mod++) {
        if (!mod_is_in(mod)) continue;
        folders[count++] = mod->folder;
        wr_assets_overlay(app, folders, count);
        WrError error;
        if (try_art(app, mod, &error)) continue;
        leave_out(shell, mod, error.message);
        return true;
    }
    wr_assets_overlay(app, folders, count);
    return false;
}

bool loading_art(WrApp *app) {
    Shell *shell = shell_of(app);
    while (leave_out_bad_art(app)) {
        WrError error;
        if (loading_content(shell, true, &error)) continue;
        wr_app_fail(app, "%s", error.message);
        return false;
    }
    return load_sheets(app) && sounds_load(app);
}
