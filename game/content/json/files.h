/* The JSON files in one folder of the assets or of a mod. */
#ifndef CONTENT_JSON_FILES_H
#define CONTENT_JSON_FILES_H

#include "content/json/fields.h"

typedef struct {
    const char *path;
    const cJSON *json; /* an object */
} JsonFile;

typedef struct {
    int count;
    JsonFile *files; /* in order of name */
} JsonFiles;

/* Parses every .json file in `folder`/`part`, which may be absent. All of the result is the
 * content's memory. */
bool json_files_read(Content *content, const ContentDesc *desc, const char *folder,
                     const char *part, JsonFiles *files, WrError *error);

/* `folder`/`name` in the content's memory, or NULL when that is short. */
char *content_join(Content *content, const char *folder, const char *name);

#endif
