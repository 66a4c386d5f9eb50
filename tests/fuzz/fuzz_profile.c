/* A profile with a good checksum is refused, or can count another game and be read back. */
#include "fuzz/store_fuzz.h"

#include "saves/profile.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Game *solved;
    static Profile profile;
    if (!solved) {
        Setup setup = maze_of("7", 2);
        solved = game_new(&setup, NULL, NULL);
        while (game_outcome(solved) == OUTCOME_PLAYING) game_step(solved, game_autoplay(solved));
    }

    WrStream payload = payload_of(data, size);
    profile_stream(&profile, &payload);
    if (payload.failed) return 0;
    Unlocks before = profile_unlocks(&profile, shipped_entries());
    profile_add(&profile, shipped_entries(), solved, 1, 0);

    WrStream writer = wr_stream_writer(0);
    profile_stream(&profile, &writer);
    WrStream reader = wr_stream_reader(writer.data, writer.size);
    profile_stream(&profile, &reader);
    Unlocks after = profile_unlocks(&profile, shipped_entries());
    require(!reader.failed);
    for (int i = 0; i < content_count(shipped_entries(), ENTRY_MILESTONE); i++) {
        const Blurb *milestone = content_at(shipped_entries(), ENTRY_MILESTONE, i);
        require(unlocks_have(&after, milestone->name) >= unlocks_have(&before, milestone->name));
    }
    wr_stream_free(&writer);
    return 0;
}
