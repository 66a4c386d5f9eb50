/* Ticks gather in an open block, which is packed and sealed when it is full or the game is saved.
 * Sealed blocks never change, so the thread that writes them needs neither a copy nor a lock.
 *
 * Room for the longest recording is reserved at the start, so that a tick allocates nothing and
 * the blocks never move. The system supplies its pages only as they are written. */
#include "replay/replay_file.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <zstd.h>

enum {
    ZSTD_LEVEL = 3,
    ZSTD_WINDOW_BITS = 17,
    FULL_BLOCK = 128 * 1024,
    MAX_RECORDING = 32 * MEGABYTE,
    MAX_PACKED = ZSTD_COMPRESSBOUND(MAX_BLOCK_SIZE),
    MAX_SEALED = 2 * MAX_BLOCK_SIZE, /* a packed block with its head and hashes, and to spare */
    SMALL_BOARD = 101 * 101,         /* up to this many tiles, every block is a key */
};

struct Recorder {
    ReplayFileHeader header;
    bool stopped;

    WrStream blocks;        /* the sealed ones */
    ReplayInfo sealed_info; /* as of their end */

    BlockHead head; /* the open block */
    WrStream ticks;
    uint8_t hashes[BLOCK_FRAMES][HASH_SIZE];
    size_t until_key; /* bytes of ticks to go before a block may be a key again */

    Delta *delta;
    NameIndex names;
    ReplayFrame frame;
    ZSTD_CCtx *zstd;
    uint8_t *packed;
};

void recorder_free(Recorder *recorder) {
    if (!recorder) return;
    wr_stream_free(&recorder->blocks);
    wr_stream_free(&recorder->ticks);
    delta_free(recorder->delta);
    name_index_close(&recorder->names);
    ZSTD_freeCCtx(recorder->zstd);
    free(recorder->packed);
    free(recorder);
}

/* Streamed with a fixed window, zstd needs the same memory for a block of any size. */
static size_t pack(Recorder *recorder) {
    ZSTD_inBuffer ticks = {recorder->ticks.data, recorder->ticks.size, 0};
    ZSTD_outBuffer packed = {recorder->packed, MAX_PACKED, 0};
    bool done = !recorder->ticks.failed &&
                !ZSTD_isError(ZSTD_compressStream(recorder->zstd, &packed, &ticks)) &&
                ticks.pos == ticks.size && ZSTD_endStream(recorder->zstd, &packed) == 0;
    return done ? packed.pos : 0;
}

/* `recorded` is the size of the blocks to go on from. */
static Recorder *allocate(const ReplayFileHeader *header, size_t recorded) {
    Recorder *recorder = calloc(1, sizeof *recorder);
    if (!recorder) return NULL;
    recorder->header = *header;
    recorder->blocks =
        wr_stream_writer(recorded > MAX_RECORDING ? recorded : MAX_RECORDING + MAX_SEALED);
    recorder->ticks = wr_stream_writer(MAX_BLOCK_SIZE);
    recorder->packed = malloc(MAX_PACKED);
    recorder->delta = delta_new(&header->info.setup);
    recorder->zstd = ZSTD_createCCtx();
    if (recorder->zstd && recorder->delta && recorder->packed && !recorder->blocks.failed &&
        name_index_open(&recorder->names, &recorder->header.names)) {
        ZSTD_CCtx_setParameter(recorder->zstd, ZSTD_c_compressionLevel, ZSTD_LEVEL);
        ZSTD_CCtx_setParameter(recorder->zstd, ZSTD_c_windowLog, ZSTD_WINDOW_BITS);
        if (pack(recorder)) return recorder; /* which has zstd allocate now */
    }
    recorder_free(recorder);
    return NULL;
}

static bool append_block(Recorder *recorder) {
    BlockHead *head = &recorder->head;
    head->size = (int)recorder->ticks.size;
    head->packed_size = (int)pack(recorder);
    if (head->packed_size == 0) return false;
    block_head_stream(head, &recorder->blocks);
    assert(!recorder->blocks.failed); /* a block is sealed long before it outgrows its bounds */
    wr_stream_bytes(&recorder->blocks, recorder->hashes, (size_t)head->frames * HASH_SIZE);
    wr_stream_bytes(&recorder->blocks, recorder->packed, (size_t)head->packed_size);
    recorder->sealed_info = recorder->header.info;
    return true;
}

static void seal(Recorder *recorder) {
    if (recorder->head.frames == 0) return;
    if (!append_block(recorder) || recorder->blocks.size > MAX_RECORDING) {
        recorder->stopped = true;
        recorder->header.info = recorder->sealed_info;
    }
    size_t size = recorder->head.key ? 0 : recorder->ticks.size;
    recorder->until_key -= size < recorder->until_key ? size : recorder->until_key;
    recorder->head.frames = 0;
    recorder->ticks.size = 0;
}

/* A key costs a whole board. So in a large maze the next one waits until the ticks since the last
 * have cost as much, which bounds both the file and the work of a seek. */
static void open_block(Recorder *recorder, const Frame *frame) {
    int tiles = frame->width * frame->height;
    recorder->head = (BlockHead){.key = recorder->until_key == 0};
    if (!recorder->head.key) return;
    delta_forget(recorder->delta);
    recorder->until_key = tiles <= SMALL_BOARD ? 0 : (size_t)tiles;
}

void recorder_add(Recorder *recorder, Game *game, Commands commands) {
    if (recorder->stopped) return;
    const Frame *frame = game_frame(game);
    BlockHead *head = &recorder->head;
    assert(frame->tick == 0 || frame->tick == recorder->header.info.ticks + 1 ||
           game_outcome(game) != OUTCOME_PLAYING);
    if (head->frames == 0) open_block(recorder, frame);

    replay_frame_pack(&recorder->frame, frame, commands, &recorder->names);
    delta_write(recorder->delta, &recorder->frame, &recorder->ticks);
    uint64_t hash = game_hash(game);
    for (int i = 0; i < HASH_SIZE; i++)
        recorder->hashes[head->frames][i] = (uint8_t)(hash >> (8 * i));

    ReplayInfo *info = &recorder->header.info;
    info->ticks = game_ticks(game);
    info->outcome = game_outcome(game);
    info->depth = frame->values[VALUE_DEPTH];
    info->kills = frame->values[VALUE_KILLS];
    if (++head->frames == BLOCK_FRAMES || recorder->ticks.size >= FULL_BLOCK) seal(recorder);
}

Recorder *recorder_new(Game *game, const Content *content, uint64_t id) {
    const Setup *setup = game_setup(game);
    assert(game_ticks(game) == 0);
    Recorder *recorder = allocate(&(ReplayFileHeader){.info.setup = *setup}, 0);
    if (!recorder) return NULL;
    recorder->header.id = id;
    recorder->header.rules_version = game_rules(setup->kind)->version;
    recorder->header.rooms = replay_file_rooms(setup->kind, content);
    recorder_add(recorder, game, (Commands){0});
    seal(recorder);
    if (!recorder->stopped) return recorder;
    recorder_free(recorder);
    return NULL;
}

Recorder *recorder_resume(const Replay *replay, const Game *game, const Content *content) {
    const Setup *setup = game_setup(game);
    WrStream blocks = replay_blocks(replay);
    Recorder *recorder = allocate(replay_header(replay), blocks.size);
    if (!recorder) return NULL;
    ReplayFileHeader *header = &recorder->header;
    header->spliced |= header->version != GAME_FORMAT_VERSION ||
                       header->rules_version != game_rules(setup->kind)->version ||
                       header->rooms != replay_file_rooms(setup->kind, content);

    wr_stream_bytes(&recorder->blocks, blocks.data, blocks.size);
    recorder->sealed_info = header->info;
    recorder->stopped =
        header->info.ticks != game_ticks(game) || recorder->blocks.size > MAX_RECORDING;
    return recorder;
}

void recorder_set_marks(Recorder *recorder, int marks) {
    recorder->header.info.marks = recorder->sealed_info.marks = marks;
}

void recorder_lend(Recorder *recorder, Contents *contents) {
    seal(recorder);
    ReplayFileHeader *header = &recorder->header;
    header->info.date = (uint64_t)time(NULL);
    replay_file_header_stream(header, &contents->head);
    contents->tail = recorder->blocks.data;
    contents->tail_size = recorder->blocks.size;
}

const ReplayInfo *recorder_info(const Recorder *recorder) {
    return &recorder->header.info;
}
