/* Ticks gather in an open block, which is packed and sealed when it is full or the game is saved.
 * Sealed blocks never change, so the thread that writes them needs neither a copy nor a lock. */
#include "store/recorder.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <zstd.h>

enum {
    ZSTD_LEVEL = 3,
    FULL_BLOCK = 128 * 1024,
    MAX_TAPE = 32 * MEGABYTE,
    SMALL_BOARD = 101 * 101, /* up to this many tiles, every block is a key */
};

struct Recorder {
    TapeHeader header;
    bool stopped;

    Piece *first, *last; /* the sealed blocks */
    int piece_count;
    size_t tape_size;
    ReplayInfo sealed_info; /* as of their end */

    BlockHead head; /* the open block */
    WrStream ticks;
    uint8_t hashes[BLOCK_FRAMES][HASH_SIZE];
    size_t until_key; /* bytes of ticks to go before a block may be a key again */

    Delta *delta;
    Still still;
    ZSTD_CCtx *zstd;
};

void recorder_free(Recorder *recorder) {
    if (!recorder) return;
    while (recorder->first) {
        Piece *piece = recorder->first;
        recorder->first = piece->next;
        free(piece);
    }
    wr_stream_free(&recorder->ticks);
    delta_free(recorder->delta);
    ZSTD_freeCCtx(recorder->zstd);
    free(recorder);
}

static Recorder *allocate(const Setup *setup) {
    Recorder *recorder = calloc(1, sizeof *recorder);
    if (!recorder) return NULL;
    recorder->ticks = wr_stream_writer((size_t)2 * FULL_BLOCK);
    recorder->delta = delta_new(setup);
    recorder->zstd = ZSTD_createCCtx();
    if (recorder->delta && recorder->zstd) return recorder;
    recorder_free(recorder);
    return NULL;
}

static bool append(Recorder *recorder, const WrStream *bytes) {
    Piece *piece = bytes->failed ? NULL : malloc(sizeof *piece + bytes->size);
    if (!piece) return false;
    piece->next = NULL;
    piece->size = bytes->size;
    memcpy(piece->bytes, bytes->data, bytes->size);
    *(recorder->last ? &recorder->last->next : &recorder->first) = piece;
    recorder->last = piece;
    recorder->piece_count++;
    recorder->tape_size += piece->size;
    recorder->sealed_info = recorder->header.info;
    return true;
}

static bool pack(Recorder *recorder) {
    const WrStream *ticks = &recorder->ticks;
    size_t room = ZSTD_compressBound(ticks->size);
    uint8_t *packed = ticks->failed ? NULL : malloc(room);
    if (!packed) return false;
    size_t size =
        ZSTD_compressCCtx(recorder->zstd, packed, room, ticks->data, ticks->size, ZSTD_LEVEL);
    bool done = !ZSTD_isError(size);
    if (done) {
        BlockHead *head = &recorder->head;
        head->size = (int)ticks->size;
        head->packed_size = (int)size;
        WrStream block = wr_stream_writer(sizeof *head + sizeof recorder->hashes + size);
        block_head_stream(head, &block);
        wr_stream_bytes(&block, recorder->hashes, (size_t)head->frames * HASH_SIZE);
        wr_stream_bytes(&block, packed, size);
        done = append(recorder, &block);
        wr_stream_free(&block);
    }
    free(packed);
    return done;
}

static void seal(Recorder *recorder) {
    if (recorder->head.frames == 0) return;
    if (!pack(recorder) || recorder->tape_size > MAX_TAPE) {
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

void recorder_add(Recorder *recorder, Game *game, Command command) {
    if (recorder->stopped) return;
    const Frame *frame = game_frame(game);
    BlockHead *head = &recorder->head;
    if (head->frames == 0) open_block(recorder, frame);

    still_take(&recorder->still, frame, command, &recorder->header.names);
    delta_write(recorder->delta, &recorder->still, &recorder->ticks);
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

Recorder *recorder_new(Game *game, const LayoutSet *layouts, uint64_t id) {
    const Setup *setup = game_setup(game);
    Recorder *recorder = allocate(setup);
    if (!recorder) return NULL;
    recorder->header.info.setup = *setup;
    recorder->header.id = id;
    recorder->header.rules_version = game_rules(setup->kind)->version;
    recorder->header.rooms = tape_rooms(setup->kind, layouts);
    recorder_add(recorder, game, (Command){0});
    seal(recorder);
    if (!recorder->stopped) return recorder;
    recorder_free(recorder);
    return NULL;
}

Recorder *recorder_resume(const Replay *replay, const Game *game, const LayoutSet *layouts) {
    const Setup *setup = game_setup(game);
    Recorder *recorder = allocate(setup);
    if (!recorder) return NULL;
    TapeHeader *header = &recorder->header;
    *header = *replay_header(replay);
    header->spliced |= header->rules_version != game_rules(setup->kind)->version ||
                       header->rooms != tape_rooms(setup->kind, layouts);

    WrStream blocks = replay_blocks(replay);
    if (!append(recorder, &blocks)) {
        recorder_free(recorder);
        return NULL;
    }
    recorder->stopped = header->info.ticks != game_ticks(game) || recorder->tape_size > MAX_TAPE;
    return recorder;
}

void recorder_lend(Recorder *recorder, Contents *contents) {
    seal(recorder);
    TapeHeader *header = &recorder->header;
    header->info.date = (uint64_t)time(NULL);
    tape_header_stream(header, &contents->head);
    contents->pieces = recorder->first;
    contents->piece_count = recorder->piece_count;
}

const ReplayInfo *recorder_info(const Recorder *recorder) {
    return &recorder->header.info;
}
