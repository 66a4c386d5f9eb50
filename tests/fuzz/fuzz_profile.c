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
    Unlocks before = profile_unlocks(&profile);
    profile_add(&profile, solved, 1, 0);

    WrStream writer = wr_stream_writer(0);
    profile_stream(&profile, &writer);
    WrStream reader = wr_stream_reader(writer.data, writer.size);
    profile_stream(&profile, &reader);
    require(!reader.failed && (profile_unlocks(&profile) & before) == before);
    wr_stream_free(&writer);
    return 0;
}
