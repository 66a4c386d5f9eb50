/* The app's user data: the parts that outlive any one scene, and the hooks that serve them. */
#ifndef SCENES_SHARED_SHELL_H
#define SCENES_SHARED_SHELL_H

#include "content/content.h"
#include "scenes/shared/choices.h"
#include "scenes/shared/current.h"
#include "scenes/shared/fade.h"
#include "scenes/shared/launch.h"
#include "scenes/shared/mod_list.h"
#include "scenes/shared/preferences.h"
#include "view/notices.h"

/* Where the content comes from, besides the mods. */
typedef struct {
    const char *assets;
    const char *const *room_dirs;
    int room_dir_count;
    bool check_art; /* the shipped content's too */
    int faults;     /* mods and rooms that have been left out */
} Sources;

typedef struct {
    Launch launch;
    Store *store;
    Sources sources;
    ModList mods;
    Content *content;
    Preferences preferences;
    Choices choices;
    Current current;
    Notices notices;
    Fade fade;
    int menu_ticks; /* counted toward launch.ticks */
} Shell;

static inline Shell *shell_of(const WrApp *app) {
    return wr_app_user(app);
}

/* The game in progress, which there must be. */
static inline Game *shell_game(const WrApp *app) {
    return current_game(&shell_of(app)->current);
}

/* All of the app but its first scene and what only the command line knows. */
WrAppDesc shell_app_desc(Shell *shell);

/* For the app's `start`: loads the assets and applies the settings. False if the app has failed. */
bool shell_start(WrApp *app);

/* Shows a message on the screen and on standard error. */
void shell_warn(Shell *shell, const char *message);

/* The same for all that the store has to say. */
void shell_take_notices(Shell *shell);

/* Shows a message over whatever scene is on, for a few seconds. */
void shell_notify(WrApp *app, const char *format, ...) WR_PRINTF(2, 3);

/* For a file that was just written for the player: says where it is or, on a page, downloads it. */
void shell_deliver(WrApp *app, const char *path);

typedef struct {
    char text[4096];
} PicturePath;

/* A new name in the data folder, such as "maze-2026-12-25-193012-07.png". */
PicturePath shell_picture_path(const WrApp *app, const char *stem);

#endif
