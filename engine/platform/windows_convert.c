#include "platform/windows_convert.h"

#include <warren/base.h>

#include <errno.h>
#include <stdlib.h>

WrWide wr_wide(const char *text) {
    WrWide wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, WR_COUNT(wide.text)))
        wide.text[0] = L'\0';
    return wide;
}

char *wr_narrow(const wchar_t *text) {
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = size > 0 ? malloc((size_t)size) : NULL;
    if (narrow) WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, size, NULL, NULL);
    return narrow;
}

/* Windows counts hundreds of nanoseconds since 1601. */
uint64_t wr_windows_date(FILETIME time) {
    const uint64_t until_1970 = 116444736000000000U;
    return (((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) - until_1970) * 100;
}

int wr_windows_fault(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
    case ERROR_BAD_NETPATH: return ENOENT;
    case ERROR_ACCESS_DENIED: return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return EBUSY;
    case ERROR_ALREADY_EXISTS:
    case ERROR_FILE_EXISTS: return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_DIRECTORY: return ENOTDIR;
    case ERROR_DIR_NOT_EMPTY: return ENOTEMPTY;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_NOT_ENOUGH_MEMORY: return ENOMEM;
    default: return EIO;
    }
}
