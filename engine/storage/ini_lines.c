#include "storage/ini_lines.h"

#include "assets/text_file.h"

#include <string.h>

#define BLANKS " \t"
#define COMMENT_OR_END ";#\r\n"

/* Copies what lies between the blanks at either end, and returns where that ends. */
static const char *copy_trimmed(char out[WR_INI_TEXT], const char *start, const char *end) {
    while (start < end && strchr(BLANKS, *start)) start++;
    while (end > start && strchr(BLANKS, end[-1])) end--;
    size_t length = end - start < WR_INI_TEXT ? (size_t)(end - start) : WR_INI_TEXT - 1;
    memcpy(out, start, length);
    out[length] = '\0';
    return end;
}

/* The quote that ends a value, or NULL if it has none. A doubled one stands for itself. */
static const char *closing_quote(const char *value, const char *end) {
    if (*value != '"' && *value != '\'') return NULL;
    for (const char *at = value + 1; at < end; at++)
        if (*at == *value && *++at != *value) return at - 1;
    return NULL;
}

static void read_value(WrIniLine *line, const char *value, const char *end) {
    const char *quote = closing_quote(value, end);
    if (!quote) {
        line->value_end = copy_trimmed(line->value, value, value + strcspn(value, COMMENT_OR_END));
        return;
    }
    line->value_end = quote + 1;
    copy_trimmed(line->value, value + 1, quote);
    char *out = line->value;
    for (const char *in = line->value; *in; in += in[0] == *quote && in[1] ? 2 : 1) *out++ = *in;
    *out = '\0';
}

static WrIniKind parse(WrIniLine *line, const char *text, const char *end) {
    if (text == end || *text == ';' || *text == '#') return WR_INI_BLANK;
    if (*text == '[') {
        const char *bracket = text + strcspn(text, "]" COMMENT_OR_END);
        if (*bracket != ']') return WR_INI_BAD;
        copy_trimmed(line->section, text + 1, bracket);
        return WR_INI_SECTION;
    }
    const char *sign = text + strcspn(text, "=:" COMMENT_OR_END);
    if (sign == text || (*sign != '=' && *sign != ':')) return WR_INI_BAD;
    copy_trimmed(line->name, text, sign);
    read_value(line, sign + 1 + strspn(sign + 1, BLANKS), end);
    return line->value_end - text < WR_INI_TEXT ? WR_INI_PAIR : WR_INI_TOO_LONG;
}

bool wr_ini_next_line(WrIniLine *line) {
    if (!*line->next) return false;
    line->number++;
    line->start = line->next;
    const char *text = line->start + strspn(line->start, BLANKS);
    const char *end = text + strcspn(text, "\r\n");
    line->next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] ? 1 : 0);
    line->kind = parse(line, text, end);
    return true;
}

void wr_ini_quote(char *value, const char *text) {
    bool quoted = strpbrk(text, ";#'\"") != NULL;
    if (quoted) *value++ = '"';
    for (; *text; text++) {
        if (*text == '"') *value++ = '"';
        *value++ = *text == '\r' || *text == '\n' ? ' ' : *text;
    }
    if (quoted) *value++ = '"';
    *value = '\0';
}

/* Stray zero bytes would hide the rest, and spaces pasted from the web would spoil names. */
char *wr_ini_decode(const char *bytes, size_t size) {
    char *text = wr_text_decode(bytes, &size);
    if (!text) return NULL;
    size_t kept = 0;
    for (size_t at = 0; at < size; at++) {
        bool no_break_space = text[at] == '\xc2' && text[at + 1] == '\xa0';
        if (no_break_space) text[++at] = ' ';
        if (text[at]) text[kept++] = text[at];
    }
    text[kept] = '\0';
    return text;
}
