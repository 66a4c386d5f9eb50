#include "content/art.h"

#include "content/json/entries.h"
#include "content/json/files.h"

#include <stdio.h>
#include <string.h>
#include <warren/file.h>

#define SHIPPED_SHEET "sprites/dungeon.json"

static const cJSON *member(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static bool note(WrTable *sprites, const char *name) {
    return !name || wr_table_find(sprites, name, 0) || wr_table_add(sprites, name, 0, sprites);
}

/* A sheet of our own names its sprites by key, and one from Aseprite by tag. */
static bool note_sprites(WrTable *sprites, const cJSON *sheet) {
    const cJSON *each;
    cJSON_ArrayForEach(each, member(sheet, "sprites")) {
        if (!note(sprites, each->string)) return false;
    }
    cJSON_ArrayForEach(each, member(member(sheet, "meta"), "frameTags")) {
        if (!note(sprites, cJSON_GetStringValue(member(each, "name")))) return false;
    }
    return true;
}

static bool has_sprite(const WrTable *sprites, const char *name, const char *ending,
                       WrError *error) {
    char whole[2 * ENTRY_NAME_SIZE];
    snprintf(whole, sizeof whole, "%s%s", name, ending);
    return wr_table_find(sprites, whole, 0) ||
           wr_fail(error, "no sheet in sprites/ has the sprite \"%s\"", whole);
}

static bool has_file(const Content *content, const char *file, WrError *error) {
    if (!file) return true;
    if (strstr(file, "..")) return wr_fail(error, "the file \"%s\" is outside the mod", file);
    return wr_file_info(content_path(content, file).text).regular ||
           wr_fail(error, "there is no file \"%s\"", file);
}

static bool has_sound(const Content *content, const Blurb *entry, WrError *error) {
    static const char *const voices[] = {"furry", "small", "wet", "shelled", "boss"};
    bool known = !entry->voice;
    for (int i = 0; !known && i < WR_COUNT(voices); i++)
        known = strcmp(voices[i], entry->voice) == 0;
    if (!known) return wr_fail(error, "\"voice\" must be furry, small, wet, shelled or boss");
    if (!entry->sound) return true;
    char file[3 * ENTRY_NAME_SIZE];
    snprintf(file, sizeof file, "sounds/%s.wav", entry->sound);
    if (has_file(content, file, NULL)) return true;
    snprintf(file, sizeof file, "sounds/%s.ogg", entry->sound);
    return has_file(content, file, error);
}

static bool has_art(const Content *content, const WrTable *sprites, const Blurb *entry,
                    WrError *error) {
    static const char *const walks[] = {"", "-down", "-side", "-up"};
    if (!has_sound(content, entry, error)) return false;
    switch (entry->kind) {
    case ENTRY_CHARACTER:
        for (int i = 0; i < WR_COUNT(walks); i++)
            if (!has_sprite(sprites, entry->sprite, walks[i], error)) return false;
        return true;
    case ENTRY_FLOOR: {
        const FloorLook *look = &((const FloorKind *)entry)->look;
        return has_file(content, look->tiles, error) && has_file(content, look->music, error) &&
               (!look->lamp || has_sprite(sprites, look->lamp, "", error));
    }
    case ENTRY_PAIR: return true;
    default: return entry->kind >= ENTRY_PATCH || has_sprite(sprites, entry->sprite, "", error);
    }
}

static bool is_shipped(const Content *content, const Blurb *entry) {
    size_t length = strlen(content->assets);
    return strncmp(entry->file, content->assets, length) == 0 &&
           strncmp(entry->file + length, "/content/", strlen("/content/")) == 0;
}

static bool check_entries(const Content *content, const WrTable *sprites, bool shipped_too,
                          WrError *error) {
    for (int kind = 0; kind < ENTRY_KINDS; kind++)
        for (int i = 0; i < content_count(content, (EntryKind)kind); i++) {
            const Blurb *entry = content_at(content, (EntryKind)kind, i);
            if (!shipped_too && is_shipped(content, entry)) continue;
            if (!has_art(content, sprites, entry, error)) return entry_blame(entry, error);
        }
    return true;
}

static bool add_sheet(Content *content, const char *path) {
    size_t count = (size_t)content->sheet_count;
    const char **sheets = (const char **)content_allocate(content, count + 1, sizeof *sheets);
    if (!path || !sheets) return false;
    for (size_t i = 0; i < count; i++) sheets[i] = content->sheets[i];
    sheets[content->sheet_count++] = path;
    content->sheets = sheets;
    return true;
}

/* Of the shipped sheets, only the dungeon's own holds what an entry may name. */
static bool read_sheets(Content *content, const ContentDesc *desc, WrTable *sprites,
                        WrError *error) {
    for (int i = content->mod_count - 1; i >= -1; i--) {
        JsonFiles sheets;
        const char *folder = i >= 0 ? content->mods[i].folder : content->assets;
        if (!json_files_read(content, desc, folder, "sprites", &sheets, error)) return false;
        for (const JsonFile *file = sheets.files; file && file < sheets.files + sheets.count;
             file++)
            if ((i >= 0 || strstr(file->path + strlen(folder), SHIPPED_SHEET)) &&
                !(note_sprites(sprites, file->json) && add_sheet(content, file->path)))
                return wr_fail(error, "out of memory");
    }
    return true;
}

bool art_find(Content *content, const ContentDesc *desc, WrError *error) {
    if (content->mod_count == 0 && !desc->check_art)
        return add_sheet(content, content_join(content, content->assets, SHIPPED_SHEET)) ||
               wr_fail(error, "out of memory");
    WrTable sprites = {0};
    bool good = read_sheets(content, desc, &sprites, error) &&
                check_entries(content, &sprites, desc->check_art, error);
    wr_table_free(&sprites, NULL);
    return good;
}
