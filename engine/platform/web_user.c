/* The user's folder, and the lock on it, in a browser. page/storage.js keeps what is under it. */
#include "platform/disk.h"

#include <emscripten.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define LOCK_FOLDER ".lock"

/* clang-format off */
EM_JS(int, wr_js_other_tab, (void), { return Module.host.otherTabSaves(); })
/* clang-format on */

WrUserRoot wr_disk_user_root(void) {
    return (WrUserRoot){strdup("/libsdl"), "/"};
}

/* Each tab has files of its own, and the page knows whose are kept. Within a tab the lock is an
 * empty folder, which is never stored. */
WrLock wr_disk_lock(const char *folder) {
    if (wr_js_other_tab()) return (WrLock){.taken = true};
    WrLock lock = {.held = true, .file = -1, .folder = open(folder, O_RDONLY)};
    if (lock.folder < 0) return (WrLock){0};
    if (mkdirat(lock.folder, LOCK_FOLDER, S_IRWXU) == 0) return lock;
    bool taken = errno == EEXIST;
    close(lock.folder);
    return (WrLock){.taken = taken};
}

void wr_disk_unlock(WrLock *lock) {
    if (!lock->held) return;
    unlinkat(lock->folder, LOCK_FOLDER, AT_REMOVEDIR);
    close(lock->folder);
    *lock = (WrLock){0};
}
