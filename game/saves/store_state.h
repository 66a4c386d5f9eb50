/* What the store's own files share. */
#ifndef SAVES_STORE_STATE_H
#define SAVES_STORE_STATE_H

#include "saves/folder.h"
#include "saves/profile.h"
#include "saves/store.h"
#include "saves/worker.h"

/* How a save begins. The game and its replay so far follow. */
typedef struct {
    uint64_t id; /* of the game, for as long as it lasts */
    int serial;  /* the greater of two was saved later */
    SaveInfo info;
} SaveHeader;

void save_header_stream(SaveHeader *header, WrStream *stream);

const char *save_name(GameKind kind);

typedef struct {
    bool filled;
    bool precious; /* it should have been set aside and could not be, so nothing may replace it */
    SaveHeader header;
} Slot;

struct Store {
    Worker *worker;

    /* The worker's: call worker_wait before touching these. */
    Folder folder;
    Slot slots[GAME_KINDS];
    bool profile_unsaved;

    /* The main thread's. */
    Profile profile;
    Tally totals;
    bool profile_foreign; /* its file is there but could not be read, so it must stay as it is */
    int serial;
};

/* store_open, on a disk of the caller's. */
Store *store_open_on(const char *folder, const WrDisk *disk);

/* Lets the next write that fails say so again. That is worth it at the start and the end of a game
 * and for a change of settings, but not at every door. */
void store_renew_complaint(Store *store);

/* Starts to write a save, and takes over the contents' head. */
void store_write_save(Store *store, const SaveHeader *header, Contents contents);

/* Counts a game that has ended, and starts to write the profile and remove the save. */
void store_end_game(Store *store, const Game *game, uint64_t id);

/* Whether a save is that of a game that has ended. */
bool store_has_ended(const Store *store, const SaveHeader *header);

#endif
