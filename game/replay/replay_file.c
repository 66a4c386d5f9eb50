/* The fields of a replay's headers, for the recorder and the reader alike. */
#include "replay/replay_file.h"

#include "content/content.h"
#include <limits.h>

WrSaveFile replay_file(const char *name) {
    return (WrSaveFile){
        .name = name,
        .version = GAME_FORMAT_VERSION,
        .magic = "WARRENRP",
        .noun = "Warren replay",
        .limit = GAME_FILE_LIMIT,
        .no_backup = true,
    };
}

void contents_stream(WrStream *writer, void *contents) {
    const Contents *parts = contents;
    wr_stream_bytes(writer, parts->head.data, parts->head.size);
    wr_stream_bytes(writer, (void *)parts->tail, parts->tail_size);
    if (parts->head.failed) writer->failed = true;
}

const char *marks_title(int marks) {
    static const char *const titles[ALL_MARKS + 1] = {
        "",       "Practice",         "Slowed",         "Practice, slowed",
        "Modded", "Practice, modded", "Slowed, modded", "Practice, slowed, modded"};
    return titles[marks & ALL_MARKS];
}

void replay_file_header_stream(ReplayFileHeader *header, WrStream *stream) {
    ReplayInfo *info = &header->info;
    if (wr_stream_reading(stream)) header->version = stream->version;
    setup_stream(&info->setup, stream);
    wr_stream_int(stream, &info->ticks, 0, INT_MAX / 2);
    info->outcome = wr_stream_value(stream, info->outcome, OUTCOME_PLAYING, OUTCOME_LOST);
    wr_stream_int(stream, &info->depth, 0, LAST_DEPTH);
    wr_stream_int(stream, &info->kills, 0, INT_MAX);
    wr_stream_u64(stream, &info->date);
    wr_stream_u64(stream, &header->id);
    wr_stream_int(stream, &header->rules_version, 0, INT_MAX);
    wr_stream_u64(stream, &header->rooms);
    wr_stream_bool(stream, &header->spliced);
    if (wr_stream_since(stream, 2))
        wr_stream_int(stream, &info->marks, 0, ALL_MARKS);
    else
        info->marks = info->setup.depth > 1 ? MARK_PRACTICE : 0;
    names_stream(&header->names, stream);
}

uint64_t replay_file_rooms(GameKind kind, const Content *content) {
    return kind == GAME_DUNGEON && content ? content_hash(content) : 0;
}

void block_head_stream(BlockHead *head, WrStream *stream) {
    wr_stream_int(stream, &head->frames, 1, BLOCK_FRAMES);
    wr_stream_bool(stream, &head->key);
    wr_stream_int(stream, &head->size, 1, MAX_BLOCK_SIZE);
    wr_stream_int(stream, &head->packed_size, 1, 2 * MAX_BLOCK_SIZE);
}
