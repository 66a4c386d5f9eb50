#include "scenes/shared/loading.h"

#include "content/room_files.h"
#include "scenes/maze/levels.h"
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

/* Whether `text` begins with the path of a file in one of a mod's parts, such as "/rooms/". */
static bool is_within(const ListedMod *mod, const char *part, const char *text) {
    size_t length = strlen(mod->folder);
    return strncmp(text, mod->folder, length) == 0 &&
           strncmp(text + length, part, strlen(part)) == 0;
}

static void report_room(void *user, const char *message) {
    Shell *shell = user;
    for (ListedMod *mod = shell->mods.mods; mod < shell->mods.mods + shell->mods.count; mod++) {
        if (!mod->on || !is_within(mod, "/rooms/", message)) continue;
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

/* A level from a mod is made once, as some faults show only then. */
static bool check_levels(Shell *shell, WrError *error) {
    const Journey *journey = &shell->content->journey;
    for (int i = 0; i < journey->count; i++) {
        const char *file = journey->levels[i].file;
        ListedMod *from = NULL;
        for (ListedMod *mod = shell->mods.mods; mod < shell->mods.mods + shell->mods.count; mod++)
            if (mod_is_in(mod) && is_within(mod, "/levels/", file)) from = mod;
        WrError cause;
        if ((!from && !shell->sources.check_art) || level_check(shell->content, i, &cause))
            continue;
        if (!from) return wr_fail(error, "%s", cause.message);
        leave_out(shell, from, cause.message);
        break;
    }
    return true;
}

bool loading_content(Shell *shell, bool with_rooms, WrError *error) {
    assert(!shell->current.session);
    const char *folders[MOST_MODS];
    do {
        if (!read_entries(shell, error) || !check_levels(shell, error)) return false;
        if ((with_rooms || shell->content->mod_count > 0) && !loading_rooms(shell, error))
            return false;
    } while (mod_list_folders(&shell->mods, folders) < shell->content->mod_count);
    return true;
}

const char *const loading_first_assets[] = {
    "sprites/ui.json",
    "sprites/maze.json",
    "sprites/dungeon.json",
    "sounds/menu-move.ogg",
    "sounds/menu-choose.ogg",
    "sounds/unlock.ogg",
    NULL,
};

static bool load_sheets(WrApp *app) {
    static const char *const sheets[] = {"sprites/ui.json", "sprites/maze.json",
                                         "sprites/dungeon.json"};
    for (int i = 0; i < WR_COUNT(sheets); i++)
        if (!wr_sheet(app, sheets[i])) return false;
    return true;
}

typedef struct {
    WrApp *app;
    const ListedMod *mod;
    WrError error;
} Trial;

/* Tiles go by their place in the picture, so one of another size would leave holes. */
static bool fits_shipped_tiles(Trial *trial, const char *file, const WrImage *image,
                               const char *model) {
    ContentPath own;
    snprintf(own.text, sizeof own.text, "%s/%s", shell_of(trial->app)->sources.assets, model);
    if (strncmp(model, "tiles/", strlen("tiles/")) != 0 || !wr_file_info(own.text).exists)
        return true;
    const WrImage *shipped = wr_image(trial->app, own.text);
    if (!shipped) return false;
    WrPoint size = wr_image_size(image), wanted = wr_image_size(shipped);
    return (size.x == wanted.x && size.y == wanted.y) ||
           wr_fail(&trial->error, "%s/%s: it is %d by %d pixels, and must be %d by %d",
                   trial->mod->folder, file, size.x, size.y, wanted.x, wanted.y);
}

static bool has_ending(const char *file, const char *ending) {
    return strrchr(file, '.') && wr_name_matches(strrchr(file, '.') + 1, ending);
}

static bool try_file(void *user, const char *file) {
    Trial *trial = user;
    if (has_ending(file, "ogg") || has_ending(file, "wav")) return wr_sound(trial->app, file);
    if (has_ending(file, "json")) return wr_sheet(trial->app, file);
    if (!has_ending(file, "png")) return true;
    const WrImage *image = wr_image(trial->app, file);
    if (!image || !fits_shipped_tiles(trial, file, image, file)) return false;

    /* The game's own sheet must still fit a picture that is replaced. */
    ContentPath sheet;
    int folder =
        snprintf(sheet.text, sizeof sheet.text, "%s/", shell_of(trial->app)->sources.assets);
    snprintf(sheet.text + folder, sizeof sheet.text - (size_t)folder, "%.*s.json",
             (int)(strrchr(file, '.') - file), file);
    return !wr_file_info(sheet.text).exists || wr_sheet(trial->app, sheet.text + folder);
}

static bool try_look(Trial *trial, const FloorLook *look) {
    if (look->music && !wr_sound(trial->app, look->music)) return false;
    const WrImage *tiles = look->tiles ? wr_image(trial->app, look->tiles) : NULL;
    return !look->tiles ||
           (tiles && fits_shipped_tiles(trial, look->tiles, tiles, "tiles/burrows.png"));
}

/* A floor may name any file, and the first to open it would be a run that has got there. */
static bool try_floors(Trial *trial) {
    const Content *content = shell_of(trial->app)->content;
    for (int i = 0; i < content_count(content, ENTRY_FLOOR); i++) {
        const FloorKind *floor = content_at(content, ENTRY_FLOOR, i);
        if (is_within(trial->mod, "/content/", floor->blurb.file) && !try_look(trial, &floor->look))
            return wr_fail(&trial->error, "%s: floors, \"%s\": %s", floor->blurb.file,
                           floor->blurb.name, trial->error.message);
    }
    return true;
}

/* From the top down, so that a bad file is blamed on the mod that it comes from. */
static bool leave_out_bad_art(WrApp *app) {
    static const char *const parts[] = {"sprites", "tiles", "sounds"};
    Shell *shell = shell_of(app);
    const char *folders[MOST_MODS];
    wr_assets_overlay(app, folders, mod_list_folders(&shell->mods, folders));
    for (int place = shell->mods.count - 1; place >= 0; place--) {
        ListedMod *mod = &shell->mods.mods[place];
        Trial trial = {app, mod};
        bool good = true;
        wr_assets_try(app, &trial.error);
        for (int i = 0; good && mod_is_in(mod) && i < WR_COUNT(parts); i++)
            good = mod_visit_files(mod, parts[i], try_file, &trial);
        good = good && (!mod_is_in(mod) || try_floors(&trial));
        wr_assets_try(app, NULL);
        if (good) continue;
        leave_out(shell, mod, trial.error.message);
        return true;
    }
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
