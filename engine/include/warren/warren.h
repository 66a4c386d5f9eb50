/* Warren: a small 2D engine on SDL2. This brings in every other header. Start reading at app.h. */
#ifndef WARREN_WARREN_H
#define WARREN_WARREN_H

#include <warren/anim.h>
#include <warren/app.h>
#include <warren/assets.h>
#include <warren/audio.h>
#include <warren/base.h>
#include <warren/camera.h>
#include <warren/collide.h>
#include <warren/dialogue.h>
#include <warren/draw.h>
#include <warren/file.h>
#include <warren/fixed.h>
#include <warren/grid.h>
#include <warren/input.h>
#include <warren/light.h>
#include <warren/map.h>
#include <warren/menu.h>
#include <warren/name.h>
#include <warren/page.h>
#include <warren/particles.h>
#include <warren/pool.h>
#include <warren/rebind.h>
#include <warren/rng.h>
#include <warren/scene.h>
#include <warren/seat.h>
#include <warren/settings.h>
#include <warren/storage.h>
#include <warren/stream.h>
#include <warren/system.h>
#include <warren/table.h>
#include <warren/text.h>
#include <warren/tilemap.h>
#include <warren/touch.h>
#include <warren/world.h>

#endif
