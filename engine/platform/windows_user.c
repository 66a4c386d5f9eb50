/* The user's folder, and the lock on it, on Windows. */
#include "platform/disk.h"
#include "platform/windows_convert.h"

#include <errno.h>
#include <io.h>
#include <stdlib.h>

WrUserRoot wr_disk_user_root(void) {
    const wchar_t *roaming = _wgetenv(L"APPDATA");
    return (WrUserRoot){roaming && *roaming ? wr_narrow(roaming) : NULL, "\\"};
}

/* The lock is a file that is shared with nobody. The system removes it, after a kill too. */
WrLock wr_disk_lock(const char *folder) {
    WrWide path = wr_wide(folder);
    if (!wr_file_info(folder).folder || wcscat_s(path.text, WR_COUNT(path.text), L"\\.lock") != 0)
        return (WrLock){0};
    HANDLE file = CreateFileW(path.text, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS,
                              FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (file == INVALID_HANDLE_VALUE) return (WrLock){.taken = wr_windows_fault() == EBUSY};
    return (WrLock){.held = true, .file = _open_osfhandle((intptr_t)file, 0), .folder = -1};
}

void wr_disk_unlock(WrLock *lock) {
    if (lock->held && lock->file >= 0) _close(lock->file);
    *lock = (WrLock){0};
}
