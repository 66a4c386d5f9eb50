/* The few things that the store asks of the operating system. */
#ifndef SAVES_DISK_H
#define SAVES_DISK_H

#include <warren/base.h>

/* Every step that changes the disk, as a table so that tests can fail each in turn. All return 0
 * or an errno value. */
typedef struct Disk Disk;
struct Disk {
    int (*create)(const Disk *disk, const char *path, int *file);
    int (*write)(const Disk *disk, int file, const void *data, size_t size);
    int (*sync)(const Disk *disk, int file);
    int (*close)(const Disk *disk, int file);
    int (*rename)(const Disk *disk, const char *from, const char *to);
    int (*remove)(const Disk *disk, const char *path);
    int (*sync_folder)(const Disk *disk, const char *path);
};

extern const Disk real_disk;

/* Makes a folder and those above it. Returns 0 or an errno value. */
int disk_make_folder(const char *path);

enum { LOCK_NONE = -1, LOCK_TAKEN = -2 };

/* A handle that keeps other copies of the game out of a folder until it is unlocked or the process
 * dies; LOCK_TAKEN if another has it; LOCK_NONE where folders cannot be locked. */
int disk_lock(const char *folder);
void disk_unlock(int lock);

typedef struct {
    bool exists; /* also when the system will not tell */
    uint64_t size;
    int64_t changed; /* in seconds since 1970 */
} DiskEntry;

DiskEntry disk_look(const char *path);

/* Reads the first `size` bytes of a file, or returns false. */
bool disk_peek(const char *path, void *bytes, size_t size);

/* Calls `visit` with the name of each entry of a folder, in no set order. */
void disk_list(const char *folder, void (*visit)(void *user, const char *name), void *user);

#endif
