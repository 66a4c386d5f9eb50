/* Saves that survive a crash, in the user's folder. None of this needs an app.
 *
 *     static const WrSaveFile slot = {"hero.save", stream_hero, .size = sizeof(Hero)};
 *     WrStorage *storage = wr_storage_open(&(WrStorageDesc){.game = "quest"});
 *     wr_storage_load(storage, &slot, &hero);
 *     wr_storage_save(storage, &slot, &hero);
 *
 * A file carries its version and a checksum, and the one before it is kept as NAME.bak. Whenever
 * the process dies, each is whole, old or new. What cannot be understood is never overwritten: a
 * damaged file is set aside for its backup, and one from a later version is left alone. The folder
 * is locked, so a second copy of the game only reads. Trouble never stops the game: it becomes a
 * notice for the player. */
#ifndef WARREN_STORAGE_H
#define WARREN_STORAGE_H

#include <warren/stream.h>

WR_BEGIN

typedef struct WrStorage WrStorage;

/* With neither field, nothing is read or kept. */
typedef struct {
    const char *game;   /* the name of its folder, where the system keeps this user's data */
    const char *folder; /* any other folder, in place of that */
} WrStorageDesc;

/* Makes the folder if need be. NULL only when memory is short. */
WR_API WrStorage *wr_storage_open(const WrStorageDesc *desc);

/* Waits for what is being written, and prints the notices that nobody took on standard error.
 * Accepts NULL, and may come before or after the app's end. */
WR_API void wr_storage_close(WrStorage *storage);

/* NULL when nothing is kept. */
WR_API const char *wr_storage_folder(const WrStorage *storage);

/* False when nothing is kept, or another copy of the game has the folder. */
WR_API bool wr_storage_can_save(const WrStorage *storage);

/* Takes the oldest message for the player, or gives NULL. It is good until the next call. */
WR_API const char *wr_storage_notice(WrStorage *storage);
WR_API void wr_storage_notify(WrStorage *storage, const char *format, ...) WR_PRINTF(2, 3);

typedef struct {
    const char *name; /* within the folder; "levels/3.save" makes the folder "levels" */

    /* Lists the fields, as in stream.h. A reader has the file's version, for wr_stream_since, and
     * fails the stream to call the file damaged. */
    void (*stream)(WrStream *stream, void *data);

    /* Of the data. With it, a load that fails puts the data back as it was. */
    size_t size;

    uint32_t version;  /* the one written; every earlier one is read too. 1 */
    const char *magic; /* eight characters that tell this kind of file from others; "WRSTORED" */
    const char *noun;  /* for "x is not a NOUN"; "save" */
    size_t limit;      /* a larger file is neither read nor written; 16 MiB */
    bool no_backup;
    bool routine; /* an autosave: if the last write failed too, the player is not told again */
} WrSaveFile;

typedef enum {
    WR_LOADED,
    WR_LOAD_MISSING,
    WR_LOAD_DAMAGED,   /* and so is its backup, if it has one */
    WR_LOAD_NEWER,     /* from a later version */
    WR_LOAD_UNREADABLE /* too large, or the system refuses */
} WrLoadResult;

WR_API WrLoadResult wr_storage_load(WrStorage *storage, const WrSaveFile *file, void *data);

/* Returns once the file is on the disk. A value outside the bounds that `stream` gives it is
 * refused here, as loading would refuse it, and the last save stays. */
WR_API bool wr_storage_save(WrStorage *storage, const WrSaveFile *file, void *data);

/* Removes a file and its backup. Returns whether nothing is left under its name. */
WR_API bool wr_storage_remove(WrStorage *storage, const WrSaveFile *file);

/* Renames a file to the first free one of NAME.kept-1, NAME.kept-2 and so on, and says so. */
WR_API bool wr_storage_set_aside(WrStorage *storage, const WrSaveFile *file);

typedef struct {
    const char *name; /* without its folder */
    uint64_t size;
    int64_t changed; /* in nanoseconds since 1970 */
    bool readable;   /* it begins as a file of this kind does, and is of no later version */
} WrStoredFile;

/* Visits each entry of the folder that `kind` names, in no set order. */
WR_API void wr_storage_list(WrStorage *storage, const WrSaveFile *kind,
                            void (*visit)(void *user, const WrStoredFile *file), void *user);

/* So that the game need not wait for the disk: calls `run` with a copy of `job`, on the storage's
 * own thread and after the jobs before it. With no thread (on a web page, or while nothing can be
 * saved) it runs at once, on `job` itself. A job may load, save, remove, list and notify; outside a
 * job, all those but the last wait for the jobs. */
WR_API void wr_storage_later(WrStorage *storage, void (*run)(void *job), void *job, size_t size);
WR_API void wr_storage_wait(WrStorage *storage);

/* The same kind of file outside the folder, with no backup: `name` is its path. */
WR_API bool wr_save_file_read(const WrSaveFile *file, void *data, WrError *error);
WR_API bool wr_save_file_write(const WrSaveFile *file, void *data, WrError *error);

WR_END

#endif
