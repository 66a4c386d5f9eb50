#include "content/json/fields.h"

#include "content/tuning.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <warren/name.h>

/* One field of one struct, being read. */
typedef struct {
    Content *content;
    const Field *field;
    char *base;
    WrError *error;
} Slot;

static bool store(const Slot *slot, const void *value, size_t size) {
    memcpy(slot->base + slot->field->offset, value, size);
    return true;
}

static bool store_int(const Slot *slot, int value) {
    return store(slot, &value, sizeof value);
}

static bool store_pointer(const Slot *slot, const void *pointer) {
    return store(slot, (const void *)&pointer, sizeof pointer);
}

static int nearest(double value) {
    return (int)(value < 0 ? value - 0.5 : value + 0.5);
}

/* Decimals become whole hundredths or ticks first, so every platform gets the same integers. */
static int in_rules_units(FieldType type, double value) {
    switch (type) {
    case FIELD_TILES: return TILES(nearest(value * 100));
    case FIELD_SPEED: return SPEED(nearest(value * 10));
    case FIELD_SECONDS: return nearest(value * SECOND);
    default: return nearest(value);
    }
}

static bool read_number(const Slot *slot, const cJSON *json) {
    const Field *field = slot->field;
    double value = json->valuedouble;
    if (!cJSON_IsNumber(json)) return wr_fail(slot->error, "must be a number, without quotes");
    if (!(value >= field->low && value <= field->high))
        return wr_fail(slot->error, "is %g, and must be from %g to %g", value, field->low,
                       field->high);
    if (field->type == FIELD_INT && value != nearest(value))
        return wr_fail(slot->error, "is %g, and must be a whole number", value);
    return store_int(slot, in_rules_units(field->type, value));
}

static bool read_text(const Slot *slot, const cJSON *json) {
    const char *text = cJSON_GetStringValue(json);
    if (!text) return wr_fail(slot->error, "must be text, in quotes");
    if ((double)strlen(text) > slot->field->high)
        return wr_fail(slot->error, "is longer than %g bytes", slot->field->high);
    return store_pointer(slot, text);
}

static bool read_colour(const Slot *slot, const cJSON *json) {
    enum { DIGITS = 6 };
    const char *text = cJSON_GetStringValue(json);
    if (!text || text[0] != '#' || strlen(text + 1) != DIGITS ||
        strspn(text + 1, "0123456789abcdefABCDEF") != DIGITS)
        return wr_fail(slot->error, "must be a colour such as \"#ffaa33\"");
    return store_int(slot, (int)strtol(text + 1, NULL, 16));
}

static bool find_word(const Slot *slot, const cJSON *json, int *index) {
    const Field *field = slot->field;
    const char *text = cJSON_GetStringValue(json);
    int count = 0;
    while ((field->high == 0 || count < field->high) && field->words[count]) count++;
    for (*index = 0; text && *index < count; ++*index)
        if (wr_name_matches(field->words[*index], text)) return true;

    char all[sizeof(WrError)] = "";
    for (int i = 0; i < count; i++)
        snprintf(all + strlen(all), sizeof all - strlen(all), "%s%s", i ? ", " : "",
                 field->words[i]);
    if (!text) return wr_fail(slot->error, "must be one of these, in quotes: %s", all);
    return wr_fail(slot->error, "has \"%.40s\", which is not one of: %s", text, all);
}

static bool read_word(const Slot *slot, const cJSON *json) {
    int index;
    return find_word(slot, json, &index) && store_int(slot, index);
}

static bool read_words(const Slot *slot, const cJSON *json) {
    if (!cJSON_IsArray(json)) return wr_fail(slot->error, "must be a list, in [ ]");
    int flags = 0, index;
    for (const cJSON *word = json->child; word; word = word->next) {
        if (!find_word(slot, word, &index)) return false;
        flags |= wr_max(slot->field->first_flag, 1) << index;
    }
    return store_int(slot, flags);
}

static const void *find_entry(const Slot *slot, const cJSON *json) {
    const char *name = cJSON_GetStringValue(json), *list = entry_kind_name(slot->field->kind);
    const void *entry = name ? content_find(slot->content, slot->field->kind, name) : NULL;
    if (!name)
        wr_fail(slot->error, "must be the name of one of the %s, in quotes", list);
    else if (!entry)
        wr_fail(slot->error, "names \"%.40s\", which is not among the %s", name, list);
    return entry;
}

static bool read_entry(const Slot *slot, const cJSON *json) {
    const void *entry = find_entry(slot, json);
    return entry && store_pointer(slot, entry);
}

static bool read_element(const Slot *slot, const cJSON *json, char *list, int index) {
    const Field *field = slot->field;
    if (field->type == FIELD_ENTRIES) {
        const void *entry = find_entry(slot, json);
        memcpy(list + (size_t)index * sizeof entry, (const void *)&entry, sizeof entry);
        return entry;
    }
    return fields_read(slot->content, field->fields, json, list + (size_t)index * field->size,
                       slot->error) ||
           wr_fail(slot->error, "number %d: %s", index + 1, slot->error->message);
}

static bool read_list(const Slot *slot, const cJSON *json) {
    const Field *field = slot->field;
    if (!cJSON_IsArray(json)) return wr_fail(slot->error, "must be a list, in [ ]");
    int count = cJSON_GetArraySize(json), index = 0;
    if (count < field->low || count > field->high)
        return wr_fail(slot->error, "lists %d, and must list from %g to %g", count, field->low,
                       field->high);
    size_t size = field->type == FIELD_ENTRIES ? sizeof(void *) : field->size;
    char *list = content_allocate(slot->content, (size_t)count, size);
    if (!list) return wr_fail(slot->error, "does not fit in memory");
    for (const cJSON *element = json->child; element; element = element->next)
        if (!read_element(slot, element, list, index++)) return false;
    memcpy(slot->base + field->count_offset, &count, sizeof count);
    return store_pointer(slot, list);
}

static bool read_value(const Slot *slot, const cJSON *json) {
    switch (slot->field->type) {
    case FIELD_BOOL:
        if (!cJSON_IsBool(json)) return wr_fail(slot->error, "must be true or false");
        return store(slot, &(bool){cJSON_IsTrue(json)}, sizeof(bool));
    case FIELD_TEXT: return read_text(slot, json);
    case FIELD_COLOUR: return read_colour(slot, json);
    case FIELD_WORD: return read_word(slot, json);
    case FIELD_WORDS: return read_words(slot, json);
    case FIELD_ENTRY: return read_entry(slot, json);
    case FIELD_ENTRIES:
    case FIELD_OBJECTS: return read_list(slot, json);
    default: return read_number(slot, json);
    }
}

static bool is_end(const Field *field) {
    return !field->key && !field->fields;
}

/* Points the slot at the field that has this key, in the table or in its groups. */
static bool find_field(Slot *slot, const Field *fields, char *base, const char *key) {
    for (const Field *field = fields; !is_end(field); field++) {
        if (field->type == FIELD_GROUP) {
            if (find_field(slot, field->fields, base + field->offset, key)) return true;
        } else if (field->key[0] == key[0] && strcmp(field->key, key) == 0) {
            slot->field = field;
            slot->base = base;
            return true;
        }
    }
    return false;
}

static bool set_defaults(const Field *fields, const cJSON *object, char *base, WrError *error) {
    for (const Field *field = fields; !is_end(field); field++) {
        if (field->type == FIELD_GROUP &&
            !set_defaults(field->fields, object, base + field->offset, error))
            return false;
        if (field->required && !cJSON_GetObjectItemCaseSensitive(object, field->key))
            return wr_fail(error, "\"%s\" is missing", field->key);
        if (field->usual != 0)
            store_int(&(Slot){.field = field, .base = base},
                      in_rules_units(field->type, field->usual));
    }
    return true;
}

bool fields_read(Content *content, const Field *fields, const cJSON *object, void *into,
                 WrError *error) {
    if (!cJSON_IsObject(object)) return wr_fail(error, "it must be an object, in { }");
    Slot slot = {.content = content, .error = error};
    for (const cJSON *json = object->child; json; json = json->next) {
        if (!find_field(&slot, fields, into, json->string))
            return wr_fail(error, "\"%.40s\" is not a field that it can have", json->string);
        if (cJSON_GetObjectItemCaseSensitive(object, json->string) != json)
            return wr_fail(error, "\"%s\" is given twice", json->string);
    }
    if (!set_defaults(fields, object, into, error)) return false;
    for (const cJSON *json = object->child; json; json = json->next)
        if (find_field(&slot, fields, into, json->string) && !read_value(&slot, json))
            return wr_fail(error, "\"%s\" %s", json->string, error->message);
    return true;
}
