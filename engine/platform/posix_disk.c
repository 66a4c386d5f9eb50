/* Files and folders on Linux, macOS and their like. */
#define _XOPEN_SOURCE 700 /* for realpath */
#include "platform/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { FILE_MODE = 0666, FOLDER_MODE = 0777 }; /* less the user's umask */

static int fault_of(int result) {
    return result < 0 ? errno : 0;
}

static int create_file(const WrDisk *disk, const char *path, int *file) {
    (void)disk;
    *file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, FILE_MODE);
    return fault_of(*file);
}

static int write_file(const WrDisk *disk, int file, const void *data, size_t size) {
    (void)disk;
    for (size_t done = 0; done < size;) {
        ssize_t count = write(file, (const char *)data + done, size - done);
        if (count < 0 && errno != EINTR) return errno;
        if (count > 0) done += (size_t)count;
    }
    return 0;
}

/* Some file systems have nothing to sync, and say so with EINVAL. */
static int sync_file(const WrDisk *disk, int file) {
    (void)disk;
#ifdef F_FULLFSYNC
    /* On macOS fsync leaves the data in the drive's cache. Not every file system has this. */
    if (fcntl(file, F_FULLFSYNC) == 0) return 0;
#endif
    int fault = fault_of(fsync(file));
    return fault == EINVAL ? 0 : fault;
}

static int close_file(const WrDisk *disk, int file) {
    (void)disk;
    return fault_of(close(file));
}

static int rename_file(const WrDisk *disk, const char *from, const char *to) {
    (void)disk;
    return fault_of(rename(from, to));
}

static int remove_file(const WrDisk *disk, const char *path) {
    (void)disk;
    return fault_of(remove(path));
}

static int sync_folder(const WrDisk *disk, const char *path) {
    int folder = open(path, O_RDONLY | O_CLOEXEC);
    if (folder < 0) return errno;
    int fault = sync_file(disk, folder);
    close(folder);
    return fault;
}

const WrDisk wr_real_disk = {
    .create = create_file,
    .write = write_file,
    .sync = sync_file,
    .close = close_file,
    .rename = rename_file,
    .remove = remove_file,
    .sync_folder = sync_folder,
};

WrFileInfo wr_file_info(const char *path) {
    struct stat status;
    bool link = lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
    if (stat(path, &status) < 0)
        return (WrFileInfo){.exists = errno != ENOENT && errno != ENOTDIR, .link = link};
    return (WrFileInfo){
        .exists = true,
        .regular = S_ISREG(status.st_mode),
        .folder = S_ISDIR(status.st_mode),
        .link = link,
        .size = (uint64_t)status.st_size,
        .changed = (int64_t)((uint64_t)status.st_mtim.tv_sec * 1000000000U +
                             (uint64_t)status.st_mtim.tv_nsec),
    };
}

FILE *wr_disk_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

/* Such a name stands for a descriptor, whose holder would not see a file that took its place. */
static bool names_a_descriptor(const char *path) {
    static const char *const starts[] = {"/dev/std", "/dev/fd/", "/proc/"};
    for (int i = 0; i < WR_COUNT(starts); i++)
        if (strncmp(path, starts[i], strlen(starts[i])) == 0) return true;
    return false;
}

char *wr_disk_replaceable(const char *path) {
    if (names_a_descriptor(path)) return NULL;
    WrFileInfo info = wr_file_info(path);
    if (!info.exists && !info.link) return strdup(path);
    return info.regular && access(path, W_OK) == 0 ? realpath(path, NULL) : NULL;
}

FILE *wr_disk_create_like(const char *path, const char *model) {
    FILE *file = fopen(path, "wbx");
    struct stat status;
    if (file && stat(model, &status) == 0) {
        /* Either may be refused, and the file is still worth having. */
        (void)!fchown(fileno(file), status.st_uid, status.st_gid);
        fchmod(fileno(file), status.st_mode & FOLDER_MODE);
    }
    return file;
}

int wr_disk_make_one_folder(const char *path) {
    return fault_of(mkdir(path, FOLDER_MODE));
}

bool wr_disk_is_separator(char character) {
    return character == '/';
}

int wr_disk_list(const char *folder, void (*visit)(void *user, const char *name), void *user) {
    DIR *entries = opendir(folder);
    if (!entries) return errno;
    for (const struct dirent *entry = readdir(entries); entry; entry = readdir(entries))
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            visit(user, entry->d_name);
    closedir(entries);
    return 0;
}
