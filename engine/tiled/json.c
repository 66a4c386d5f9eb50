/* JSON maps, tilesets and templates into a document's tree, through cJSON.
 *
 * A scalar becomes an attribute, an object a child, and an array one child for each item. Beyond
 * that, only properties and what Tiled wrote before 1.2 need translating. */
#include "tiled/document.h"

#include <cJSON.h>
#include <stdio.h>
#include <string.h>

enum { MAX_TYPE_SEARCH = 256 };

static const struct {
    const char *array, *item;
} item_names[] = {
    {"tilesets", "tileset"}, {"tiles", "tile"},          {"objects", "object"}, {"chunks", "chunk"},
    {"animation", "frame"},  {"properties", "property"}, {"value", "item"},
};

/* The next of `marks` that is not within a string, or the end. Counts the lines passed. */
static char *next_mark(char *text, const char *marks, int *line) {
    for (bool quoted = false; *text; text++) {
        if (*text == '\n') {
            ++*line;
        } else if (*text == '"') {
            quoted = !quoted;
        } else if (quoted) {
            if (*text == '\\' && text[1]) text++;
        } else if (strchr(marks, *text)) {
            break;
        }
    }
    return text;
}

/* cJSON takes 80 bytes for each number, so [1, 2, 3] is turned into the CSV string "1, 2, 3". */
static bool quote_cells(char *array) {
    char *first = array + 1 + strspn(array + 1, " \t\r\n");
    char *end = first + strspn(first, "0123456789., \t\r\n");
    if (end == first || *end != ']') return false;
    *array = *end = '"';
    return true;
}

/* Checks the limits before cJSON spends any memory. */
static bool survey(WrLoader *loader, const char *file, char *text) {
    WrNode where = {.file = file, .line = 1};
    int64_t values = loader->values;
    int depth = 0;
    while (!loader->failed && *(text = next_mark(text, "{[,]}", &where.line))) {
        if (*text == '[' && quote_cells(text)) continue;
        depth += (*text == '{' || *text == '[') - (*text == '}' || *text == ']');
        if (depth > WR_MAP_MAX_DEPTH)
            wr_loader_fail(loader, &where, "nested deeper than the limit of %d", WR_MAP_MAX_DEPTH);
        if (*text != '}' && *text != ']')
            wr_loader_spend(loader, &where, &values, 1, WR_MAP_MAX_VALUES, "values");
        text++;
    }
    return !loader->failed;
}

/* cJSON keeps no positions. Objects come in the order of their braces, though, and have no use for
 * `valueint`, so each one's line goes there. */
static void note_lines(cJSON *json, char **text, int *line) {
    if (cJSON_IsObject(json)) {
        *text = next_mark(*text, "{", line);
        if (**text) ++*text;
        json->valueint = *line;
    }
    for (cJSON *child = json->child; child; child = child->next) note_lines(child, text, line);
}

static const cJSON *member(const cJSON *json, const char *name) {
    return cJSON_IsObject(json) ? cJSON_GetObjectItemCaseSensitive(json, name) : NULL;
}

static WrNode *add_child(WrLoader *loader, WrNode *parent, const char *name, const cJSON *json) {
    int line = cJSON_IsObject(json) ? json->valueint : parent->line;
    return wr_node_add(loader, parent, name, parent->file, line);
}

static void add_scalar(WrLoader *loader, WrNode *node, const char *name, const cJSON *json) {
    if (cJSON_IsString(json)) {
        wr_node_set(loader, node, name, json->valuestring);
    } else if (cJSON_IsBool(json)) {
        wr_node_set(loader, node, name, cJSON_IsTrue(json) ? "true" : "false");
    } else if (cJSON_IsNumber(json)) {
        char text[32];
        snprintf(text, sizeof text, "%.17g", json->valuedouble);
        wr_node_set(loader, node, name, text);
    }
}

/* The members of a class come without types. */
static const char *guess_type(const cJSON *json) {
    if (cJSON_IsObject(json)) return "class";
    if (cJSON_IsArray(json)) return "list";
    if (cJSON_IsBool(json)) return "bool";
    if (!cJSON_IsNumber(json)) return "string";
    return json->valuedouble == json->valueint ? "int" : "float";
}

/* The member of `types` that goes with `value`. Tiled writes the two in the same order, so the one
 * after the last match is nearly always it. */
static const cJSON *matching(const cJSON *types, const cJSON *last, const cJSON *value) {
    if (last && last->next && strcmp(last->next->string, value->string) == 0) return last->next;
    const cJSON *type = cJSON_IsObject(types) ? types->child : NULL;
    for (int i = 0; type && i < MAX_TYPE_SEARCH; i++, type = type->next)
        if (strcmp(type->string, value->string) == 0) return type;
    return NULL;
}

static void add_members(WrLoader *loader, WrNode *node, const cJSON *json);

/* {"name": value, ...}: the members of a class, and before 1.2 all properties. */
static void add_properties(WrLoader *loader, WrNode *node, const cJSON *json, const cJSON *types) {
    const cJSON *type = NULL;
    for (const cJSON *value = cJSON_IsObject(json) ? json->child : NULL; value;
         value = value->next) {
        WrNode *property = add_child(loader, node, "property", json);
        if (!property) return;
        type = matching(types, type, value);
        const char *stated = cJSON_GetStringValue(type);
        wr_node_set(loader, property, "name", value->string);
        wr_node_set(loader, property, "type", stated ? stated : guess_type(value));
        add_scalar(loader, property, "value", value);
        add_properties(loader, property, value, NULL);
        for (const cJSON *item = cJSON_IsArray(value) ? value->child : NULL; item;
             item = item->next)
            add_members(loader, add_child(loader, property, "item", item), item);
    }
}

/* {"id": {...}, ...}: before 1.2, a tileset's "tiles" and its "tileproperties". */
static void add_old_tiles(WrLoader *loader, WrNode *node, const cJSON *json, const cJSON *types) {
    const cJSON *type = NULL;
    for (const cJSON *entry = json->child; entry; entry = entry->next) {
        WrNode *tile = add_child(loader, node, "tile", entry);
        if (!tile) return;
        wr_node_set(loader, tile, "id", entry->string);
        if (strcmp(json->string, "tiles") == 0) {
            add_members(loader, tile, entry);
        } else {
            type = matching(types, type, entry);
            add_properties(loader, tile, entry, type);
        }
    }
}

static const char *item_name(const cJSON *array, const cJSON *item) {
    if (strcmp(array->string, "layers") == 0) {
        const char *type = cJSON_GetStringValue(member(item, "type"));
        return !type || strcmp(type, "tilelayer") == 0 || member(item, "data") ? "layer" : type;
    }
    for (int i = 0; i < WR_COUNT(item_names); i++)
        if (strcmp(array->string, item_names[i].array) == 0) return item_names[i].item;
    return array->string;
}

static void add_array(WrLoader *loader, WrNode *node, const cJSON *array) {
    if (strcmp(array->string, "data") == 0 && array->child &&
        (strcmp(node->name, "layer") == 0 || strcmp(node->name, "chunk") == 0))
        wr_loader_fail(loader, node, "layer data holds something other than tile ids");
    for (const cJSON *item = array->child; item && !loader->failed; item = item->next) {
        if (!cJSON_IsObject(item)) continue;
        add_members(loader, add_child(loader, node, item_name(array, item), item), item);
    }
}

static void add_members(WrLoader *loader, WrNode *node, const cJSON *json) {
    if (!node || !cJSON_IsObject(json)) return;
    const cJSON *types = member(json, "propertytypes");
    const cJSON *tile_types = member(json, "tilepropertytypes");
    for (const cJSON *value = json->child; value && !loader->failed; value = value->next) {
        const char *name = value->string;
        if (cJSON_IsArray(value)) {
            add_array(loader, node, value);
        } else if (!cJSON_IsObject(value)) {
            add_scalar(loader, node, name, value);
        } else if (strcmp(name, "value") == 0 || strcmp(name, "properties") == 0) {
            add_properties(loader, node, value, types);
        } else if (strcmp(name, "tiles") == 0 || strcmp(name, "tileproperties") == 0) {
            add_old_tiles(loader, node, value, tile_types);
        } else if (value != types && value != tile_types) {
            add_members(loader, add_child(loader, node, name, value), value);
        }
    }
}

WrNode *wr_json_parse(WrLoader *loader, const char *file, char *text, size_t size) {
    if (!survey(loader, file, text)) return NULL;
    const char *end = text;
    size_t length = strlen(text);
    cJSON *json = cJSON_ParseWithLengthOpts(text, length + 1, &end, true);
    if (!json || length != size) {
        WrNode where = {.file = file, .line = 1};
        for (const char *at = text; at < end; at++) where.line += *at == '\n';
        wr_loader_fail(loader, &where, "not valid JSON");
        cJSON_Delete(json);
        return NULL;
    }

    int line = 1;
    note_lines(json, &text, &line);
    const char *kind = cJSON_GetStringValue(member(json, "type"));
    WrNode *root = wr_node_add(loader, NULL, kind ? kind : "", file, json->valueint);
    add_members(loader, root, json);
    cJSON_Delete(json);
    return loader->failed ? NULL : root;
}
