#include "view/dungeon/contrast.h"

enum { SHADE = 205, EDGE = 2 };

/* On the ground's side of the line between it and what lies `toward` it. A pit's edge is dashed,
 * as shots fly over it. */
static void draw_edge(WrApp *app, WrRect ground, WrPoint toward, Tile beyond) {
    if (beyond == TILE_DOOR_OPEN || beyond == TILE_STAIRS) return;
    WrColor color = wr_rgb(beyond == TILE_PIT ? ICE : beyond == TILE_SPIKES ? CORAL : BONE);
    int dash = beyond == TILE_PIT ? 4 : TILE_PIXELS;
    WrPoint start = {ground.x + (toward.x > 0 ? ground.w - EDGE : 0),
                     ground.y + (toward.y > 0 ? ground.h - EDGE : 0)};
    for (int along = 0; along < TILE_PIXELS; along += 2 * dash)
        wr_draw_rect(app,
                     toward.x ? (WrRect){start.x, start.y + along, EDGE, dash}
                              : (WrRect){start.x + along, start.y, dash, EDGE},
                     color);
}

void contrast_draw(const RoomPlan *plan, const Painter *painter) {
    static const WrPoint sides[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    for (WrPoint at = {0, 0}; at.y < plan->height; at.y++)
        for (at.x = 0; at.x < plan->width; at.x++) {
            if (!plan_is_ground(plan, at)) continue;
            WrRect ground = {at.x * TILE_PIXELS, at.y * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS};
            wr_draw_rect(painter->app, ground, wr_rgba(INK, SHADE));
            for (const WrPoint *side = sides; side < sides + WR_COUNT(sides); side++) {
                WrPoint next = {at.x + side->x, at.y + side->y};
                if (!plan_is_ground(plan, next))
                    draw_edge(painter->app, ground, *side, plan_tile(plan, next));
            }
        }
}
