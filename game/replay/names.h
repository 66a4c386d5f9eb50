/* A replay's names. Frames refer to one by its number, and 0 stands for none. */
#ifndef REPLAY_NAMES_H
#define REPLAY_NAMES_H

#include <warren/stream.h>
#include <warren/table.h>

enum { MAX_NAMES = 512, NAME_SIZE = 64 };

/* Starts as all zero. */
typedef struct {
    int count;
    char texts[MAX_NAMES][NAME_SIZE];
} Names;

/* NULL for a number that no name has. */
const char *names_text(const Names *names, int number);

void names_stream(Names *names, WrStream *stream);

/* The way back from a name to its number, which a recording takes for every sprite in every tick.
 */
typedef struct {
    Names *names;
    WrTable texts;
} NameIndex;

/* False when memory is short. Either way it is to be closed. */
bool name_index_open(NameIndex *index, Names *names);
void name_index_close(NameIndex *index);

/* Adds the name if it is new, without allocating. 0 for NULL, and when there is no room for it. */
int name_index_number(NameIndex *index, const char *name);

#endif
