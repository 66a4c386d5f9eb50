/* One Tiled map, read as a room. */
#ifndef CONTENT_ROOM_MAP_H
#define CONTENT_ROOM_MAP_H

#include "content/rooms/layout.h"

#include <warren/map.h>

/* Fills all of the layout but its name, and leaves the checking to layout_check. */
bool room_map_read(const WrMap *map, Layout *layout, WrError *error);

#endif
