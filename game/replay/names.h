/* A replay's table of strings. Frames refer to a name by its number, and 0 stands for none. */
#ifndef REPLAY_NAMES_H
#define REPLAY_NAMES_H

#include <warren/stream.h>

enum { MAX_NAMES = 512, NAME_SIZE = 64, NAME_SLOTS = 2 * MAX_NAMES };

/* Starts as all zero. */
typedef struct {
    int count;
    char texts[MAX_NAMES][NAME_SIZE];
    uint16_t slots[NAME_SLOTS]; /* a hash table of numbers */
} Names;

/* Adds the name if it is new. 0 for NULL, and for one that there is no room for. */
int names_number(Names *names, const char *name);

/* NULL for a number that no name has. */
const char *names_text(const Names *names, int number);

void names_stream(Names *names, WrStream *stream);

#endif
