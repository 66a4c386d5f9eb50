/* The file is the player's as much as the game's, so the game edits it and does not replace it. */
#include "settings/text.h"

#include "settings/bindings.h"
#include "settings/ini_lines.h"
#include "settings/keys.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <warren/name.h>

enum { MAX_WARNINGS = 20 };

typedef struct {
    Mailbox *mailbox;
    int count;
} Warnings;

static void warn(Warnings *warnings, int line, const WrError *cause) {
    if (++warnings->count <= MAX_WARNINGS)
        mailbox_post(warnings->mailbox, SETTINGS_NAME ", line %d: %s", line, cause->message);
}

/* `lines` gets the number of the line that sets each key. */
static bool apply(Settings *settings, const IniLine *line, int *lines, WrError *error) {
    if (line->kind == LINE_BAD) return wr_fail(error, "expected \"name = value\" or \"[section]\"");
    if (line->kind == LINE_TOO_LONG) return wr_fail(error, "the line is too long");
    if (line->kind != LINE_PAIR) return true;

    int index = key_find(line->section, line->name);
    if (index == NO_KEY && key_find("keyboard", line->name) != NO_KEY)
        return wr_fail(error, "%s belongs under [keyboard] or [gamepad]", line->name);
    if (index == NO_KEY) return wr_fail(error, "no setting is called \"%s\"", line->name);
    Key key = key_at(index);
    if (!key_read(&key, line->value, settings, error)) return false;
    lines[index] = line->number;
    return true;
}

static bool is_default(const Settings *settings, Action action, WrDevice device) {
    return strcmp(settings->bindings[device][action - WR_FIRST_ACTION].text,
                  action_info(action)->defaults[device]) == 0;
}

/* Both actions stay bound: the player may have meant it. The warning goes to the one that was
 * changed, or to the later if both were. */
static void warn_of_conflicts(Settings settings, const int *lines, Warnings *warnings) {
    settings.swap_hands = false;
    for (int index = PLAIN_KEYS; index < KEY_COUNT; index++) {
        Key key = key_at(index);
        Action action = WR_FIRST_ACTION + (index - PLAIN_KEYS) % GAME_ACTIONS;
        if (is_default(&settings, action, key.device)) continue;
        Inputs inputs = bindings_get(&settings, action, key.device);
        for (int i = 0; i < inputs.count; i++) {
            Action rival = bindings_rival(&settings, action, key.device, inputs.names[i]);
            if (rival == ACTION_END ||
                (rival > action && !is_default(&settings, rival, key.device)))
                continue;
            WrError cause;
            wr_fail(&cause, "%s is bound to both %s and %s", inputs.names[i], key.name,
                    action_info(rival)->key);
            warn(warnings, lines[index], &cause);
        }
    }
}

void settings_parse(Settings *settings, const char *text, Mailbox *mailbox) {
    Warnings warnings = {mailbox};
    int lines[KEY_COUNT] = {0};
    for (IniLine line = {.next = text}; ini_next_line(&line);) {
        WrError cause;
        if (!apply(settings, &line, lines, &cause)) warn(&warnings, line.number, &cause);
    }
    warn_of_conflicts(*settings, lines, &warnings);
    if (warnings.count > MAX_WARNINGS)
        mailbox_post(mailbox, SETTINGS_NAME " has %d more bad lines",
                     warnings.count - MAX_WARNINGS);
}

static void copy(WrStream *writer, const char *start, const char *end) {
    wr_stream_bytes(writer, (void *)start, (size_t)(end - start));
}

WR_PRINTF(2, 3) static void print(WrStream *writer, const char *format, ...) {
    char text[2 * INI_TEXT];
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    copy(writer, text, text + strlen(text));
}

WrStream settings_print(const Settings *settings) {
    enum { COMMENT_COLUMN = 22 };
    static const char *const binding_help[DEVICES] = {
        "; Up to four keys each, named by their place on a US keyboard: W, Left Shift, Keypad 8\n",
        "; Up to four inputs each: a (the south button), dpup, leftshoulder, -lefty, "
        "+righttrigger\n",
    };
    WrStream writer = wr_stream_writer(0);
    print(&writer, "; Warren's settings. Edit them here or in the game; your comments are kept.\n");
    for (int index = 0; index < KEY_COUNT; index++) {
        Key key = key_at(index);
        if (index == 0 || strcmp(key.section, key_at(index - 1).section) != 0)
            print(&writer, "\n[%s]\n%s", key.section, key.help ? "" : binding_help[key.device]);
        KeyText value = key_text(&key, settings);
        if (key.help)
            print(&writer, "%s = %-*s ; %s\n", key.name, COMMENT_COLUMN - (int)strlen(key.name),
                  value.text, key.help);
        else
            print(&writer, "%s = %s\n", key.name, value.text);
    }
    return writer;
}

typedef struct {
    WrStream writer;
    const Settings *settings;
    const char *newline;     /* the kind that the file uses */
    bool changed[KEY_COUNT]; /* to be written */
    bool missing[KEY_COUNT]; /* and on no line so far */
} Rewrite;

static void end_line(Rewrite *rewrite) {
    const WrStream *writer = &rewrite->writer;
    if (writer->size > 0 && !strchr("\r\n", writer->data[writer->size - 1]))
        print(&rewrite->writer, "%s", rewrite->newline);
}

static void add_missing(Rewrite *rewrite, const char *section) {
    for (int index = 0; index < KEY_COUNT; index++) {
        Key key = key_at(index);
        if (!rewrite->missing[index] || !wr_name_matches(key.section, section)) continue;
        end_line(rewrite);
        print(&rewrite->writer, "%s = %s%s", key.name, key_text(&key, rewrite->settings).text,
              rewrite->newline);
        rewrite->missing[index] = false;
    }
}

static int key_on(const IniLine *line) {
    return line->kind == LINE_PAIR ? key_find(line->section, line->name) : NO_KEY;
}

static void rewrite_line(Rewrite *rewrite, const IniLine *line) {
    WrStream *writer = &rewrite->writer;
    int index = key_on(line);
    if (index == NO_KEY || !rewrite->changed[index]) {
        copy(writer, line->start, line->next);
        if (line->kind == LINE_SECTION) add_missing(rewrite, line->section);
        return;
    }

    /* Of what followed the old value, only a comment is kept. */
    Key key = key_at(index);
    const char *rest = line->value_end + strspn(line->value_end, " \t");
    bool comment = *rest == ';' || *rest == '#';
    print(writer, "%s = %s%s", key.name, key_text(&key, rewrite->settings).text,
          comment && rest == line->value_end ? " " : "");
    copy(writer, comment ? line->value_end : rest + strcspn(rest, "\r\n"), line->next);
}

WrStream settings_rewrite(const char *text, const Settings *before, const Settings *after) {
    Rewrite rewrite = {wr_stream_writer(0), after, strstr(text, "\r\n") ? "\r\n" : "\n"};
    for (int index = 0; index < KEY_COUNT; index++) {
        Key key = key_at(index);
        rewrite.changed[index] =
            strcmp(key_text(&key, before).text, key_text(&key, after).text) != 0;
        rewrite.missing[index] = rewrite.changed[index];
    }
    for (IniLine line = {.next = text}; ini_next_line(&line);)
        if (key_on(&line) != NO_KEY) rewrite.missing[key_on(&line)] = false;
    for (IniLine line = {.next = text}; ini_next_line(&line);) rewrite_line(&rewrite, &line);

    for (int index = 0; index < KEY_COUNT; index++) {
        if (!rewrite.missing[index]) continue;
        end_line(&rewrite);
        print(&rewrite.writer, "%s[%s]%s", rewrite.newline, key_at(index).section, rewrite.newline);
        add_missing(&rewrite, key_at(index).section);
    }
    return rewrite.writer;
}
