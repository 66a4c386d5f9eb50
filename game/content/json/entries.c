/* Every entry is given its place first and read afterwards, so that one may name another in any
 * file, and a replaced entry is replaced for all who name it. */
#include "content/json/entries.h"

#include "content/json/files.h"
#include "content/json/schema.h"

#include <string.h>
#include <warren/stream.h>

/* What lies before each entry in memory. */
typedef union {
    struct {
        const cJSON *json;
        int folder; /* 0 for the assets, then each mod */
    } from;
    max_align_t alignment;
} Source;

static Source *source_of(const Blurb *entry) {
    return (Source *)entry - 1;
}

bool entry_blame(const Blurb *entry, WrError *error) {
    return wr_fail(error, "%s: %s, \"%s\": %s", entry->file, entry_kind_name(entry->kind),
                   entry->name, error->message);
}

static bool is_good_name(const char *name) {
    size_t length = name ? strlen(name) : 0;
    return length > 0 && length < ENTRY_NAME_SIZE &&
           strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_") == length;
}

static Blurb *add_entry(Content *content, EntryKind kind, const char *name) {
    Source *source = content_allocate(content, 1, sizeof(Source) + schemas[kind].size);
    if (!source || !wr_table_add(&content->names, name, kind, source + 1)) return NULL;
    struct EntryList *list = &content->lists[kind];
    list->entries[list->count++] = (Blurb *)(source + 1);
    return (Blurb *)(source + 1);
}

static bool place_entry(Content *content, EntryKind kind, const JsonFile *file, int folder,
                        const cJSON *json, WrError *error) {
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(json, "name"));
    if (!is_good_name(name))
        return wr_fail(error, "it needs a \"name\" of 1 to %d small letters, digits and hyphens",
                       ENTRY_NAME_SIZE - 1);
    const Blurb *namesake = kind < ENTRY_PATCH ? content_entry(content, name) : NULL;
    if (namesake && namesake->kind < ENTRY_PATCH && namesake->kind != kind)
        return wr_fail(error, "\"%s\" is already among the %s", name,
                       entry_kind_name(namesake->kind));

    Blurb *entry = wr_table_find(&content->names, name, kind);
    if (entry && source_of(entry)->from.folder == folder)
        return wr_fail(error, "\"%s\" is already in %s", name, entry->file);
    if (!entry) entry = add_entry(content, kind, name);
    if (!entry) return wr_fail(error, "out of memory");
    *entry = (Blurb){.name = name, .kind = kind, .file = file->path};
    *source_of(entry) = (Source){{json, folder}};
    return true;
}

static bool find_kind(const JsonFile *file, const cJSON *list, EntryKind *kind, WrError *error) {
    for (*kind = 0; *kind < ENTRY_KINDS; ++*kind)
        if (strcmp(entry_kind_name(*kind), list->string) == 0)
            return cJSON_IsArray(list) ||
                   wr_fail(error, "%s: \"%s\" must be a list, in [ ]", file->path, list->string);
    wr_fail(error, "%s: \"%.40s\" is not one of the lists:", file->path, list->string);
    for (int i = 0; i < ENTRY_KINDS; i++)
        wr_fail(error, "%s%s %s", error->message, i ? "," : "", entry_kind_name((EntryKind)i));
    return false;
}

static bool count_file(const JsonFile *file, int *counts, WrError *error) {
    for (const cJSON *list = file->json->child; list; list = list->next) {
        EntryKind kind;
        if (!find_kind(file, list, &kind, error)) return false;
        counts[kind] += cJSON_GetArraySize(list);
    }
    return true;
}

static bool place_file(Content *content, const JsonFile *file, int folder, WrError *error) {
    for (const cJSON *list = file->json->child; list; list = list->next) {
        EntryKind kind;
        if (!find_kind(file, list, &kind, error)) return false;
        int number = 1;
        for (const cJSON *json = list->child; json; json = json->next, number++)
            if (!place_entry(content, kind, file, folder, json, error))
                return wr_fail(error, "%s: %s, number %d: %s", file->path, list->string, number,
                               error->message);
    }
    return true;
}

static bool place_all(Content *content, const JsonFiles *folders, WrError *error) {
    int counts[ENTRY_KINDS] = {0};
    for (int folder = 0; folder <= content->mod_count; folder++)
        for (int i = 0; i < folders[folder].count; i++)
            if (!count_file(&folders[folder].files[i], counts, error)) return false;
    for (int kind = 0; kind < ENTRY_KINDS; kind++) {
        void *entries = content_allocate(content, (size_t)counts[kind], sizeof(Blurb *));
        if (!entries) return wr_fail(error, "out of memory");
        content->lists[kind].entries = (const Blurb **)entries;
    }
    for (int folder = 0; folder <= content->mod_count; folder++)
        for (int i = 0; i < folders[folder].count; i++)
            if (!place_file(content, &folders[folder].files[i], folder, error)) return false;
    return true;
}

/* By value, so that how a file was laid out or saved makes no difference. */
static void hash_json(WrStream *hasher, const cJSON *json) {
    if (json->string) wr_stream_bytes(hasher, json->string, strlen(json->string));
    if (json->valuestring) wr_stream_bytes(hasher, json->valuestring, strlen(json->valuestring));
    int number = cJSON_IsNumber(json) ? (int)(json->valuedouble * 1000) : cJSON_IsTrue(json);
    wr_stream_int(hasher, &number, INT32_MIN, INT32_MAX);
    for (const cJSON *child = json->child; child; child = child->next) hash_json(hasher, child);
}

static bool read_all(Content *content, WrError *error) {
    WrStream hasher = wr_stream_hasher();
    for (int kind = 0; kind < ENTRY_KINDS; kind++)
        for (int i = 0; i < content->lists[kind].count; i++) {
            Blurb *entry = (Blurb *)content->lists[kind].entries[i];
            const cJSON *json = source_of(entry)->from.json;
            if (!fields_read(content, schemas[kind].fields, json, entry, error))
                return entry_blame(entry, error);
            if (!entry->title) entry->title = entry->name;
            if (!entry->sprite) entry->sprite = entry->name;
            if (!entry->text) entry->text = "";
            hash_json(&hasher, json);
        }
    content->hash = hasher.hash;
    return true;
}

bool entries_read(Content *content, const ContentDesc *desc, WrError *error) {
    JsonFiles *folders = content_allocate(content, (size_t)content->mod_count + 1, sizeof *folders);
    if (!folders) return wr_fail(error, "out of memory");
    for (int i = 0; i <= content->mod_count; i++) {
        const char *folder = i == 0 ? content->assets : content->mods[i - 1].folder;
        if (!json_files_read(content, desc, folder, "content", &folders[i], error)) return false;
    }
    return place_all(content, folders, error) && read_all(content, error);
}
