/* The user's folder, and the lock on it, on Linux, macOS and their like. */
#include "platform/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define LOCK_FILE ".lock"

/* An empty variable means the same as none. */
static char *copy_variable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? strdup(value) : NULL;
}

WrUserRoot wr_disk_user_root(void) {
#ifdef __APPLE__
    return (WrUserRoot){copy_variable("HOME"), "/Library/Application Support/"};
#else
    char *chosen = copy_variable("XDG_DATA_HOME");
    if (chosen) return (WrUserRoot){chosen, "/"};
    return (WrUserRoot){copy_variable("HOME"), "/.local/share/"};
#endif
}

static bool is_taken(int file) {
    return flock(file, LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK;
}

/* A holder removes the file as it lets go, and a lock on a removed file keeps nobody out. */
static bool is_removed(int file) {
    struct stat status;
    return fstat(file, &status) == 0 && status.st_nlink == 0;
}

/* Two locks. The folder's own works where no file can be made, and is the one that Warren 1.0
 * takes. NFS shares a lock between machines only through a descriptor that is open for writing. */
WrLock wr_disk_lock(const char *folder) {
    /* A limit on file size should fail a write, as a full disk does, and not end the game. */
    signal(SIGXFSZ, SIG_IGN);

    WrLock lock = {.held = true, .file = -1, .folder = open(folder, O_RDONLY | O_CLOEXEC)};
    if (lock.folder < 0) return (WrLock){0};
    if (!is_taken(lock.folder)) {
        lock.file = openat(lock.folder, LOCK_FILE, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
        if (lock.file < 0 || !(is_taken(lock.file) || is_removed(lock.file))) return lock;
        close(lock.file);
    }
    close(lock.folder);
    return (WrLock){.taken = true};
}

void wr_disk_unlock(WrLock *lock) {
    if (!lock->held) return;
    if (lock->file >= 0) {
        unlinkat(lock->folder, LOCK_FILE, 0);
        close(lock->file);
    }
    close(lock->folder);
    *lock = (WrLock){0};
}
