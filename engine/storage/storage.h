/* The engine's side of warren/storage.h: the folder (storage.c), and the files in it (folder.c). */
#ifndef WARREN_STORAGE_STORAGE_H
#define WARREN_STORAGE_STORAGE_H

#include "platform/disk.h"
#include "storage/mailbox.h"
#include "storage/worker.h"

#include <warren/storage.h>

enum { WR_MAX_FOLDER_PATH = 3500, WR_MAX_FILE_NAME = 500 };

struct WrStorage {
    char path[WR_MAX_FOLDER_PATH]; /* empty when nothing is read or kept */
    const WrDisk *disk;
    WrLock lock;
    bool writable;
    bool complained; /* that it cannot save; the worker's, while that has jobs */
    WrMailbox mailbox;
    WrWorker *worker;
};

/* wr_storage_open, on a disk of the caller's. */
WrStorage *wr_storage_open_on(const WrStorageDesc *desc, const WrDisk *disk);

typedef struct {
    char text[WR_MAX_FOLDER_PATH + WR_MAX_FILE_NAME + 64];
} WrStoragePath;

WrStoragePath wr_storage_path(const WrStorage *storage, const char *name, const char *ending);

/* Tells the player that the game cannot save, unless it has `complained`. Returns false. */
bool wr_storage_complain(WrStorage *storage, const char *name, const char *cause);

/* Replaces a file whatever it held, in the order that survives a crash. */
bool wr_storage_replace(WrStorage *storage, const char *name, const WrStream *bytes, bool backup);

#endif
