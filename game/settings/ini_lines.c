/* inih does the parsing. It gets one line at a time, because given a file it reports only the first
 * bad line, and takes an indented line for more of the value above. */
#include "settings/ini_lines.h"

#include <SDL_stdinc.h>
#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char blanks[] = " \t";

static int take_pair(void *user, const char *section, const char *name, const char *value) {
    IniLine *line = user;
    if (line->kind == LINE_SECTION) snprintf(line->section, INI_TEXT, "%s", section);
    snprintf(line->name, INI_TEXT, "%s", name);
    snprintf(line->value, INI_TEXT, "%s", value ? value : "");
    return 1;
}

static size_t trimmed(const char *text, size_t length) {
    while (length > 0 && strchr(blanks, text[length - 1])) length--;
    return length;
}

/* Finds the value in the line, and drops its quotes or a comment that inih let through. */
static void settle_value(IniLine *line, const char *text) {
    char *value = line->value;
    text += strcspn(text, "=:") + 1;
    line->value_start = text + strspn(text, blanks);

    const char *quote = *value && strchr("\"'", *value) ? strchr(value + 1, *value) : NULL;
    size_t length = quote ? (size_t)(quote + 1 - value) : trimmed(value, strcspn(value, ";#"));
    line->value_end = line->value_start + (strncmp(line->value_start, value, length) ? 0 : length);
    if (quote) {
        size_t skipped = 1 + strspn(value + 1, blanks);
        length = trimmed(value + skipped, length - 1 - skipped);
        memmove(value, value + skipped, length);
    }
    value[length] = '\0';
}

static LineKind parse(IniLine *line, const char *text, size_t length) {
    if (length == 0 || strchr(";#", *text)) return LINE_BLANK;

    /* inih names a section only along with a pair, so a heading gets one. */
    line->kind = *text == '[' ? LINE_SECTION : LINE_PAIR;
    line->name[0] = '\0';
    char copy[INI_TEXT + sizeof "\nk="];
    size_t kept = length < INI_TEXT ? length : INI_TEXT - 1;
    snprintf(copy, sizeof copy, "%.*s%s", (int)kept, text,
             line->kind == LINE_SECTION ? "\nk=" : "");
    if (kept < length && !strpbrk(copy, ";#")) return LINE_TOO_LONG;
    if (ini_parse_string(copy, take_pair, line) != 0 || !line->name[0]) return LINE_BAD;
    if (line->kind == LINE_PAIR) settle_value(line, text);
    return line->kind;
}

bool ini_next_line(IniLine *line) {
    if (!*line->next) return false;
    line->number++;
    line->start = line->next;
    const char *text = line->start + strspn(line->start, blanks);
    const char *end = text + strcspn(text, "\r\n");
    line->next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] ? 1 : 0);
    line->kind = parse(line, text, trimmed(text, (size_t)(end - text)));
    return true;
}

/* Notepad's "Unicode" has a BOM; without one, the zero bytes give UTF-16 away. */
static const char *wide_encoding(const char *bytes, size_t size) {
    if (size < 2) return NULL;
    if (memcmp(bytes, "\xff\xfe", 2) == 0 || (bytes[0] && !bytes[1])) return "UTF-16LE";
    if (memcmp(bytes, "\xfe\xff", 2) == 0 || (!bytes[0] && bytes[1])) return "UTF-16BE";
    return NULL;
}

char *ini_decode(const char *bytes, size_t size) {
    static const char bom[] = "\xef\xbb\xbf";
    static const char no_break_space[] = "\xc2\xa0";
    const char *encoding = wide_encoding(bytes, size);
    size_t room = 2 * size + 1;
    char *text = calloc(room, 1);
    if (!text) return NULL;

    size_t length = size;
    if (encoding) {
        SDL_iconv_t converter = SDL_iconv_open("UTF-8", encoding);
        char *end = text;
        size_t left = room - 1;
        size -= size % 2;
        bool opened = (intptr_t)converter != -1;
        if (opened) SDL_iconv(converter, &bytes, &size, &end, &left);
        if (opened) SDL_iconv_close(converter);
        length = (size_t)(end - text);
    } else {
        memcpy(text, bytes, size);
    }
    if (encoding && size > 0) {
        free(text);
        return NULL;
    }

    /* Stray zero bytes would hide the rest, and spaces pasted from the web would spoil names. */
    size_t kept = 0;
    for (size_t at = strncmp(text, bom, 3) == 0 ? 3 : 0; at < length; at++) {
        if (strncmp(text + at, no_break_space, 2) == 0) text[++at] = ' ';
        if (text[at]) text[kept++] = text[at];
    }
    text[kept] = '\0';
    return text;
}
