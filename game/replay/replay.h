/* Recording, watching and verifying games. A replay holds each tick's frame, so watching it needs
 * no rules, and each tick's command, so the rules can be checked against it. */
#ifndef REPLAY_REPLAY_H
#define REPLAY_REPLAY_H

#include "sim/game.h"

#include <warren/storage.h>

/* Saves and replays share a version, as a save holds a replay and both hold a setup. */
enum { GAME_FORMAT_VERSION = 2, MEGABYTE = 1 << 20, GAME_FILE_LIMIT = 48 * MEGABYTE };

/* What sets a game apart from a full one. A marked game sets no record. */
enum { MARK_PRACTICE = 1 << 0, MARK_SLOWED = 1 << 1, MARK_MODDED = 1 << 2, ALL_MARKS = 7 };

/* "Practice", "Slowed, modded" and so on; empty for a full game. */
const char *marks_title(int marks);

/* A replay's file, with no `stream` yet. */
WrSaveFile replay_file(const char *name);

typedef struct Replay Replay;

typedef struct {
    Setup setup;
    int ticks; /* its frames run from tick 0 to this one */
    Outcome outcome;
    int depth, kills; /* at the end */
    uint64_t date;    /* of the end, in seconds since 1970 */
    int marks;
} ReplayInfo;

Replay *replay_open(const char *path, WrError *error);
Replay *replay_parse(WrStream *payload, WrError *error); /* copies what is left of it */
void replay_close(Replay *replay);                       /* accepts NULL */

const ReplayInfo *replay_info(const Replay *replay);

/* Reads no more of a payload than that takes. `id` is the game's, which its saves share. */
bool replay_parse_info(WrStream *payload, ReplayInfo *info, uint64_t *id);

/* The frame of a tick, which is clamped to the replay's length. It is good until the next call, and
 * its names until the replay is closed. The following tick is the quickest to get. NULL if that
 * part of the file is damaged. */
const Frame *replay_frame(Replay *replay, int tick, WrError *error);

/* What game_hash gave at the frame got last. */
uint64_t replay_hash(const Replay *replay);

/* Makes any frame one that a view can draw: every count, index and place is forced within its
 * bounds. The size of the board and its tiles must be sound already. */
void frame_clamp(Frame *frame, GameKind game);

typedef struct {
    bool matched; /* every tick came out as recorded */

    /* The first tick that differs, and whether the rules or the rooms are other than those of the
     * recording. */
    char text[1024];
} Verdict;

/* Simulates the commands again. */
Verdict replay_verify(Replay *replay, const Content *content);

/* The game as it was at a tick, if today's rules and content still lead there; else NULL. */
Game *replay_simulate(Replay *replay, const Content *content, int last_tick);

/* Records a game, tick by tick, in memory. */
typedef struct Recorder Recorder;

/* Starts with the frame of a game that has not been stepped. NULL when memory is short. */
Recorder *recorder_new(Game *game, const Content *content, uint64_t id);

/* Goes on from the replay of a game so far. */
Recorder *recorder_resume(const Replay *replay, const Game *game, const Content *content);

void recorder_free(Recorder *recorder);

/* Adds the tick that the game has just made. A replay that has outgrown its limit, after many
 * hours, stays as it is. This allocates nothing. */
void recorder_add(Recorder *recorder, Game *game, Commands commands);

void recorder_set_marks(Recorder *recorder, int marks);

/* A payload to be written: its own `head`, then a `tail` that it borrows. The tail's bytes never
 * change or move, so that another thread may read them. */
typedef struct {
    WrStream head;
    const uint8_t *tail;
    size_t tail_size;
} Contents;

/* For a WrSaveFile that is being written. */
void contents_stream(WrStream *writer, void *contents);

/* Appends the replay so far to `contents`, at a cost that does not grow with its length. The tail
 * is good until the recorder is freed. */
void recorder_lend(Recorder *recorder, Contents *contents);

const ReplayInfo *recorder_info(const Recorder *recorder);

#endif
