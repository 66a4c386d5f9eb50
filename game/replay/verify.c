/* Plays a replay's commands through today's rules, and compares each tick with what was stored. */
#include "replay/replay_file.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Still still;
    Names names; /* the replay's, and any that only today's rules use */
} Simulated;

/* What differs, or NULL. */
static const char *difference(const Replay *replay, const Still *stored, Game *game,
                              Simulated *simulated) {
    static const char *const nouns[TABLE_COUNT] = {
        [TABLE_SPRITES] = "the sprites", [TABLE_COMMAND] = "the command",
        [TABLE_EVENTS] = "the events",   [TABLE_VALUES] = "the figures",
        [TABLE_ROOMS] = "the map",       [TABLE_DOORS] = "the doors",
        [TABLE_BOARD] = "the board",     [TABLE_LABELS] = "the labels",
        [TABLE_ITEMS] = "the items",
    };
    const Frame *frame = game_frame(game);
    still_take(&simulated->still, frame, still_command(stored), &simulated->names);
    for (int kind = 0; kind < TABLE_COUNT; kind++)
        if (!table_equal(&stored->tables[kind], &simulated->still.tables[kind])) return nouns[kind];
    if (memcmp(stored->tiles, frame->tiles, (size_t)frame->width * frame->height) != 0)
        return "the tiles";
    return replay_hash(replay) != game_hash(game) ? "the state's hash" : NULL;
}

static bool compare(Replay *replay, Game *game, Simulated *simulated, WrError *verdict) {
    int ticks = replay_info(replay)->ticks;
    simulated->names = replay_header(replay)->names;
    for (int tick = 0; tick <= ticks; tick++) {
        const Still *stored = replay_still(replay, tick, verdict);
        if (!stored) return false;
        if (tick > 0) game_step(game, still_command(stored));
        const char *what = game_ticks(game) == tick ? difference(replay, stored, game, simulated)
                                                    : "the game's length";
        if (what) return wr_fail(verdict, "The replay differs at tick %d, in %s", tick, what);
    }
    wr_fail(verdict, "All %d ticks match", ticks);
    return true;
}

/* Adds what has changed since the recording to the verdict. */
static void explain(const TapeHeader *header, const LayoutSet *layouts, bool matched,
                    WrError *verdict) {
    GameKind kind = header->info.setup.kind;
    int version = game_rules(kind)->version;
    bool other_rules = header->rules_version != version;
    bool other_rooms = header->rooms != tape_rooms(kind, layouts);
    if (other_rules)
        wr_fail(verdict,
                "%s. The rules differ: it was recorded with version %d, and these are version %d",
                verdict->message, header->rules_version, version);
    if (other_rooms)
        wr_fail(verdict, "%s. The rooms differ: it was recorded with other room files",
                verdict->message);
    if (header->spliced)
        wr_fail(verdict, "%s. The game was saved, and continued with other rules or rooms",
                verdict->message);
    if (!matched && !other_rules && !other_rooms && !header->spliced)
        wr_fail(verdict,
                "%s. Either the rules differ from those it was recorded with, though their "
                "version is the same, or the file was altered",
                verdict->message);
}

bool replay_verify(Replay *replay, const LayoutSet *layouts, WrError *verdict) {
    WrError found = {"There is not enough memory"};
    Game *game = game_new(&replay_info(replay)->setup, layouts, &found);
    Simulated *simulated = calloc(1, sizeof *simulated);
    bool matched = game && simulated && compare(replay, game, simulated, &found);
    explain(replay_header(replay), layouts, matched, &found);
    free(simulated);
    game_free(game);
    if (verdict) *verdict = found;
    return matched;
}
