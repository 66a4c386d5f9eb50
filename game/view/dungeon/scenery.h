/* What stands still in a room: its tiles, its doors and its lamps. */
#ifndef VIEW_DUNGEON_SCENERY_H
#define VIEW_DUNGEON_SCENERY_H

#include "view/dungeon/tiling.h"

#include <warren/camera.h>

enum { SCENERY_DOORS = 8, SCENERY_LAMPS = 12 };

typedef struct {
    WrTilemap *tilemap;
    RoomPlan plan;
    int room; /* its place in the chart */

    int door_count, lamp_count;
    struct SceneryDoor {
        Spot at;
        const WrSprite *art;
        Tile tile;
    } doors[SCENERY_DOORS];
    Spot lamps[SCENERY_LAMPS];
} Scenery;

/* Follows the frame's room. It costs little when nothing has changed. */
void scenery_update(Scenery *scenery, const Painter *painter, const Frame *frame, uint64_t seed);

/* Draws through the camera, and leaves it in use. */
void scenery_draw(const Scenery *scenery, const Painter *painter, const WrCamera *camera);
void scenery_light(const Scenery *scenery, const Painter *painter, float level);

/* What goes over the darkness: the lamps themselves, and an arrow at each stairway. */
void scenery_draw_bright(const Scenery *scenery, const Painter *painter);

#endif
