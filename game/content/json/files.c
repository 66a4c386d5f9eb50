#include "content/json/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <warren/file.h>
#include <warren/name.h>

enum { LARGEST_FILE = 8 << 20 };

char *content_join(Content *content, const char *folder, const char *name) {
    size_t length = strlen(folder), size = length + 1 + strlen(name) + 1;
    char *path = content_allocate(content, size, 1);
    bool slashed = length == 0 || folder[length - 1] == '/';
    if (path) snprintf(path, size, "%s%s%s", folder, slashed ? "" : "/", name);
    return path;
}

/* Names that start with a dot belong to editors and file managers. */
static bool is_json_file(const char *name) {
    const char *ending = strrchr(name, '.');
    return ending && name[0] != '.' && wr_name_matches(ending, ".json");
}

static bool fail_at(const char *path, const char *text, const char *fault, WrError *error) {
    if (text[0] == '\xff' || text[0] == '\xfe')
        return wr_fail(error, "%s: the file is UTF-16; save it as UTF-8", path);
    int line = 1;
    const char *start = text;
    for (const char *at = text; at < fault && *at; at++)
        if (*at == '\n') {
            line++;
            start = at + 1;
        }
    return wr_fail(error,
                   "%s: line %d, column %d: this is not JSON. Look for a comma, quote or bracket "
                   "too many or too few, or a comment",
                   path, line, (int)(fault - start) + 1);
}

static bool parse(Content *content, const ContentDesc *desc, JsonFile *file, WrError *error) {
    char *text = desc->read_text ? desc->read_text(file->path, LARGEST_FILE, error)
                                 : wr_file_read(file->path, LARGEST_FILE, NULL, error);
    if (!text) return false;
    const char *fault = text;
    cJSON *json = cJSON_ParseWithOpts(text, &fault, true);
    if (!json) fail_at(file->path, text, fault, error);
    free(text);
    if (!json) return false;
    if (!content_keep_json(content, json)) return wr_fail(error, "out of memory");
    file->json = json;
    return cJSON_IsObject(json) ||
           wr_fail(error, "%s: the file must be one object, such as {\"items\": [ ]}", file->path);
}

bool json_files_read(Content *content, const ContentDesc *desc, const char *folder,
                     const char *part, JsonFiles *files, WrError *error) {
    *files = (JsonFiles){0};
    const char *inner = content_join(content, folder, part);
    if (!inner) return wr_fail(error, "out of memory");
    if (!wr_file_info(inner).exists) return true;
    int count;
    char **names = wr_folder_list(inner, &count, error);
    if (!names) return false;

    files->files = content_allocate(content, (size_t)count, sizeof(JsonFile));
    bool good = files->files || wr_fail(error, "out of memory");
    for (int i = 0; files->files && good && i < count; i++) {
        if (!is_json_file(names[i])) continue;
        JsonFile *file = &files->files[files->count++];
        file->path = content_join(content, inner, names[i]);
        good = file->path ? parse(content, desc, file, error) : wr_fail(error, "out of memory");
    }
    free((void *)names);
    return good;
}
