/* Gives each room a name of its own, in time that does not grow with the number of rooms. */
#ifndef CONTENT_ROOM_NAMES_H
#define CONTENT_ROOM_NAMES_H

#include "content/rooms/layout.h"

#include <warren/table.h>

/* All zero is empty. */
typedef struct {
    WrTable taken; /* of each name, the last number given to a room that wanted it */
} RoomNames;

/* The file's name without its ending, cut to fit, and numbered if it is taken: "puddle (2)". False
 * when memory is short. */
bool room_names_take(RoomNames *names, const char *file, char name[LAYOUT_NAME]);

void room_names_free(RoomNames *names);

#endif
