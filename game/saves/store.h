/* The data folder: saves, the profile and replays. Trouble with it never stops the game: it
 * becomes a notice for the player. */
#ifndef SAVES_STORE_H
#define SAVES_STORE_H

#include "saves/profile.h"

#include <warren/storage.h>

typedef struct Store Store;

/* Reads the profile and the saves' headers, and takes over the storage. Returns NULL only when
 * memory is short, as it was if `storage` is NULL. */
Store *store_open_on(WrStorage *storage);

/* The same for a folder. With NULL, nothing is read or kept. */
Store *store_open(const char *folder);

/* Waits for the writes that are under way. */
void store_close(Store *store);

/* For its folder and its notices. */
WrStorage *store_storage(const Store *store);

/* False when nothing is kept, or another copy of the game has the folder. */
bool store_can_save(const Store *store);

const Profile *store_profile(const Store *store);

/* False if the profile's file is there but could not be read. */
bool store_has_read_profile(const Store *store);

/* Whether an item, a weapon, a tool or an explorer is unlocked. */
bool store_allows(const Store *store, const Content *content, const char *name);

/* Whether a run starts on a lower floor, or with what is still locked. The daily run does not. */
bool store_is_practice(const Store *store, const Content *content, const Setup *setup);

const Tally *store_totals(const Store *store);
Unlocks store_unlocks(const Store *store, const Content *content);

/* The best time for mazes with this setup's algorithm, size, loops and fog; 0 if there is none. */
int store_best_ticks(const Store *store, const Setup *setup);

typedef struct {
    Setup setup;
    int ticks, depth;
} SaveInfo;

SaveInfo save_info(Game *game);

/* Whether a game of this kind is saved. `info` may be NULL. */
bool store_saved(Store *store, GameKind kind, SaveInfo *info);

/* The kind that was saved last; false when nothing is saved. */
bool store_saved_last(Store *store, GameKind *kind);

/* Moves the save of a kind, if there is one, to a file of its own, and leaves a notice that says
 * where. */
void store_set_aside(Store *store, GameKind kind);

#endif
