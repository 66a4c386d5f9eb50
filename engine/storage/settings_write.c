/* The file is the player's as much as the game's, so the game edits it and does not replace it. */
#include "storage/settings.h"

#include "storage/ini_lines.h"

#include <string.h>
#include <warren/name.h>

typedef struct {
    WrStream out;
    const WrSettings *settings;
    const char *newline; /* the kind that the file uses */
} Writer;

static void copy(Writer *writer, const char *start, const char *end) {
    wr_stream_bytes(&writer->out, (void *)start, (size_t)(end - start));
}

static void put(Writer *writer, const char *text) {
    copy(writer, text, text + strlen(text));
}

static void put_pair(Writer *writer, int index, const WrEdit *edit) {
    char value[2 * sizeof edit->value + 3];
    wr_ini_quote(value, edit->value.text);
    put(writer, writer->settings->keys[index].setting.name);
    put(writer, *value ? " = " : " =");
    put(writer, value);
}

static void put_heading(Writer *writer, const char *section) {
    put(writer, writer->newline);
    put(writer, "[");
    put(writer, section);
    put(writer, "]");
    put(writer, writer->newline);
}

WrStream wr_settings_print(const WrSettings *settings, const WrEdit *edits) {
    enum { COMMENT_COLUMN = 25 };
    static const char *const binding_help[WR_STORED_DEVICES] = {
        "; Up to four keys each, named by their place on a US keyboard: W, Left Shift, Keypad 8\n",
        "; Up to four inputs each: a (the south button), dpup, -lefty, +righttrigger\n",
        "; The keys of a second player at the same keyboard\n",
    };
    Writer writer = {wr_stream_writer(0), settings, "\n"};
    put(&writer, "; Edit these settings here or in the game; your comments are kept.\n");
    for (int i = 0; i < settings->key_count; i++) {
        const WrKey *key = &settings->keys[i];
        if (i == 0 || strcmp(key->setting.section, key[-1].setting.section) != 0) {
            put_heading(&writer, key->setting.section);
            if (key->action_row != WR_NO_ROW) put(&writer, binding_help[key->device]);
        }
        size_t start = writer.out.size;
        put_pair(&writer, i, &edits[i]);
        WrValueText expected = wr_key_expects(key);
        if (expected.text[0]) {
            for (size_t at = writer.out.size - start; at < COMMENT_COLUMN; at++) put(&writer, " ");
            put(&writer, " ; ");
            put(&writer, expected.text);
        }
        put(&writer, "\n");
    }
    return writer.out;
}

static void end_line(Writer *writer) {
    const WrStream *out = &writer->out;
    if (out->size > 0 && !strchr("\r\n", out->data[out->size - 1])) put(writer, writer->newline);
}

static bool is_missing(const WrEdit *edit) {
    return edit->changed && !edit->placed;
}

static void add_missing(Writer *writer, WrEdit *edits, const char *section) {
    for (int i = 0; i < writer->settings->key_count; i++) {
        if (!is_missing(&edits[i]) ||
            !wr_name_matches(section, writer->settings->keys[i].setting.section))
            continue;
        end_line(writer);
        put_pair(writer, i, &edits[i]);
        put(writer, writer->newline);
        edits[i].placed = true;
    }
}

static int key_on(const WrSettings *settings, const WrIniLine *line) {
    if (line->kind != WR_INI_PAIR) return WR_NO_ROW;
    return wr_settings_find(settings, line->section, line->name);
}

static void rewrite_line(Writer *writer, WrEdit *edits, const WrIniLine *line) {
    int index = key_on(writer->settings, line);
    if (index == WR_NO_ROW || !edits[index].changed) {
        copy(writer, line->start, line->next);
        if (line->kind == WR_INI_SECTION) add_missing(writer, edits, line->section);
        return;
    }

    /* Of what followed the old value, only a comment is kept. */
    const char *rest = line->value_end + strspn(line->value_end, " \t");
    bool comment = *rest == ';' || *rest == '#';
    put_pair(writer, index, &edits[index]);
    if (comment && rest == line->value_end) put(writer, " ");
    copy(writer, comment ? line->value_end : rest + strcspn(rest, "\r\n"), line->next);
}

WrStream wr_settings_rewrite(const WrSettings *settings, WrEdit *edits, const char *text) {
    Writer writer = {wr_stream_writer(0), settings, strstr(text, "\r\n") ? "\r\n" : "\n"};
    for (WrIniLine line = {.next = text}; wr_ini_next_line(&line);)
        if (key_on(settings, &line) != WR_NO_ROW) edits[key_on(settings, &line)].placed = true;
    for (WrIniLine line = {.next = text}; wr_ini_next_line(&line);)
        rewrite_line(&writer, edits, &line);

    for (int i = 0; i < settings->key_count; i++) {
        if (!is_missing(&edits[i])) continue;
        end_line(&writer);
        put_heading(&writer, settings->keys[i].setting.section);
        add_missing(&writer, edits, settings->keys[i].setting.section);
    }
    return writer.out;
}
