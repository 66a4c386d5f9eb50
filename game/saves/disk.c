/* The store's system calls, for POSIX. A port replaces this file alone. */
#include "saves/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FILE_MODE = 0666, FOLDER_MODE = 0777 }; /* less the user's umask */

static int fault_of(int result) {
    return result < 0 ? errno : 0;
}

static int create_file(const Disk *disk, const char *path, int *file) {
    (void)disk;
    *file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, FILE_MODE);
    return fault_of(*file);
}

static int write_file(const Disk *disk, int file, const void *data, size_t size) {
    (void)disk;
    for (size_t done = 0; done < size;) {
        ssize_t count = write(file, (const char *)data + done, size - done);
        if (count < 0 && errno != EINTR) return errno;
        if (count > 0) done += (size_t)count;
    }
    return 0;
}

/* Some file systems have nothing to sync, and say so with EINVAL. */
static int sync_file(const Disk *disk, int file) {
    (void)disk;
    int fault = fault_of(fsync(file));
    return fault == EINVAL ? 0 : fault;
}

static int close_file(const Disk *disk, int file) {
    (void)disk;
    return fault_of(close(file));
}

static int rename_file(const Disk *disk, const char *from, const char *to) {
    (void)disk;
    return fault_of(rename(from, to));
}

static int remove_file(const Disk *disk, const char *path) {
    (void)disk;
    return fault_of(unlink(path));
}

static int sync_folder(const Disk *disk, const char *path) {
    int folder = open(path, O_RDONLY | O_CLOEXEC);
    if (folder < 0) return errno;
    int fault = sync_file(disk, folder);
    close(folder);
    return fault;
}

const Disk real_disk = {
    .create = create_file,
    .write = write_file,
    .sync = sync_file,
    .close = close_file,
    .rename = rename_file,
    .remove = remove_file,
    .sync_folder = sync_folder,
};

int disk_make_folder(const char *path) {
    char *part = strdup(path);
    if (!part) return ENOMEM;
    for (char *slash = strchr(part, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(part, FOLDER_MODE); /* if this matters, the last one fails too */
        *slash = '/';
    }
    free(part);

    int fault = fault_of(mkdir(path, FOLDER_MODE));
    struct stat status;
    if (stat(path, &status) < 0) return fault;
    return S_ISDIR(status.st_mode) ? 0 : ENOTDIR;
}

int disk_lock(const char *folder) {
    /* A limit on file size should fail a write, as a full disk does, and not end the game. */
    signal(SIGXFSZ, SIG_IGN);

    /* Locking the folder itself leaves no file behind, and works where none can be made. */
    int lock = open(folder, O_RDONLY | O_CLOEXEC);
    if (lock < 0) return LOCK_NONE;
    int fault = fault_of(flock(lock, LOCK_EX | LOCK_NB));
    if (!fault) return lock;
    close(lock);
    return fault == EWOULDBLOCK ? LOCK_TAKEN : LOCK_NONE;
}

void disk_unlock(int lock) {
    if (lock >= 0) close(lock);
}

DiskEntry disk_look(const char *path) {
    struct stat status;
    if (stat(path, &status) < 0) return (DiskEntry){.exists = errno != ENOENT && errno != ENOTDIR};
    return (DiskEntry){
        .exists = true, .size = (uint64_t)status.st_size, .changed = status.st_mtime};
}

bool disk_peek(const char *path, void *bytes, size_t size) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) return false;
    bool whole = read(file, bytes, size) == (ssize_t)size;
    close(file);
    return whole;
}

void disk_list(const char *folder, void (*visit)(void *user, const char *name), void *user) {
    DIR *entries = opendir(folder);
    if (!entries) return;
    for (const struct dirent *entry = readdir(entries); entry; entry = readdir(entries))
        visit(user, entry->d_name);
    closedir(entries);
}
