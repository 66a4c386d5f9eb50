/* Reads a replay. The packed blocks stay in memory, and one at a time is unpacked. */
#include "replay/replay_file.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

enum {
    NO_TICK = -1,

    /* Far beyond what is ever recorded between two keys, so that no file can make a seek hang. */
    MAX_SEEK_SIZE = 8 * MEGABYTE,
};

typedef struct {
    BlockHead head;
    int first_tick;
    int key; /* the block from which this one can be reached */
    const uint8_t *hashes, *packed;
} Block;

struct Replay {
    ReplayFileHeader header;
    uint8_t *bytes; /* of all the blocks */
    size_t size;
    Block *blocks;
    int block_count;

    int tick, block; /* that were read last */
    uint8_t *unpacked;
    WrStream ticks; /* a reader of `unpacked` */
    Delta *delta;
    Frame frame;
};

void replay_close(Replay *replay) {
    if (!replay) return;
    delta_free(replay->delta);
    free(replay->unpacked);
    free(replay->blocks);
    free(replay->bytes);
    free(replay);
}

/* Passes over bytes, and returns where they are. */
static const uint8_t *skip(WrStream *reader, size_t size) {
    const uint8_t *start = reader->data + reader->position;
    if (size > reader->size - reader->position)
        reader->failed = true;
    else
        reader->position += size;
    return start;
}

/* Counts the blocks, and lists them too unless `blocks` is NULL. 0 if they are not the replay's. */
static int index_blocks(const Replay *replay, Block *blocks) {
    WrStream reader = replay_blocks(replay);
    Block block = {.key = -1};
    int count = 0;
    int seek_size = 0;
    for (; reader.position < reader.size; count++) {
        block_head_stream(&block.head, &reader);
        block.hashes = skip(&reader, (size_t)block.head.frames * HASH_SIZE);
        block.packed = skip(&reader, block.head.packed_size);
        if (block.head.key) block.key = count;
        seek_size = (block.head.key ? 0 : seek_size) + block.head.size;
        if (reader.failed || block.key < 0 || seek_size > MAX_SEEK_SIZE ||
            block.first_tick > replay->header.info.ticks)
            return 0;
        if (blocks) blocks[count] = block;
        block.first_tick += block.head.frames;
    }
    return block.first_tick == replay->header.info.ticks + 1 ? count : 0;
}

static bool fill(Replay *replay, WrStream *payload, WrError *error) {
    replay_file_header_stream(&replay->header, payload);
    replay->size = payload->size - payload->position;
    if (payload->failed || replay->size == 0) return wr_fail(error, "its header makes no sense");
    replay->bytes = malloc(replay->size);
    if (!replay->bytes) return wr_fail(error, "there is not enough memory");
    wr_stream_bytes(payload, replay->bytes, replay->size);

    replay->block_count = index_blocks(replay, NULL);
    if (replay->block_count == 0) return wr_fail(error, "its blocks make no sense");
    replay->blocks = calloc(replay->block_count, sizeof *replay->blocks);
    replay->unpacked = malloc(MAX_BLOCK_SIZE);
    replay->delta = delta_new(&replay->header.info.setup);
    if (!replay->blocks || !replay->unpacked || !replay->delta)
        return wr_fail(error, "there is not enough memory");
    index_blocks(replay, replay->blocks);
    replay->tick = NO_TICK;
    return true;
}

Replay *replay_parse(WrStream *payload, WrError *error) {
    Replay *replay = calloc(1, sizeof *replay);
    if (!replay) wr_fail(error, "there is not enough memory");
    if (replay && fill(replay, payload, error)) return replay;
    replay_close(replay);
    return NULL;
}

typedef struct {
    Replay *replay;
    WrError why;
} Opening;

static void parse_file(WrStream *payload, void *data) {
    Opening *opening = data;
    opening->replay = replay_parse(payload, &opening->why);
    payload->failed = false; /* `why` says more */
}

Replay *replay_open(const char *path, WrError *error) {
    WrSaveFile file = replay_file(path);
    file.stream = parse_file;
    Opening opening = {0};
    if (wr_save_file_read(&file, &opening, error) && !opening.replay)
        wr_fail(error, "%s cannot be played: %s", path, opening.why.message);
    return opening.replay;
}

bool replay_parse_info(WrStream *payload, ReplayInfo *info, uint64_t *id) {
    ReplayFileHeader header;
    replay_file_header_stream(&header, payload);
    *info = header.info;
    *id = header.id;
    return !payload->failed;
}

const ReplayFileHeader *replay_header(const Replay *replay) {
    return &replay->header;
}

const ReplayInfo *replay_info(const Replay *replay) {
    return &replay->header.info;
}

WrStream replay_blocks(const Replay *replay) {
    return wr_stream_reader(replay->bytes, replay->size);
}

static const Block *block_of(const Replay *replay, int tick) {
    int low = 0;
    for (int high = replay->block_count - 1; low < high;) {
        int middle = (low + high + 1) / 2;
        if (replay->blocks[middle].first_tick <= tick)
            low = middle;
        else
            high = middle - 1;
    }
    return &replay->blocks[low];
}

/* Leaves the replay just before the block's first tick. */
static void enter_block(Replay *replay, int index) {
    assert(index < replay->block_count);
    const Block *block = &replay->blocks[index];
    size_t size =
        ZSTD_decompress(replay->unpacked, block->head.size, block->packed, block->head.packed_size);
    replay->ticks = wr_stream_reader(replay->unpacked, size == (size_t)block->head.size ? size : 0);
    replay->block = index;
    replay->tick = block->first_tick - 1;
    if (block->head.key) delta_forget(replay->delta);
}

const ReplayFrame *replay_packed_frame(Replay *replay, int tick, WrError *error) {
    tick = wr_clamp(tick, 0, replay->header.info.ticks);
    int key = block_of(replay, tick)->key;
    if (replay->tick > tick || replay->tick < replay->blocks[key].first_tick)
        enter_block(replay, key);

    while (replay->tick < tick) {
        const Block *block = &replay->blocks[replay->block];
        if (replay->tick + 1 == block->first_tick + block->head.frames)
            enter_block(replay, replay->block + 1);
        delta_read(replay->delta, &replay->ticks);
        replay->tick++;
        if (replay->ticks.failed) {
            wr_fail(error, "The replay is damaged at tick %d", replay->tick);
            replay->tick = NO_TICK;
            return NULL;
        }
    }
    return &replay->delta->last;
}

const Frame *replay_frame(Replay *replay, int tick, WrError *error) {
    const ReplayFrame *packed = replay_packed_frame(replay, tick, error);
    if (!packed) return NULL;
    replay_frame_unpack(packed, &replay->header.names, replay->header.info.setup.kind,
                        &replay->frame);
    replay->frame.tick = replay->tick;
    return &replay->frame;
}

uint64_t replay_hash(const Replay *replay) {
    if (replay->tick == NO_TICK) return 0;
    const Block *block = &replay->blocks[replay->block];
    const uint8_t *bytes = block->hashes + (size_t)(replay->tick - block->first_tick) * HASH_SIZE;
    uint64_t hash = 0;
    for (int i = 0; i < HASH_SIZE; i++) hash |= (uint64_t)bytes[i] << (8 * i);
    return hash;
}
