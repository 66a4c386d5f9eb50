/* A save with a good checksum is refused, or gives a game that can be played, shown and saved. */
#include "fuzz/store_fuzz.h"

#include "replay/replay.h"
#include "saves/store_state.h"

static void play(Game *game, Recorder *recorder) {
    enum { TICKS = 40 };
    for (int tick = 0; tick < TICKS && game_outcome(game) == OUTCOME_PLAYING; tick++) {
        require(frame_is_in_bounds(game_frame(game), game_setup(game)->kind));
        Commands commands = game_autoplay(game);
        if (tick == 1) commands.seats[0].buttons = BUTTON_BOMB | BUTTON_HINT;
        game_step(game, commands);
        if (recorder) recorder_add(recorder, game, commands);
    }
    static Profile profile;
    profile_add(&profile, shipped_content(), game, 1, 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    WrStream payload = payload_of(data, size);
    SaveHeader header = {0};
    save_header_stream(&header, &payload);
    Game *game = game_load(&payload, shipped_content(), NULL);
    if (!game) return 0;
    Replay *replay = replay_parse(&payload, NULL);
    Recorder *recorder = replay ? recorder_resume(replay, game, shipped_content()) : NULL;
    play(game, recorder);
    recorder_free(recorder);
    replay_close(replay);
    game_free(game);
    return 0;
}
