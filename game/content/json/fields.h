/* Reads JSON objects into structs, by tables that give each field's key, type and bounds. */
#ifndef CONTENT_JSON_FIELDS_H
#define CONTENT_JSON_FIELDS_H

#include "content/content.h"

#include <cJSON.h>

typedef enum {
    FIELD_INT,
    FIELD_TILES,   /* as a WrFix */
    FIELD_SPEED,   /* tiles a second, as a WrFix a tick */
    FIELD_SECONDS, /* as ticks */
    FIELD_BOOL,
    FIELD_TEXT,    /* of at most `high` bytes */
    FIELD_COLOUR,  /* "#rrggbb" */
    FIELD_WORD,    /* one of `words`, as its index */
    FIELD_WORDS,   /* a list of them, as flags from `first_flag` up */
    FIELD_ENTRY,   /* the name of an entry of `kind`, as a pointer */
    FIELD_ENTRIES, /* a list of those */
    FIELD_OBJECTS, /* a list of structs of `size`, each with `fields` */
    FIELD_GROUP,   /* no key of its own: `fields` are read from the same object */
} FieldType;

/* A table ends with one that has neither a key nor fields. */
typedef struct Field {
    const char *key;
    FieldType type;
    size_t offset;
    double low, high; /* in the file's units; of a list, they bound its length */
    double usual;     /* where the file gives none */
    bool required;
    const char *const *words; /* ends with NULL, or at `high` if that is given */
    int first_flag;
    EntryKind kind;
    const struct Field *fields;
    size_t size;
    size_t count_offset; /* of a list's int */
} Field;

/* Strings stay in the JSON, and lists are the content's. The error names the field and the cause.
 */
bool fields_read(Content *content, const Field *fields, const cJSON *object, void *into,
                 WrError *error);

/* Zeroed memory that lasts as long as the content does. NULL when it is short. */
void *content_allocate(Content *content, size_t count, size_t size);

/* The same for a parsed file, which is freed at once if this fails. */
bool content_keep_json(Content *content, cJSON *json);

#endif
