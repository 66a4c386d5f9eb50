/* What SDL does not tell of the display, on Linux, macOS and their like. */
#include "platform/platform.h"

#include <dlfcn.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef int (*XHandler)(void *display);
typedef XHandler (*XHandlerSetter)(XHandler handler);

static jmp_buf way_out; /* Xlib's handler can be given no pointer */

/* Xlib ends the process if this returns. */
static int leave_xlib(void *display) {
    (void)display;
    longjmp(way_out, 1);
}

/* SDL loads Xlib if it is wanted, and keeps it while there is a window. Asking the loader for a
 * library that it lacks searches the disk, so the answer is kept. */
static XHandlerSetter find_setter(void) {
    static bool asked;
    static XHandlerSetter setter;
    if (asked) return setter;
    asked = true;
    void *xlib = dlopen("libX11.so.6", RTLD_LAZY | RTLD_NOLOAD);
    void *address = xlib ? dlsym(xlib, "XSetIOErrorHandler") : NULL;
    memcpy(&setter, &address, sizeof address); /* ISO C has no cast for this */
    return setter;
}

static bool runs_to_its_end(void (*work)(void *user), void *user) {
    if (setjmp(way_out)) return false;
    work(user);
    return true;
}

bool wr_platform_guard_display(void (*work)(void *user), void *user) {
    XHandlerSetter set_handler = find_setter();
    XHandler previous = set_handler ? set_handler(leave_xlib) : NULL;
    bool finished = runs_to_its_end(work, user);
    if (set_handler) set_handler(previous);
    return finished;
}

#ifdef __linux__
/* Wayland cannot work without these, and trying it would print a complaint of its own. */
const char *wr_platform_video_drivers(void) {
    bool wayland =
        getenv("XDG_RUNTIME_DIR") || getenv("WAYLAND_DISPLAY") || getenv("WAYLAND_SOCKET");
    return wayland ? NULL : "x11,kmsdrm,offscreen";
}

bool wr_platform_gpu_possible(void) {
    static const char *const devices[] = {"/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/mali0"};
    for (int i = 0; i < WR_COUNT(devices); i++)
        if (access(devices[i], F_OK) == 0) return true;
    return false;
}
#else
const char *wr_platform_video_drivers(void) {
    return NULL;
}

bool wr_platform_gpu_possible(void) {
    return true;
}
#endif
