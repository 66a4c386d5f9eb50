#include "sim/dungeon/save/archive.h"

#include <stdio.h>
#include <string.h>

void archive_require(Archive *archive, bool condition) {
    if (!condition) archive->stream->failed = true;
}

void archive_int(Archive *archive, int *value, int low, int high) {
    wr_stream_int(archive->stream, value, low, high);
}

void archive_bool(Archive *archive, bool *value) {
    wr_stream_bool(archive->stream, value);
}

void archive_ticks(Archive *archive, int *ticks) {
    archive_int(archive, ticks, 0, MOST_TICKS);
}

void archive_seat(Archive *archive, int *seat) {
    archive_int(archive, seat, 0, MOST_PLAYERS - 1);
    if (archive->run->players[*seat].character) return;
    archive_require(archive, false);
    *seat = 0;
}

void archive_effects(Archive *archive, int *effects) {
    archive_int(archive, effects, 0, EFFECT_ALL);
}

void archive_vec(Archive *archive, WrVec *vec, WrFix most) {
    vec->x = wr_stream_value(archive->stream, vec->x, -most, most);
    vec->y = wr_stream_value(archive->stream, vec->y, -most, most);
}

void archive_position(Archive *archive, WrVec *at, int room) {
    const Layout *layout = &archive->run->rooms[room].layout;
    at->x = wr_stream_value(archive->stream, at->x, 0, layout->width * WR_FIX_ONE - 1);
    at->y = wr_stream_value(archive->stream, at->y, 0, layout->height * WR_FIX_ONE - 1);
}

SavedName archive_name(Archive *archive, const char *name) {
    SavedName saved = {""};
    if (name && !archive->reading) strncat(saved.text, name, sizeof saved.text - 1);
    wr_stream_text(archive->stream, saved.text, sizeof saved.text);
    return saved;
}

const void *archive_optional(Archive *archive, const void *entry, EntryKind first, EntryKind last) {
    SavedName name = archive_name(archive, entry ? ((const Blurb *)entry)->name : NULL);
    if (!archive->reading) return entry;
    entry = NULL;
    for (EntryKind kind = first; kind <= last && !entry; kind++)
        entry = content_find(archive->run->content, kind, name.text);
    if (entry || !name.text[0] || archive->stream->failed) return entry;
    int room = (int)sizeof archive->run->lacking;
    snprintf(archive->run->lacking, room, "%.*s", room - 1, name.text);
    archive_require(archive, false);
    return NULL;
}

const void *archive_entry(Archive *archive, const void *entry, EntryKind first, EntryKind last) {
    const Content *content = archive->run->content;
    entry = archive_optional(archive, entry, first, last);
    archive_require(archive, entry);
    return entry || content_count(content, first) == 0 ? entry : content_at(content, first, 0);
}
