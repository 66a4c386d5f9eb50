/* A replay with a good checksum is refused, or gives only frames that a view can draw. */
#include "fuzz/store_fuzz.h"

#include "replay/replay_file.h"

static void watch(WrStream payload) {
    Replay *replay = replay_parse(&payload, NULL);
    if (!replay) return;
    int last = replay_info(replay)->ticks;
    const int ticks[] = {0, 1, last, last / 2, last / 2 + 1};
    for (int i = 0; i < WR_COUNT(ticks); i++) {
        const Frame *frame = replay_frame(replay, ticks[i], NULL);
        require(!frame || frame_is_in_bounds(frame, replay_info(replay)->setup.kind));
        replay_hash(replay);
    }
    replay_close(replay);
}

/* A fuzzer seldom gets through zstd, so the bytes are also taken for an unpacked block. */
static void unpack(WrStream ticks) {
    static Delta *delta;
    static Names names;
    static Frame frame;
    if (!delta) delta = delta_new(&(Setup){.kind = GAME_DUNGEON});
    delta_forget(delta);
    delta->last.tables[TABLE_BOARD] = (Table){1, {{{CELL_WIDTH, CELL_HEIGHT}}}};
    for (delta_read(delta, &ticks); !ticks.failed; delta_read(delta, &ticks)) {
        replay_frame_unpack(&delta->last, &names, GAME_DUNGEON, &frame);
        require(frame_is_in_bounds(&frame, GAME_DUNGEON));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    watch(payload_of(data, size));
    unpack(payload_of(data, size));
    return 0;
}
