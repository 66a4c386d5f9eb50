/* Files that survive a crash. Whenever the process dies, each file here is whole, in its old state
 * or its new one, and what cannot be understood is never overwritten. Trouble becomes a notice.
 *
 * Names are relative to the folder. One thread at a time may use it, apart from its mailbox. */
#ifndef SAVES_FOLDER_H
#define SAVES_FOLDER_H

#include "platform/disk.h"
#include "saves/container.h"
#include "saves/mailbox.h"

enum { MAX_FOLDER_PATH = 3500, MAX_FILE_NAME = 300 };

typedef struct {
    char text[MAX_FOLDER_PATH + 2 * MAX_FILE_NAME];
} Path;

typedef struct {
    char path[MAX_FOLDER_PATH]; /* empty when nothing is read or kept */
    const WrDisk *disk;
    WrLock lock;
    bool writable;   /* false in a second copy of the game */
    bool complained; /* that it cannot save; clear this to hear of it again */
    Mailbox mailbox;
} Folder;

/* `folder` starts as all zero, and `path` may be NULL. */
void folder_open(Folder *folder, const char *path, const WrDisk *disk);
void folder_close(Folder *folder);

Path folder_path(const Folder *folder, const char *name, const char *ending);

/* Tells the player that the game cannot save, unless that was said already. Returns false. */
bool folder_complain(Folder *folder, const char *name, const char *cause);

/* Reads a payload into `result`, or returns false. */
typedef bool (*Parser)(void *result, WrStream *payload);

/* Parses a file, or its backup if the file is missing or damaged. Damaged ones are set aside. */
FileState folder_load(Folder *folder, const char *name, const Format *format, Parser parse,
                      void *result);

/* Replaces a file. With `backup`, the one it replaces is kept as NAME.bak. */
bool folder_save(Folder *folder, const char *name, const Format *format, const Contents *contents,
                 bool backup);

/* Replaces a file that has no format, and so no check of what was there. */
bool folder_write(Folder *folder, const char *name, const void *data, size_t size);

/* Removes a file and its backup. */
void folder_discard(Folder *folder, const char *name, const Format *format);

/* Gives a file the first free name of NAME.WHY-1, NAME.WHY-2 and so on, which goes in `moved`, and
 * removes its backup. */
bool folder_set_aside(Folder *folder, const char *name, const Format *format, const char *why,
                      Path *moved);

#endif
