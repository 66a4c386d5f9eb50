/* Copying what the view needs out of a frame. */
#include "view/maze/sight.h"

#include "view/maze/art.h"

#include <string.h>

static int to_pixels(int units) {
    return (units * MAZE_TILE + FRAME_UNIT / 2) / FRAME_UNIT;
}

static void take_sprites(Sight *sight, const Frame *frame) {
    for (int i = 0; i < frame->sprite_count; i++) {
        const Sprite *sprite = &frame->sprites[i];
        WrPoint at = {to_pixels(sprite->x), to_pixels(sprite->y)};
        if (i == 0) {
            sight->player = at;
            sight->facing = (Facing)sprite->facing;
            sight->walking = sprite->pose == POSE_MOVE;
        } else if (strcmp(sprite->name, "entrance") == 0) {
            sight->entrance = at;
        } else if (strcmp(sprite->name, "exit") == 0) {
            sight->exit = at;
        }
    }
}

void sight_take(Sight *sight, const Frame *frame) {
    sight->size = (WrPoint){frame->width, frame->height};
    sight->tick = frame->tick;
    memcpy(sight->values, frame->values, sizeof sight->values);
    take_sprites(sight, frame);

    WrPoint center = sight_tile_of(sight->player);
    WrRect *window = &sight->window;
    window->w = wr_min(sight->size.x, SIGHT_SIDE);
    window->h = wr_min(sight->size.y, SIGHT_SIDE);
    window->x = wr_clamp(center.x - SIGHT_SIDE / 2, 0, sight->size.x - window->w);
    window->y = wr_clamp(center.y - SIGHT_SIDE / 2, 0, sight->size.y - window->h);
    for (int row = 0; row < window->h; row++) {
        memcpy(sight->tiles + row * SIGHT_SIDE,
               frame->tiles + (window->y + row) * frame->width + window->x, (size_t)window->w);
    }
}

const WrSprite *sight_explorer(WrApp *app, const Sight *sight, WrDrawStyle *style) {
    static const char *const names[FACING_COUNT] = {[FACING_DOWN] = "wick-down",
                                                    [FACING_UP] = "wick-up",
                                                    [FACING_LEFT] = "wick-side",
                                                    [FACING_RIGHT] = "wick-side"};
    Facing facing = sight->values[VALUE_OUTCOME] == OUTCOME_WON ? FACING_DOWN : sight->facing;
    const WrSprite *sprite = maze_sprite(app, names[facing]);
    *style = (WrDrawStyle){.frame = sprite && sight->walking ? sight->tick / sprite->ticks : 0,
                           .flip_x = facing == FACING_LEFT};
    return sprite;
}
