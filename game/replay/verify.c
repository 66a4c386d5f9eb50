/* Plays a replay's commands through today's rules, and compares each tick with what was stored. */
#include "replay/replay_file.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    ReplayFrame frame;
    Names names; /* the replay's, and any that only today's rules use */
    NameIndex index;
} Simulated;

WR_PRINTF(2, 3) static void say(Verdict *verdict, const char *format, ...) {
    size_t length = strlen(verdict->text);
    va_list args;
    va_start(args, format);
    vsnprintf(verdict->text + length, sizeof verdict->text - length, format, args);
    va_end(args);
}

/* What differs, or NULL. */
static const char *difference(const Replay *replay, const ReplayFrame *stored, Game *game,
                              Simulated *simulated) {
    replay_frame_pack(&simulated->frame, game_frame(game), replay_frame_commands(stored),
                      &simulated->index);
    uint32_t version = replay_header(replay)->version;
    const char *what = replay_frame_difference(stored, &simulated->frame, version);
    if (what) return what;

    /* Fields that later versions of the format add were no part of the hash. */
    WrStream hasher = wr_stream_hasher();
    hasher.version = version;
    game_save(game, &hasher);
    return replay_hash(replay) != hasher.hash ? "the state's hash" : NULL;
}

static bool compare(Replay *replay, Game *game, Simulated *simulated, WrError *error) {
    simulated->names = replay_header(replay)->names;
    if (!name_index_open(&simulated->index, &simulated->names))
        return wr_fail(error, "There is not enough memory");
    for (int tick = 0; tick <= replay_info(replay)->ticks; tick++) {
        const ReplayFrame *stored = replay_packed_frame(replay, tick, error);
        if (!stored) return false;
        if (tick > 0) game_step(game, replay_frame_commands(stored));
        const char *what = game_ticks(game) == tick ? difference(replay, stored, game, simulated)
                                                    : "the game's length";
        if (what) return wr_fail(error, "The replay differs at tick %d, in %s", tick, what);
    }
    return true;
}

/* Adds what has changed since the recording to the verdict. */
static void explain(const ReplayFileHeader *header, const Content *content, Verdict *verdict) {
    GameKind kind = header->info.setup.kind;
    int version = game_rules(kind)->version;
    bool other_rules = header->rules_version != version;
    bool other_rooms = header->rooms != replay_file_rooms(kind, content);
    if (other_rules)
        say(verdict,
            ". The rules differ: it was recorded with version %d, and these are version %d",
            header->rules_version, version);
    if (other_rooms)
        say(verdict,
            ". The content differs: it was recorded with other mods, rooms or content files");
    if (header->spliced)
        say(verdict, ". The game was saved, and continued with other rules or content");
    if (!verdict->matched && !other_rules && !other_rooms && !header->spliced)
        say(verdict, ". Either the rules differ from those it was recorded with, though their "
                     "version is the same, or the file was altered");
}

Verdict replay_verify(Replay *replay, const Content *content) {
    WrError error = {"There is not enough memory"};
    Game *game = game_new(&replay_info(replay)->setup, content, &error);
    Simulated *simulated = calloc(1, sizeof *simulated);
    Verdict verdict = {game && simulated && compare(replay, game, simulated, &error)};
    if (verdict.matched)
        say(&verdict, "All %d ticks match", replay_info(replay)->ticks);
    else
        say(&verdict, "%s", error.message);
    explain(replay_header(replay), content, &verdict);
    if (simulated) name_index_close(&simulated->index);
    free(simulated);
    game_free(game);
    return verdict;
}

Game *replay_simulate(Replay *replay, const Content *content, int last_tick) {
    Game *game = game_new(&replay_info(replay)->setup, content, NULL);
    const ReplayFrame *stored = NULL;
    for (int tick = 0; game && tick <= last_tick; tick++) {
        stored = replay_packed_frame(replay, tick, NULL);
        if (!stored) break;
        if (tick > 0) game_step(game, replay_frame_commands(stored));
    }
    if (stored && replay_hash(replay) == game_hash(game)) return game;
    game_free(game);
    return NULL;
}
