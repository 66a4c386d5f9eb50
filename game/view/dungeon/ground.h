/* What lies flat: patches, and the warning of a blow. They go over the darkness, which must not
 * hide them. */
#ifndef VIEW_DUNGEON_GROUND_H
#define VIEW_DUNGEON_GROUND_H

#include "view/dungeon/cast.h"
#include "view/dungeon/tiling.h"

#include <warren/camera.h>

/* Each is the sprite NAME-disc stretched to its size, with NAME strewn over it, on open ground
 * alone. One that hurts the players
 * has a toothed rim, and the players' own are faint. */
void patches_draw(const Cast *cast, const Painter *painter, const RoomPlan *plan,
                  const WrCamera *camera);

void warning_draw(const Figure *figure, const Painter *painter);

#endif
