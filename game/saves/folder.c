/* Saving goes in this order, and loading knows every state in between:
 *
 *     write and sync NAME.tmp       a crash leaves NAME as it was
 *     rename NAME to NAME.bak       a crash leaves the backup, which is loaded in its place
 *     rename NAME.tmp to NAME
 *     sync the folder */
#include "saves/folder.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BACKUP ".bak"
#define TEMPORARY ".tmp"

void folder_open(Folder *folder, const char *path, const WrDisk *disk) {
    folder->disk = disk;
    if (!path) return;

    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/') length--;
    int fault = length < sizeof folder->path ? wr_disk_make_folder(path) : ENAMETOOLONG;
    if (fault) {
        mailbox_post(&folder->mailbox, "Cannot save in %.300s: %s", path, strerror(fault));
        return;
    }
    memcpy(folder->path, path, length);
    folder->lock = wr_disk_lock(path);
    folder->writable = !folder->lock.taken;
    if (!folder->writable)
        mailbox_post(&folder->mailbox, "Warren is already running, so this copy cannot save");
}

void folder_close(Folder *folder) {
    wr_disk_unlock(&folder->lock);
}

Path folder_path(const Folder *folder, const char *name, const char *ending) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s%s", folder->path, name, ending);
    return path;
}

/* A path of folder_path, without the folder. */
static const char *name_in(const Folder *folder, const Path *path) {
    return path->text + strlen(folder->path) + 1;
}

bool folder_complain(Folder *folder, const char *name, const char *cause) {
    if (!folder->complained) mailbox_post(&folder->mailbox, "Cannot save %s: %s", name, cause);
    folder->complained = true;
    return false;
}

static int sync_beside(const Folder *folder, Path path) {
    *strrchr(path.text, '/') = '\0';
    return folder->disk->sync_folder(folder->disk, path.text);
}

static bool move_aside(const Folder *folder, const Path *path, const char *why, Path *moved) {
    enum { MAX_TRIES = 10000 };
    for (int number = 1; folder->writable && number < MAX_TRIES; number++) {
        char ending[32];
        snprintf(ending, sizeof ending, ".%s-%d", why, number);
        *moved = folder_path(folder, name_in(folder, path), ending);
        if (!wr_file_info(moved->text).exists)
            return folder->disk->rename(folder->disk, path->text, moved->text) == 0;
    }
    return false;
}

/* Says so, and returns whether the file is now out of the way. */
static bool set_damaged_aside(Folder *folder, const Path *path, const char *sequel) {
    Path moved;
    if (!move_aside(folder, path, "damaged", &moved)) {
        mailbox_post(&folder->mailbox, "%s is damaged%s", name_in(folder, path), sequel);
        return false;
    }
    mailbox_post(&folder->mailbox, "%s is damaged, and was set aside as %s%s",
                 name_in(folder, path), name_in(folder, &moved), sequel);
    return true;
}

static FileState load_one(Folder *folder, const Path *path, const Format *format, Parser parse,
                          void *result) {
    Container file = container_read(format, path->text);
    if (file.state == FILE_GOOD && !parse(result, &file.payload)) file.state = FILE_DAMAGED;
    if (file.state == FILE_NEWER)
        mailbox_post(&folder->mailbox, "%s is from a newer version of Warren, and is left alone",
                     name_in(folder, path));
    if (file.state == FILE_UNREADABLE) mailbox_post(&folder->mailbox, "%s", file.error.message);
    free(file.bytes);
    return file.state;
}

FileState folder_load(Folder *folder, const char *name, const Format *format, Parser parse,
                      void *result) {
    if (!folder->path[0]) return FILE_MISSING;
    Path path = folder_path(folder, name, "");
    FileState state = load_one(folder, &path, format, parse, result);
    if (state != FILE_MISSING && state != FILE_DAMAGED) return state;

    Path backup = folder_path(folder, name, BACKUP);
    FileState spare = load_one(folder, &backup, format, parse, result);
    if (state == FILE_DAMAGED)
        set_damaged_aside(folder, &path, spare == FILE_GOOD ? ". Its backup is used instead" : "");
    if (spare == FILE_DAMAGED) set_damaged_aside(folder, &backup, "");
    return spare == FILE_MISSING ? state : spare;
}

static FileState state_of(const Path *path, const Format *format) {
    Container file = container_read(format, path->text);
    free(file.bytes);
    return file.state;
}

/* Whether nothing of worth would be lost by writing here. The file is judged afresh each time, as
 * it may have changed since it was loaded. */
static bool may_replace(Folder *folder, const Path *path, const Format *format) {
    const char *name = name_in(folder, path);
    switch (state_of(path, format)) {
    case FILE_NEWER: return folder_complain(folder, name, "the file is from a newer version");
    case FILE_UNREADABLE: return folder_complain(folder, name, "the file there cannot be read");
    case FILE_DAMAGED:
        return set_damaged_aside(folder, path, "") ||
               folder_complain(folder, name, "the damaged file cannot be moved");
    default: return true;
    }
}

static int write_whole(const WrDisk *disk, const char *path, const void *data, size_t size) {
    int file = -1;
    int fault = disk->create(disk, path, &file);
    if (fault) return fault;
    fault = disk->write(disk, file, data, size);
    if (!fault) fault = disk->sync(disk, file);
    int closing = disk->close(disk, file);
    return fault ? fault : closing;
}

static bool replace(Folder *folder, const char *name, const void *data, size_t size, bool backup) {
    const WrDisk *disk = folder->disk;
    Path path = folder_path(folder, name, "");
    Path temporary = folder_path(folder, name, TEMPORARY);
    Path previous = folder_path(folder, name, BACKUP);

    int fault = write_whole(disk, temporary.text, data, size);
    if (!fault && backup && wr_file_info(path.text).exists)
        fault = disk->rename(disk, path.text, previous.text);
    if (!fault) fault = disk->rename(disk, temporary.text, path.text);
    if (fault) disk->remove(disk, temporary.text);
    if (!fault) fault = sync_beside(folder, path);
    return !fault || folder_complain(folder, name, strerror(fault));
}

bool folder_write(Folder *folder, const char *name, const void *data, size_t size) {
    return folder->writable && replace(folder, name, data, size, false);
}

bool folder_save(Folder *folder, const char *name, const Format *format, const Contents *contents,
                 bool backup) {
    Path path = folder_path(folder, name, "");
    Path previous = folder_path(folder, name, BACKUP);
    if (!folder->writable || !may_replace(folder, &path, format) ||
        !may_replace(folder, &previous, format))
        return false;

    WrStream file = container_pack(format, contents);
    bool saved = file.failed ? folder_complain(folder, name, strerror(ENOMEM))
                             : replace(folder, name, file.data, file.size, backup);
    wr_stream_free(&file);
    return saved;
}

/* Leaves what it cannot understand. Returns false if a file that could be loaded is still there. */
static bool remove_if_ours(Folder *folder, const Path *path, const Format *format) {
    FileState state = state_of(path, format);
    if (state == FILE_DAMAGED) set_damaged_aside(folder, path, "");
    if (state != FILE_GOOD) return true;
    int fault = folder->disk->remove(folder->disk, path->text);
    if (fault) return folder_complain(folder, name_in(folder, path), strerror(fault));
    sync_beside(folder, *path);
    return true;
}

/* The backup goes first: left alone, it would be loaded in the file's place. */
void folder_discard(Folder *folder, const char *name, const Format *format) {
    Path path = folder_path(folder, name, "");
    Path backup = folder_path(folder, name, BACKUP);
    if (folder->writable && remove_if_ours(folder, &backup, format))
        remove_if_ours(folder, &path, format);
}

bool folder_set_aside(Folder *folder, const char *name, const Format *format, const char *why,
                      Path *moved) {
    Path path = folder_path(folder, name, "");
    Path backup = folder_path(folder, name, BACKUP);
    if (!folder->writable) return false;
    if (!wr_file_info(path.text).exists) return move_aside(folder, &backup, why, moved);
    remove_if_ours(folder, &backup, format);
    return move_aside(folder, &path, why, moved);
}
