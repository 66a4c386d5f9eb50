/* Finds the room files in each folder, and gathers those that pass the validator. */
#include "content/room_files.h"

#include "content/json/files.h"
#include "content/room_map.h"
#include "content/room_names.h"

#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <warren/file.h>
#include <warren/name.h>

#define KIT_FILE "room-kit.tsx"

enum { PATH_SIZE = 4096, LARGEST_PART = 16 << 20 };

typedef struct {
    const RoomFolders *folders;
    LayoutSet *set;
    RoomNames names;
    char kit[PATH_SIZE];
    bool adding;     /* the shipped rooms are in, and a player's own follow */
    int replaceable; /* the rooms that one of the same name replaces */
} Loader;

static bool join_path(char *path, const char *folder, const char *name, WrError *error) {
    size_t length = strlen(folder);
    const char *slash = length && folder[length - 1] == '/' ? "" : "/";
    if (snprintf(path, PATH_SIZE, "%s%s%s", folder, slash, name) < PATH_SIZE) return true;
    return wr_fail(error, "%s: the path is too long", name);
}

static bool is_kit(const char *path) {
    size_t length = strlen(path), name_length = strlen(KIT_FILE);
    return length >= name_length && wr_name_matches(path + length - name_length, KIT_FILE);
}

/* A room that was copied elsewhere without the kit still loads, with the shipped kit. */
static void *read_or_lend_kit(void *user, const char *path, size_t limit, size_t *size,
                              WrError *error) {
    const Loader *loader = user;
    void *bytes = wr_file_read(path, limit, size, error);
    return !bytes && is_kit(path) ? wr_file_read(loader->kit, limit, size, error) : bytes;
}

static bool read_room(Loader *loader, const char *path, Layout *layout, WrError *error) {
    WrError cause;
    const WrMapDesc desc = {
        .read = read_or_lend_kit, .user = loader, .strict = true, .memory_limit = LARGEST_PART};
    WrMap *map = wr_map_load(path, &desc, &cause);
    bool good = map && room_map_read(map, layout, &cause) && layout_check(layout, &cause);
    wr_map_free(map);
    if (good) return true;
    if (strstr(cause.message, path)) return wr_fail(error, "%s", cause.message);
    return wr_fail(error, "%s: %s", path, cause.message);
}

static Layout *find_replaced(const Loader *loader, const char *file) {
    size_t length = (size_t)(strrchr(file, '.') - file);
    for (int i = 0; i < loader->replaceable && length < LAYOUT_NAME; i++) {
        Layout *layout = &loader->set->layouts[i];
        if (strncmp(layout->name, file, length) == 0 && !layout->name[length]) return layout;
    }
    return NULL;
}

/* The set must have space for one more. */
static bool add_room(Loader *loader, const char *folder, const char *file, WrError *error) {
    LayoutSet *set = loader->set;
    Layout *layout = &set->layouts[set->count];
    char path[PATH_SIZE];
    if (!join_path(path, folder, file, error) || !read_room(loader, path, layout, error))
        return false;
    layout->added = loader->adding;
    Layout *replaced = find_replaced(loader, file);
    if (replaced) {
        memcpy(layout->name, replaced->name, LAYOUT_NAME);
        *replaced = *layout;
        return true;
    }
    if (!room_names_take(&loader->names, file, layout->name))
        return wr_fail(error, "%s: out of memory", path);
    set->count++;
    return true;
}

/* Names that start with a dot belong to editors and file managers. */
static bool is_room_file(const char *name) {
    const char *ending = strrchr(name, '.');
    return ending && name[0] != '.' &&
           (wr_name_matches(ending, ".tmx") || wr_name_matches(ending, ".tmj") ||
            wr_name_matches(ending, ".json"));
}

/* Tiled saves tilesets and templates as .json too, and says inside which a file is. */
static bool is_tileset_or_template(const char *folder, const char *file) {
    char path[PATH_SIZE];
    if (!wr_name_matches(strrchr(file, '.'), ".json") || !join_path(path, folder, file, NULL))
        return false;
    char *text = wr_file_read(path, LARGEST_PART, NULL, NULL);
    cJSON *json = cJSON_Parse(text);
    const char *type = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(json, "type"));
    bool found = type && (strcmp(type, "tileset") == 0 || strcmp(type, "template") == 0);
    cJSON_Delete(json);
    free(text);
    return found;
}

static int compare_layouts(const void *a, const void *b) {
    return strcmp(((const Layout *)a)->name, ((const Layout *)b)->name);
}

static bool reserve_layouts(LayoutSet *set, int more, WrError *error) {
    Layout *grown = realloc(set->layouts, (size_t)(set->count + more) * sizeof *grown);
    if (!grown) return wr_fail(error, "out of memory for the rooms");
    set->layouts = grown;
    return true;
}

/* Trouble with the shipped rooms is an error. With a player's own, it is only reported. */
static bool put_up_with(const Loader *loader, const WrError *trouble, WrError *error) {
    if (!loader->adding) return wr_fail(error, "%s", trouble->message);
    if (loader->folders->report) loader->folders->report(loader->folders->user, trouble->message);
    return true;
}

static bool add_folder(Loader *loader, const char *folder, WrError *error) {
    int count;
    char **files = wr_folder_list(folder, &count, error);
    if (!files) return false;

    WrError trouble;
    bool good = reserve_layouts(loader->set, count + 1, error);
    int tried = 0;
    for (int i = 0; good && i < count; i++) {
        if (!is_room_file(files[i]) || is_tileset_or_template(folder, files[i])) continue;
        tried++;
        if (!add_room(loader, folder, files[i], &trouble))
            good = put_up_with(loader, &trouble, error);
    }
    free(files);
    if (!good || tried > 0) return good;
    wr_fail(&trouble, "%s: the folder has no room files (.tmx, .tmj or .json)", folder);
    return put_up_with(loader, &trouble, error);
}

bool room_files_load(const RoomFolders *folders, LayoutSet *set, WrError *error) {
    *set = (LayoutSet){0};
    Loader loader = {.folders = folders, .set = set};
    bool good = join_path(loader.kit, folders->shipped, KIT_FILE, error) &&
                add_folder(&loader, folders->shipped, error);
    loader.adding = true;
    for (int i = 0; good && i < folders->modded_count; i++) {
        loader.replaceable = set->count;
        good = add_folder(&loader, folders->modded[i], error);
    }
    loader.replaceable = 0;
    for (int i = 0; good && i < folders->added_count; i++)
        good = add_folder(&loader, folders->added[i], error);
    room_names_free(&loader.names);
    if (good)
        qsort(set->layouts, (size_t)set->count, sizeof *set->layouts, compare_layouts);
    else
        room_files_free(set);
    return good;
}

void room_files_free(LayoutSet *set) {
    free(set->layouts);
    *set = (LayoutSet){0};
}

bool content_load_rooms(Content *content, const RoomFolders *folders, WrError *error) {
    const char **modded =
        (const char **)content_allocate(content, (size_t)content->mod_count, sizeof *modded);
    RoomFolders all = *folders;
    all.shipped = content_join(content, content->assets, "rooms");
    all.modded = modded;
    if (!modded || !all.shipped) return wr_fail(error, "out of memory for the rooms");
    for (int i = 0; i < content->mod_count; i++) {
        const char *folder = content_join(content, content->mods[i].folder, "rooms");
        if (folder && wr_file_info(folder).folder) modded[all.modded_count++] = folder;
    }
    room_files_free(&content->rooms);
    return room_files_load(&all, &content->rooms, error);
}
