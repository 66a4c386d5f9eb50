/* Saving goes in this order, and loading knows every state in between:
 *
 *     write and sync NAME.tmp       a crash leaves NAME as it was
 *     rename NAME to NAME.bak       a crash leaves the backup, which is loaded in its place
 *     rename NAME.tmp to NAME
 *     sync the folder */
#include "storage/container.h"
#include "storage/storage.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#define BACKUP ".bak"
#define TEMPORARY ".tmp"

typedef WrStoragePath Path;

/* A path of wr_storage_path, without the folder. */
static const char *name_in(const WrStorage *storage, const Path *path) {
    return path->text + strlen(storage->path) + 1;
}

static Path folder_of(Path path) {
    *strrchr(path.text, '/') = '\0';
    return path;
}

static int sync_beside(const WrStorage *storage, const Path *path) {
    return storage->disk->sync_folder(storage->disk, folder_of(*path).text);
}

static bool move_aside(const WrStorage *storage, const Path *path, const char *why, Path *moved) {
    enum { MAX_TRIES = 10000 };
    for (int number = 1; storage->writable && number < MAX_TRIES; number++) {
        char ending[32];
        snprintf(ending, sizeof ending, ".%s-%d", why, number);
        *moved = wr_storage_path(storage, name_in(storage, path), ending);
        if (!wr_file_info(moved->text).exists)
            return storage->disk->rename(storage->disk, path->text, moved->text) == 0;
    }
    return false;
}

/* Says so, and returns whether the file is now out of the way. */
static bool set_damaged_aside(WrStorage *storage, const Path *path, const char *sequel) {
    Path moved;
    if (!move_aside(storage, path, "damaged", &moved)) {
        wr_storage_notify(storage, "%s is damaged%s", name_in(storage, path), sequel);
        return false;
    }
    wr_storage_notify(storage, "%s is damaged, and was set aside as %s%s", name_in(storage, path),
                      name_in(storage, &moved), sequel);
    return true;
}

static WrLoadResult load_one(WrStorage *storage, const Path *path, const WrSaveFile *file,
                             void *data) {
    WrError error;
    WrLoadResult result = wr_container_read(file, path->text, data, &error);
    if (result == WR_LOAD_NEWER)
        wr_storage_notify(storage, "%s is from a newer version of the game, and is left alone",
                          name_in(storage, path));
    if (result == WR_LOAD_UNREADABLE) wr_storage_notify(storage, "%s", error.message);
    return result;
}

WrLoadResult wr_storage_load(WrStorage *storage, const WrSaveFile *file, void *data) {
    assert(file->stream);
    if (!storage->path[0]) return WR_LOAD_MISSING;
    wr_storage_wait(storage);
    Path path = wr_storage_path(storage, file->name, "");
    WrLoadResult result = load_one(storage, &path, file, data);
    if (result != WR_LOAD_MISSING && result != WR_LOAD_DAMAGED) return result;

    Path backup = wr_storage_path(storage, file->name, BACKUP);
    WrLoadResult spare = load_one(storage, &backup, file, data);
    if (result == WR_LOAD_DAMAGED)
        set_damaged_aside(storage, &path, spare == WR_LOADED ? ". Its backup is used instead" : "");
    if (spare == WR_LOAD_DAMAGED) set_damaged_aside(storage, &backup, "");
    return spare == WR_LOAD_MISSING ? result : spare;
}

/* Of the wrapping alone. */
static WrLoadResult state_of(const Path *path, WrSaveFile file) {
    file.stream = NULL;
    return wr_container_read(&file, path->text, NULL, NULL);
}

/* Whether nothing of worth would be lost by writing here. The file is judged afresh each time, as
 * it may have changed since it was loaded. */
static bool may_replace(WrStorage *storage, const WrSaveFile *file, const char *ending) {
    Path path = wr_storage_path(storage, file->name, ending);
    const char *name = name_in(storage, &path);
    switch (state_of(&path, *file)) {
    case WR_LOAD_NEWER:
        return wr_storage_complain(storage, name, "the file is from a newer version");
    case WR_LOAD_UNREADABLE:
        return wr_storage_complain(storage, name, "the file there cannot be read");
    case WR_LOAD_DAMAGED:
        return set_damaged_aside(storage, &path, "") ||
               wr_storage_complain(storage, name, "the damaged file cannot be moved");
    default: return true;
    }
}

static int write_whole(const WrDisk *disk, const char *path, const WrStream *bytes) {
    int file = -1;
    int fault = disk->create(disk, path, &file);
    if (fault) return fault;
    fault = disk->write(disk, file, bytes->data, bytes->size);
    if (!fault) fault = disk->sync(disk, file);
    int closing = disk->close(disk, file);
    return fault ? fault : closing;
}

bool wr_storage_replace(WrStorage *storage, const char *name, const WrStream *bytes, bool backup) {
    assert(storage->writable && !bytes->failed);
    const WrDisk *disk = storage->disk;
    Path path = wr_storage_path(storage, name, "");
    Path temporary = wr_storage_path(storage, name, TEMPORARY);
    Path previous = wr_storage_path(storage, name, BACKUP);
    if (strchr(name, '/')) wr_disk_make_folder(folder_of(path).text); /* or the write fails */

    int fault = write_whole(disk, temporary.text, bytes);
    if (!fault && backup && wr_file_info(path.text).exists)
        fault = disk->rename(disk, path.text, previous.text);
    if (!fault) fault = disk->rename(disk, temporary.text, path.text);
    if (fault) disk->remove(disk, temporary.text);
    if (!fault) fault = sync_beside(storage, &path);
    return !fault || wr_storage_complain(storage, name, strerror(fault));
}

bool wr_storage_save(WrStorage *storage, const WrSaveFile *file, void *data) {
    assert(file->stream);
    if (!storage->writable) return false;
    wr_storage_wait(storage);
    if (!file->routine) storage->complained = false;
    if (!may_replace(storage, file, "") || !may_replace(storage, file, BACKUP)) return false;

    WrError why;
    WrStream bytes = wr_container_pack(file, data, &why);
    bool saved = bytes.failed ? wr_storage_complain(storage, file->name, why.message)
                              : wr_storage_replace(storage, file->name, &bytes, !file->no_backup);
    wr_stream_free(&bytes);
    if (saved) storage->complained = false;
    return saved;
}

/* Leaves what it cannot understand. Returns false if a file that could be loaded is still there. */
static bool remove_if_ours(WrStorage *storage, const Path *path, const WrSaveFile *file) {
    WrLoadResult state = state_of(path, *file);
    if (state == WR_LOAD_DAMAGED) set_damaged_aside(storage, path, "");
    if (state != WR_LOADED) return true;
    int fault = storage->disk->remove(storage->disk, path->text);
    if (fault) return wr_storage_complain(storage, name_in(storage, path), strerror(fault));
    sync_beside(storage, path);
    return true;
}

/* The backup goes first: left alone, it would be loaded in the file's place. */
bool wr_storage_remove(WrStorage *storage, const WrSaveFile *file) {
    if (!storage->writable) return false;
    wr_storage_wait(storage);
    Path path = wr_storage_path(storage, file->name, "");
    Path backup = wr_storage_path(storage, file->name, BACKUP);
    return remove_if_ours(storage, &backup, file) && remove_if_ours(storage, &path, file) &&
           !wr_file_info(path.text).exists;
}

bool wr_storage_set_aside(WrStorage *storage, const WrSaveFile *file) {
    if (!storage->writable) return false;
    wr_storage_wait(storage);
    Path path = wr_storage_path(storage, file->name, "");
    Path backup = wr_storage_path(storage, file->name, BACKUP);
    bool whole = wr_file_info(path.text).exists;
    if (whole) remove_if_ours(storage, &backup, file);
    Path moved;
    if (!move_aside(storage, whole ? &path : &backup, "kept", &moved)) return false;
    wr_storage_notify(storage, "What was saved is kept as %s", moved.text);
    return true;
}

typedef struct {
    const WrStorage *storage;
    const WrSaveFile *kind;
    void (*visit)(void *user, const WrStoredFile *file);
    void *user;
} Listing;

static void list_entry(void *user, const char *name) {
    const Listing *listing = user;
    char ending[WR_MAX_FILE_NAME];
    snprintf(ending, sizeof ending, "/%s", name);
    Path path = wr_storage_path(listing->storage, listing->kind->name, ending);
    WrFileInfo entry = wr_file_info(path.text);
    bool readable = entry.regular && wr_container_is_current(listing->kind, path.text);
    listing->visit(listing->user, &(WrStoredFile){name, entry.size, entry.changed, readable});
}

void wr_storage_list(WrStorage *storage, const WrSaveFile *kind,
                     void (*visit)(void *user, const WrStoredFile *file), void *user) {
    if (!storage->path[0]) return;
    wr_storage_wait(storage);
    wr_disk_list(wr_storage_path(storage, kind->name, "").text, list_entry,
                 &(Listing){storage, kind, visit, user});
}
