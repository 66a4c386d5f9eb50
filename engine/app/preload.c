#include "app/preload.h"

#include "app/app.h"
#include "platform/platform.h"

#include <warren/assets.h>
#include <warren/name.h>

#include <string.h>

/* A failure is left for when the asset is asked for. */
static void load_all(void *user) {
    WrApp *app = user;
    WrError ignored;
    wr_assets_try(app, &ignored);
    if (app->desc.icon) wr_image(app, app->desc.icon);
    for (const char *const *path = app->desc.preload; *path; path++) {
        const char *ending = strrchr(*path, '.') ? strrchr(*path, '.') + 1 : "";
        if (wr_name_matches(ending, "png")) wr_image(app, *path);
        if (wr_name_matches(ending, "json")) wr_sheet(app, *path);
        if (wr_name_matches(ending, "ogg")) wr_sound(app, *path);
    }
    wr_assets_try(app, NULL);
}

/* With a locale of its own, because SDL changes the process's as it meets the display. */
static int SDLCALL run(void *app) {
    return wr_platform_plain_locale(load_all, app);
}

SDL_Thread *wr_preload_start(WrApp *app) {
    return app->desc.preload && !app->desc.headless ? SDL_CreateThread(run, "preload", app) : NULL;
}
