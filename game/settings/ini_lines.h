/* An INI file, line by line, so that each line can be warned about or kept as it is. */
#ifndef SETTINGS_INI_LINES_H
#define SETTINGS_INI_LINES_H

#include <warren/base.h>

enum { INI_TEXT = 192 }; /* inih takes lines of a little more than this */

typedef enum { LINE_BLANK, LINE_SECTION, LINE_PAIR, LINE_BAD, LINE_TOO_LONG } LineKind;

/* Zero it and set `next` to the text. */
typedef struct {
    const char *next;

    int number;
    const char *start; /* of the line, which goes up to `next` and includes its ending */
    LineKind kind;
    char section[INI_TEXT]; /* the one it is in */
    char name[INI_TEXT], value[INI_TEXT];
    const char *value_start, *value_end; /* within the line, with any quotes but no comment */
} IniLine;

/* Moves on a line; false at the end of the text. */
bool ini_next_line(IniLine *line);

/* A file's bytes as UTF-8 without a BOM, from that or from UTF-16. For free(); NULL on failure. */
char *ini_decode(const char *bytes, size_t size);

#endif
