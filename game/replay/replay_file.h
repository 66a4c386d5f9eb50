/* A replay's payload: a header, then blocks of up to ten seconds each. Private to this
 * folder; see replay.h. */
#ifndef REPLAY_REPLAY_FILE_H
#define REPLAY_REPLAY_FILE_H

#include "replay/delta.h"
#include "replay/replay.h"

enum {
    BLOCK_FRAMES = 600,
    MAX_BLOCK_SIZE = 2 * MEGABYTE, /* unpacked; the largest board is under 3/4 of this */
    HASH_SIZE = 8,
};

typedef struct {
    uint32_t version; /* of the format that it was read in */
    ReplayInfo info;
    uint64_t id;       /* of the game, which its saves share */
    int rules_version; /* that it began with */
    uint64_t rooms;    /* the content_hash that it began with; 0 for a maze */
    bool spliced;      /* it was continued with other rules or rooms */
    Names names;
} ReplayFileHeader;

void replay_file_header_stream(ReplayFileHeader *header, WrStream *stream);

/* What a header holds in `rooms`. */
uint64_t replay_file_rooms(GameKind kind, const Content *content);

/* The state hash of each frame follows, apart from the ticks because hashes do not pack. Then come
 * the ticks, through zstd. */
typedef struct {
    int frames;
    bool key; /* its first tick stands alone, so that seeking can start here */
    int size, packed_size;
} BlockHead;

void block_head_stream(BlockHead *head, WrStream *stream);

const ReplayFileHeader *replay_header(const Replay *replay);

/* All the blocks, as they are stored. */
WrStream replay_blocks(const Replay *replay);

/* The same as replay_frame, but as it was stored. */
const ReplayFrame *replay_packed_frame(Replay *replay, int tick, WrError *error);

#endif
