/* Include this, and then an example's source. Its `main` becomes `launch`, which opens the example
 * on the rig, with its storage in the rig's folder. A test sees its state, but only presses keys.
 */
#ifndef TESTS_EXAMPLE_H
#define TESTS_EXAMPLE_H

#include "sdl/rig.h"

#include <stdio.h>
#include <stdlib.h>

static Rig *bench;
static bool keys_down[SDL_NUM_SCANCODES];

static int open_on_rig(const WrAppDesc *desc) {
    WrAppDesc own = *desc;
    own.assets = getenv("EXAMPLE");
    own.width = 640;
    own.font = "";
    own.height = 360;
    memset(keys_down, 0, sizeof keys_down);
    rig_open(bench, own);
    return 0;
}

static void set_key(SDL_Scancode key, bool down) {
    if (keys_down[key] != down) push_key(key, down, 0);
    keys_down[key] = down;
}

/* Holds the arrow that closes a gap, unless the gap is within `slack`. */
static void steer(SDL_Scancode less, SDL_Scancode more, WrFix gap, WrFix slack) {
    set_key(less, gap < -slack);
    set_key(more, gap > slack);
}

/* Draws, so that drawing is tested too. With PICTURES set to a folder, the picture stays there. */
static void look(const char *name) {
    char path[512];
    const char *folder = getenv("PICTURES");
    snprintf(path, sizeof path, "%s/%s.png", folder ? folder : bench->folder, name);
    assert_true(wr_app_screenshot(bench->app, path, NULL));
}

static void *first_state(void) {
    return bench->app->stack.entries[0].state;
}

#ifndef LAUNCH_ARGUMENTS
#define LAUNCH_ARGUMENTS void
#endif

int launch(LAUNCH_ARGUMENTS);
#define main launch
#define wr_app_run open_on_rig
#define wr_storage_open(...) wr_storage_open(&(WrStorageDesc){.folder = bench->folder})

#endif
