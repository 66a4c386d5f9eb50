#include "replay/names.h"

#include <string.h>

const char *names_text(const Names *names, int number) {
    return number >= 1 && number <= names->count ? names->texts[number - 1] : NULL;
}

void names_stream(Names *names, WrStream *stream) {
    wr_stream_int(stream, &names->count, 0, MAX_NAMES);
    for (int i = 0; i < names->count; i++) wr_stream_text(stream, names->texts[i], NAME_SIZE);
}

bool name_index_open(NameIndex *index, Names *names) {
    *index = (NameIndex){names};
    if (!wr_table_reserve(&index->texts, MAX_NAMES, sizeof names->texts)) return false;
    for (int i = 0; i < names->count; i++) /* a file may list a name twice */
        if (!wr_table_find(&index->texts, names->texts[i], 0))
            wr_table_add(&index->texts, names->texts[i], 0, names->texts[i]);
    return true;
}

void name_index_close(NameIndex *index) {
    wr_table_free(&index->texts, NULL);
}

int name_index_number(NameIndex *index, const char *name) {
    if (!name) return 0;
    Names *names = index->names;
    char(*text)[NAME_SIZE] = wr_table_find(&index->texts, name, 0);
    if (!text && names->count < MAX_NAMES && strlen(name) < NAME_SIZE) {
        text = &names->texts[names->count++];
        memcpy(*text, name, strlen(name) + 1);
        wr_table_add(&index->texts, name, 0, text);
    }
    return text ? (int)(text - names->texts) + 1 : 0;
}
