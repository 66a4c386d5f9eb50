/* The fields that each kind of entry has in a file. */
#ifndef CONTENT_JSON_SCHEMA_H
#define CONTENT_JSON_SCHEMA_H

#include "content/json/fields.h"

typedef struct {
    const char *list; /* its key in a file */
    size_t size;      /* of its struct */
    const Field *fields;
} Schema;

extern const Schema schemas[ENTRY_KINDS];

/* The names of the tables in Content.loot. */
extern const char *const loot_names[LOOT_COUNT];

#endif
