/* Games for the store's tests, its fuzzers and the maker of its samples. */
#ifndef TESTS_GAMES_H
#define TESTS_GAMES_H

#include "platform/disk.h"
#include "replay/replay.h"
#include "saves/session.h"
#include "shipped.h"

enum { TO_THE_END = 60 * 60 * 60, MAGIC_SIZE = 8 };

typedef struct {
    char text[1024];
} Path;

Path path_in(const char *folder, const char *name);

/* The real disk, less the waiting for syncs. */
WrDisk hasty_disk(void);

/* Removes all that is in a folder. */
void empty_folder(const char *path);

Setup maze_of(const char *seed, int side);
Setup run_of(const char *seed);

/* Stops early at the game's end. */
void autoplay(Session *session, int ticks);

/* Walks into the first fight, and stands there. */
void play_to_lose(Session *session);

/* Adds all that the first version of the replay format holds of a frame. */
void hash_frame(WrStream *hasher, const Frame *frame);

/* Whether a view could index its tables with all that a frame holds. */
bool frame_is_in_bounds(const Frame *frame, GameKind kind);

/* Of every frame in turn; 0 if one cannot be read. */
uint64_t replay_digest(Replay *replay);

#endif
