/* The fields of a replay's headers, for the recorder and the reader alike. */
#include "replay/replay_file.h"

#include <limits.h>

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
    names_stream(&header->names, stream);
}

uint64_t replay_file_rooms(GameKind kind, const LayoutSet *layouts) {
    return kind == GAME_DUNGEON && layouts ? layout_set_hash(layouts) : 0;
}

void block_head_stream(BlockHead *head, WrStream *stream) {
    wr_stream_int(stream, &head->frames, 1, BLOCK_FRAMES);
    wr_stream_bool(stream, &head->key);
    wr_stream_int(stream, &head->size, 1, MAX_BLOCK_SIZE);
    wr_stream_int(stream, &head->packed_size, 1, 2 * MAX_BLOCK_SIZE);
}
