/* Folders of room files: the shipped one, and those that a player adds. */
#ifndef CONTENT_ROOM_FILES_H
#define CONTENT_ROOM_FILES_H

#include "content/rooms/layout.h"

typedef struct Content Content;

typedef struct {
    const char *shipped; /* the path of assets/rooms */
    const char *const *added;
    int added_count;

    /* Told of each added room that is left out, with its file, tile and cause, and of an added
     * folder without room files. May be NULL. */
    void (*report)(void *user, const char *message);
    void *user;

    const char *const *modded; /* a room in one of these replaces an earlier one of its name */
    int modded_count;
} RoomFolders;

/* Reads and checks every .tmx, .tmj and .json file in the folders, but for Tiled's tilesets and
 * templates. A bad shipped room or a folder that cannot be read is an error, and leaves the set
 * empty. A room whose name is taken gets a number after it. */
bool room_files_load(const RoomFolders *folders, LayoutSet *set, WrError *error);

void room_files_free(LayoutSet *set);

/* Gives the content its own rooms, its mods' and those that `folders` adds. It is a step of its own
 * because it takes longer than all the rest, and the title can be shown before it. */
bool content_load_rooms(Content *content, const RoomFolders *folders, WrError *error);

#endif
