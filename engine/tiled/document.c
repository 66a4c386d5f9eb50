/* Opening the files of a map and building their trees, within the loader's limits. */
#include "tiled/document.h"

#include "core/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

WrNode *wr_node_add(WrLoader *loader, WrNode *parent, const char *name, const char *file,
                    int line) {
    WrNode *node = wr_loader_check(loader, wr_arena_take(&loader->scratch, sizeof *node));
    if (!node) return NULL;
    *node = (WrNode){wr_loader_copy(loader, &loader->scratch, name), "", file, line};
    if (!wr_loader_spend(loader, node, &loader->elements, 1, WR_MAP_MAX_ELEMENTS, "elements"))
        return NULL;
    if (parent) {
        *(parent->last_child ? &parent->last_child->next : &parent->first_child) = node;
        parent->last_child = node;
    }
    return node;
}

void wr_node_set(WrLoader *loader, WrNode *node, const char *name, const char *value) {
    if (!wr_loader_spend(loader, node, &loader->values, 1, WR_MAP_MAX_VALUES, "values")) return;
    WrAttribute *added = wr_loader_check(loader, wr_arena_take(&loader->scratch, sizeof *added));
    if (!added) return;
    added->name = wr_loader_copy(loader, &loader->scratch, name);
    added->value = wr_loader_copy(loader, &loader->scratch, value);
    added->next = node->attributes;
    node->attributes = added;
}

/* Adds a path to the map's list, and returns the map's copy of it. */
static const char *list_file(WrLoader *loader, const WrNode *named_by, const char *path) {
    WrMap *map = loader->map;
    if (!wr_loader_within(loader, named_by, map->file_count + 1, WR_MAP_MAX_FILES, "files"))
        return NULL;
    const char **files = wr_loader_extend(loader, map->files, map->file_count, sizeof *files);
    if (!files) return NULL;
    map->files = files;
    return files[map->file_count++] = wr_loader_keep(loader, path);
}

/* The file's bytes with a zero after them, from malloc(). */
static char *read_file(WrLoader *loader, const WrNode *named_by, const char *path, const char *kind,
                       size_t *size) {
    WrError cause;
    wr_fail(&cause, "%s: cannot be read", path);
    const WrMapDesc *desc = &loader->source.desc;
    bool lowered = desc->memory_limit > 0 && desc->memory_limit < WR_MAP_MAX_BYTES;
    int64_t left = (lowered ? (int64_t)desc->memory_limit : WR_MAP_MAX_BYTES) - loader->bytes;
    size_t limit = left > 0 ? (size_t)left : 0;
    char *bytes = desc->read(desc->user, path, limit, size, &cause);
    if (bytes && *size > limit) wr_fail(&cause, "%s: larger than %zu bytes", path, limit);
    if (!bytes || *size > limit) {
        free(bytes);
        if (named_by) wr_fail(&cause, "cannot load the %s: %s", kind, cause.message);
        wr_loader_fail(loader, named_by, "%s", cause.message);
        return NULL;
    }
    loader->bytes += (int64_t)*size;

    char *text = realloc(bytes, *size + 1);
    if (text) {
        text[*size] = '\0';
    } else {
        free(bytes);
    }
    return wr_loader_check(loader, text);
}

void wr_document_refuse(WrLoader *loader, const WrNode *where, const char *kind,
                        const char *cause) {
    const char *endings = strcmp(kind, "map") == 0        ? ".tmx, .tmj or .json"
                          : strcmp(kind, "tileset") == 0  ? ".tsx, .tsj or .json"
                          : strcmp(kind, "template") == 0 ? ".tx, .tj or .json"
                                                          : ".world";
    wr_loader_fail(loader, where, "expected a Tiled %s (%s), but %s", kind, endings, cause);
}

/* The syntax is told from the content, since file endings vary. */
static WrNode *parse(WrLoader *loader, const char *file, const char *kind, char *text,
                     size_t size) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    size_t mark = strlen(byte_order_mark);
    if (strncmp(text, byte_order_mark, mark) != 0) mark = 0;
    size_t first = mark + strspn(text + mark, " \t\r\n");
    if (text[first] == '{') return wr_json_parse(loader, file, text + mark, size - mark);
    if (text[first] == '<') return wr_xml_parse(loader, file, text, size);
    if (first == size) wr_loader_fail(loader, NULL, "%s: the file is empty", file);
    wr_document_refuse(loader, &(WrNode){.file = file}, kind, "the file is neither XML nor JSON");
    return NULL;
}

static WrNode *parse_utf16(WrLoader *loader, const char *file, const char *kind, const char *text,
                           size_t size) {
    size_t length = size;
    char *narrow = loader->source.to_utf8 ? loader->source.to_utf8(text, &length) : NULL;
    bool json = narrow && narrow[strspn(narrow, " \t\r\n")] == '{';
    WrNode *root = json ? parse(loader, file, kind, narrow, length)
                        : wr_xml_parse(loader, file, text, size); /* expat converts for itself */
    free(narrow);
    return root;
}

const WrNode *wr_document_open(WrLoader *loader, const WrNode *named_by, const char *path,
                               const char *kind) {
    const char *file = list_file(loader, named_by, path);
    size_t size = 0;
    char *text = file ? read_file(loader, named_by, file, kind, &size) : NULL;
    if (!text) return NULL;
    const WrNode *root = wr_is_utf16(text, size) ? parse_utf16(loader, file, kind, text, size)
                                                 : parse(loader, file, kind, text, size);
    free(text);

    /* Older JSON does not say what it holds, and then the root has no name. */
    if (root && *root->name && strcmp(root->name, kind) != 0) {
        char cause[64];
        snprintf(cause, sizeof cause, "found \"%.40s\"", root->name);
        wr_document_refuse(loader, root, kind, cause);
    }
    return loader->failed ? NULL : root;
}

bool wr_path_is_absolute(const char *path) {
    return path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':');
}

size_t wr_path_prefix_length(const char *file, const char *path) {
    size_t length = wr_path_is_absolute(path) ? 0 : strlen(file);
    while (length > 0 && !strchr("/\\", file[length - 1])) length--;
    return length;
}

/* Whether the path so far, which is empty or ends in a slash, ends in a folder that ".." undoes. */
static bool ends_in_folder(const char *path, size_t length, size_t *start) {
    if (length == 0) return false;
    *start = length - 1;
    while (*start > 0 && path[*start - 1] != '/') --*start;
    return length - *start > 1 && strncmp(path + *start, "../", 3) != 0;
}

/* Drops each "./" and "folder/../" as Tiled does, so that one file has one name. */
static void tidy_path(char *path) {
    size_t length = 0, start = 0;
    for (const char *part = path; *part;) {
        size_t size = strcspn(part, "/");
        if (part[size]) size++;
        if (strncmp(part, "../", 3) == 0 && ends_in_folder(path, length, &start)) {
            length = start;
        } else if (strncmp(part, "./", 2) != 0 && !(*part == '/' && length > 1)) {
            memmove(path + length, part, size);
            length += size;
        }
        part += size;
    }
    path[length] = '\0';
}

const char *wr_node_path(WrLoader *loader, const WrNode *node, const char *path) {
    if (!*path) return "";
    size_t folder = wr_path_prefix_length(node->file, path), length = strlen(path);
    if (!wr_loader_spend(loader, node, &loader->bytes, (int64_t)folder, WR_MAP_MAX_BYTES, "bytes"))
        return "";
    char *joined = wr_loader_check(loader, wr_arena_take(&loader->scratch, folder + length + 1));
    if (!joined) return "";
    memcpy(joined, node->file, folder);
    for (size_t i = 0; i < length; i++) joined[folder + i] = path[i] == '\\' ? '/' : path[i];
    tidy_path(joined);
    return joined;
}
