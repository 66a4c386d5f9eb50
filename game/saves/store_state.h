/* What the store's own files share. */
#ifndef SAVES_STORE_STATE_H
#define SAVES_STORE_STATE_H

#include "replay/replay.h"
#include "saves/profile.h"
#include "saves/store.h"

/* How a save begins. The game and its replay so far follow. */
typedef struct {
    uint64_t id; /* of the game, for as long as it lasts */
    int serial;  /* the greater of two was saved later */
    SaveInfo info;
} SaveHeader;

void save_header_stream(SaveHeader *header, WrStream *stream);

WrSaveFile save_file(GameKind kind, void (*stream)(WrStream *stream, void *data));

typedef struct {
    bool filled;
    bool precious; /* it should have been set aside and could not be, so nothing may replace it */
    SaveHeader header;
} Slot;

struct Store {
    WrStorage *storage;

    /* Its thread's: call wr_storage_wait before touching these. */
    Slot slots[GAME_KINDS];
    bool profile_unsaved;

    /* The main thread's. */
    Profile profile;
    Tally totals;
    bool profile_foreign; /* its file is there but could not be read, so it must stay as it is */
    int serial;
};

/* Starts to write a save, and takes over the contents' head. A `routine` one fails in silence if
 * the last write failed too. */
void store_write_save(Store *store, const SaveHeader *header, Contents contents, bool routine);

/* Counts a game that has ended, and starts to write the profile and remove the save. */
void store_end_game(Store *store, Game *game, uint64_t id, int marks);

/* Whether a save is that of a game that has ended. */
bool store_has_ended(const Store *store, const SaveHeader *header);

#endif
