/* The folder, its lock, its thread and its notices. */
#include "storage/storage.h"

#include <assert.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void take_folder(WrStorage *storage, const char *path) {
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/') length--;
    int fault = length < sizeof storage->path ? wr_disk_make_folder(path) : ENAMETOOLONG;
    if (fault) {
        wr_storage_notify(storage, "Cannot save in %.300s: %s", path, strerror(fault));
        return;
    }
    memcpy(storage->path, path, length);
    storage->lock = wr_disk_lock(storage->path);
    storage->writable = !storage->lock.taken;
    if (storage->writable)
        storage->worker = wr_worker_start();
    else
        wr_storage_notify(storage, "The game is already running, so this copy cannot save");
}

WrStorage *wr_storage_open_on(const WrStorageDesc *desc, const WrDisk *disk) {
    WrStorage *storage = calloc(1, sizeof *storage);
    if (!storage) return NULL;
    storage->disk = disk;
    storage->mailbox.mutex = SDL_CreateMutex();
    if (desc->folder) {
        take_folder(storage, desc->folder);
    } else if (desc->game) {
        WrError error;
        char *usual = wr_user_folder(desc->game, &error);
        if (usual)
            take_folder(storage, usual);
        else
            wr_storage_notify(storage, "Nothing can be saved: %s", error.message);
        free(usual);
    }
    return storage;
}

WrStorage *wr_storage_open(const WrStorageDesc *desc) {
    return wr_storage_open_on(desc, &wr_real_disk);
}

void wr_storage_close(WrStorage *storage) {
    if (!storage) return;
    wr_worker_stop(storage->worker);
    for (const char *notice; (notice = wr_storage_notice(storage));)
        fprintf(stderr, "%s\n", notice);
    wr_disk_unlock(&storage->lock);
    SDL_DestroyMutex(storage->mailbox.mutex);
    free(storage);
}

const char *wr_storage_folder(const WrStorage *storage) {
    return storage->path[0] ? storage->path : NULL;
}

bool wr_storage_can_save(const WrStorage *storage) {
    return storage->writable;
}

WrStoragePath wr_storage_path(const WrStorage *storage, const char *name, const char *ending) {
    assert(storage->path[0] && strlen(name) < WR_MAX_FILE_NAME);
    WrStoragePath path;
    snprintf(path.text, sizeof path.text, "%s/%s%s", storage->path, name, ending);
    return path;
}

const char *wr_storage_notice(WrStorage *storage) {
    return wr_mailbox_take(&storage->mailbox);
}

void wr_storage_notify(WrStorage *storage, const char *format, ...) {
    char text[2 * WR_NOTICE_SIZE];
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    wr_mailbox_post(&storage->mailbox, text);
}

bool wr_storage_complain(WrStorage *storage, const char *name, const char *cause) {
    if (!storage->complained) wr_storage_notify(storage, "Cannot save %s: %s", name, cause);
    storage->complained = true;
    return false;
}

void wr_storage_later(WrStorage *storage, void (*run)(void *job), void *job, size_t size) {
    wr_worker_add(storage->worker, run, job, size);
}

void wr_storage_wait(WrStorage *storage) {
    wr_worker_wait(storage->worker);
}
