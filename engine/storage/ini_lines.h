/* An INI file, line by line, so that each line can be warned about or kept as it is. */
#ifndef WARREN_STORAGE_INI_LINES_H
#define WARREN_STORAGE_INI_LINES_H

#include <warren/base.h>

enum { WR_INI_TEXT = 1024 }; /* a line is shorter than this, up to its comment */

typedef enum { WR_INI_BLANK, WR_INI_SECTION, WR_INI_PAIR, WR_INI_BAD, WR_INI_TOO_LONG } WrIniKind;

/* Zero it and set `next` to the text. */
typedef struct {
    const char *next;

    int number;
    const char *start; /* of the line, which goes up to `next` and includes its ending */
    WrIniKind kind;
    char section[WR_INI_TEXT]; /* the one it is in */
    char name[WR_INI_TEXT], value[WR_INI_TEXT];
    const char *value_end; /* within the line: after any quotes, and before any comment */
} WrIniLine;

/* Moves on a line; false at the end of the text. */
bool wr_ini_next_line(WrIniLine *line);

/* Writes text as the value that reads back as that text, in quotes if need be. `value` has room
 * for twice the text and three bytes more. */
void wr_ini_quote(char *value, const char *text);

/* A file's bytes as UTF-8 without a BOM. For free(); NULL when memory is short. */
char *wr_ini_decode(const char *bytes, size_t size);

#endif
