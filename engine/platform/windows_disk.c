/* Files and folders on Windows. */
#include "platform/disk.h"
#include "platform/windows_convert.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { FOR_WRITING = _O_WRONLY | _O_CREAT | _O_BINARY | _O_NOINHERIT };
enum { FILE_MODE = _S_IREAD | _S_IWRITE };

static int fault_of(int result) {
    return result < 0 ? errno : 0;
}

static int create_file(const WrDisk *disk, const char *path, int *file) {
    (void)disk;
    *file = _wopen(wr_wide(path).text, FOR_WRITING | _O_TRUNC, FILE_MODE);
    return fault_of(*file);
}

static int write_file(const WrDisk *disk, int file, const void *data, size_t size) {
    (void)disk;
    enum { MOST_AT_ONCE = 1 << 24 };
    for (size_t done = 0; done < size;) {
        size_t part = size - done < MOST_AT_ONCE ? size - done : MOST_AT_ONCE;
        int count = _write(file, (const char *)data + done, (unsigned)part);
        if (count <= 0) return count < 0 ? errno : ENOSPC;
        done += (size_t)count;
    }
    return 0;
}

static int sync_file(const WrDisk *disk, int file) {
    (void)disk;
    return fault_of(_commit(file));
}

static int close_file(const WrDisk *disk, int file) {
    (void)disk;
    return fault_of(_close(file));
}

/* A virus scanner or the indexer opens each new file for a moment, and it cannot be moved then. */
static int rename_file(const WrDisk *disk, const char *from, const char *to) {
    (void)disk;
    enum { TRIES = 10, PAUSE_MS = 20 };
    for (int tries = 1;; tries++) {
        if (MoveFileExW(wr_wide(from).text, wr_wide(to).text,
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return 0;
        int fault = wr_windows_fault();
        if (tries == TRIES || (fault != EACCES && fault != EBUSY)) return fault;
        Sleep(PAUSE_MS);
    }
}

static int remove_file(const WrDisk *disk, const char *path) {
    (void)disk;
    bool folder = wr_file_info(path).folder;
    WrWide wide = wr_wide(path);
    return (folder ? RemoveDirectoryW(wide.text) : DeleteFileW(wide.text)) ? 0 : wr_windows_fault();
}

/* MOVEFILE_WRITE_THROUGH has done this. */
static int sync_folder(const WrDisk *disk, const char *path) {
    (void)disk, (void)path;
    return 0;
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

/* NUL, CON and pipes. Opening a pipe to look at it would use up its connection. */
static bool is_device(const wchar_t *path) {
    WrWide full;
    DWORD length = GetFullPathNameW(path, WR_COUNT(full.text), full.text, NULL);
    return length > 0 && length < WR_COUNT(full.text) && wcsncmp(full.text, L"\\\\.\\", 4) == 0;
}

/* Follows links, opens folders too, and keeps nobody else out. */
static HANDLE open_to_ask(const wchar_t *path) {
    return CreateFileW(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

WrFileInfo wr_file_info(const char *path) {
    WrWide wide = wr_wide(path);
    if (is_device(wide.text)) return (WrFileInfo){.exists = true};
    DWORD own = GetFileAttributesW(wide.text);
    bool link = own != INVALID_FILE_ATTRIBUTES && (own & FILE_ATTRIBUTE_REPARSE_POINT);

    HANDLE file = open_to_ask(wide.text);
    if (file == INVALID_HANDLE_VALUE) {
        int fault = wr_windows_fault();
        return (WrFileInfo){.exists = fault != ENOENT && fault != ENOTDIR, .link = link};
    }
    BY_HANDLE_FILE_INFORMATION status;
    bool known = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &status);
    CloseHandle(file);
    if (!known) return (WrFileInfo){.exists = true, .link = link};

    bool folder = status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    return (WrFileInfo){
        .exists = true,
        .regular = !folder,
        .folder = folder,
        .link = link,
        .size = (uint64_t)status.nFileSizeHigh << 32 | status.nFileSizeLow,
        .changed = (int64_t)wr_windows_date(status.ftLastWriteTime),
    };
}

FILE *wr_disk_open(const char *path, const char *mode) {
    return _wfopen(wr_wide(path).text, wr_wide(mode).text);
}

static char *follow_links(const char *path) {
    HANDLE file = open_to_ask(wr_wide(path).text);
    if (file == INVALID_HANDLE_VALUE) return NULL;
    WrWide target;
    DWORD length = GetFinalPathNameByHandleW(file, target.text, WR_COUNT(target.text), 0);
    CloseHandle(file);
    return length > 0 && length < WR_COUNT(target.text) ? wr_narrow(target.text) : NULL;
}

char *wr_disk_replaceable(const char *path) {
    WrFileInfo info = wr_file_info(path);
    if (!info.exists && !info.link) return strdup(path);
    if (!info.regular || _waccess(wr_wide(path).text, W_OK) != 0) return NULL;
    return info.link ? follow_links(path) : strdup(path);
}

/* A file here takes its permissions from its folder. */
FILE *wr_disk_create_like(const char *path, const char *model) {
    (void)model;
    int file = _wopen(wr_wide(path).text, FOR_WRITING | _O_EXCL, FILE_MODE);
    FILE *stream = file < 0 ? NULL : _fdopen(file, "wb");
    if (file >= 0 && !stream) _close(file);
    return stream;
}

int wr_disk_make_one_folder(const char *path) {
    return CreateDirectoryW(wr_wide(path).text, NULL) ? 0 : wr_windows_fault();
}

bool wr_disk_is_separator(char character) {
    return character == '/' || character == '\\';
}

int wr_disk_list(const char *folder, void (*visit)(void *user, const char *name), void *user) {
    WrFileInfo info = wr_file_info(folder);
    if (!info.folder) return info.exists ? ENOTDIR : ENOENT;
    WrWide pattern = wr_wide(folder);
    if (wcscat_s(pattern.text, WR_COUNT(pattern.text), L"\\*") != 0) return ENAMETOOLONG;

    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(pattern.text, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND ? 0 : wr_windows_fault();
    int fault = 0;
    do {
        char *name = wr_narrow(entry.cFileName);
        if (!name) fault = ENOMEM;
        if (name && strcmp(name, ".") != 0 && strcmp(name, "..") != 0) visit(user, name);
        free(name);
    } while (!fault && FindNextFileW(search, &entry));
    FindClose(search);
    return fault;
}
