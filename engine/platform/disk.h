/* The system's files, for the rest of the engine. Paths are UTF-8, and an int that is returned is 0
 * or an errno value. WR_API lets libwarren reach these in libwarren-core: they are not public. */
#ifndef WARREN_PLATFORM_DISK_H
#define WARREN_PLATFORM_DISK_H

#include <warren/file.h>

/* Every step that changes the disk, as a table so that tests can fail each in turn. */
typedef struct WrDisk WrDisk;
struct WrDisk {
    int (*create)(const WrDisk *disk, const char *path, int *file);
    int (*write)(const WrDisk *disk, int file, const void *data, size_t size);
    int (*sync)(const WrDisk *disk, int file);
    int (*close)(const WrDisk *disk, int file);
    int (*rename)(const WrDisk *disk, const char *from, const char *to);
    int (*remove)(const WrDisk *disk, const char *path);
    int (*sync_folder)(const WrDisk *disk, const char *path);
};

WR_API extern const WrDisk wr_real_disk;

/* All zero holds nothing. */
typedef struct {
    bool held;
    bool taken; /* by another process; with neither, the folder cannot be locked */
    int file, folder;
} WrLock;

/* Keeps other copies of the game out of a folder until it is unlocked or the process dies. */
WR_API WrLock wr_disk_lock(const char *folder);
WR_API void wr_disk_unlock(WrLock *lock);

/* Makes a folder and those above it. */
WR_API int wr_disk_make_folder(const char *path);

/* Calls `visit` with each name in a folder but "." and "..", in no set order. */
WR_API int wr_disk_list(const char *folder, void (*visit)(void *user, const char *name),
                        void *user);

/* Reads the first `size` bytes of a file, or returns false. */
WR_API bool wr_disk_peek(const char *path, void *bytes, size_t size);

/* fopen, which sets errno. Unlike SDL's own, it opens devices and pipes in every version. */
WR_API FILE *wr_disk_open(const char *path, const char *mode);

/* The rest is for this folder's own files. */

/* The file that writing to `path` would make or change, with links followed, to be freed. NULL if
 * it is not one to be replaced by renaming another over it. */
char *wr_disk_replaceable(const char *path);

/* Opens a file that is not there yet, with the permissions of `model` if there is such a file. */
FILE *wr_disk_create_like(const char *path, const char *model);

int wr_disk_make_one_folder(const char *path);
bool wr_disk_is_separator(char character);

/* The folder under which programs keep a user's files is `start` followed by `rest`. `start` is to
 * be freed, and is NULL if there is no such folder. */
typedef struct {
    char *start;
    const char *rest;
} WrUserRoot;

WrUserRoot wr_disk_user_root(void);

#endif
