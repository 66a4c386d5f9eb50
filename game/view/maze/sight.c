/* Copying what the view needs out of a frame. */
#include "view/maze/sight.h"

#include "view/maze/art.h"

#include <string.h>

enum { MOST_TILES = 2 * MAZE_MAX_SIDE + 1 };

static int to_pixels(int units, int tiles) {
    units = wr_clamp(units, 0, tiles * FRAME_UNIT);
    return (units * MAZE_TILE + FRAME_UNIT / 2) / FRAME_UNIT;
}

static void take_sprites(Sight *sight, const Frame *frame) {
    for (int i = 0; i < wr_min(frame->sprite_count, FRAME_SPRITES); i++) {
        const Sprite *sprite = &frame->sprites[i];
        WrPoint at = {to_pixels(sprite->x, sight->size.x), to_pixels(sprite->y, sight->size.y)};
        if (i == 0) {
            sight->player = at;
            sight->facing = (Facing)wr_clamp(sprite->facing, 0, FACING_COUNT - 1);
            sight->walking = sprite->pose == POSE_MOVE;
        } else if (sprite->name && strcmp(sprite->name, "entrance") == 0) {
            sight->entrance = at;
        } else if (sprite->name && strcmp(sprite->name, "exit") == 0) {
            sight->exit = at;
        }
    }
}

void sight_take(Sight *sight, const Frame *frame) {
    bool has_board = frame->tiles && wr_min(frame->width, frame->height) > 0 &&
                     wr_max(frame->width, frame->height) <= MOST_TILES;
    sight->size = has_board ? (WrPoint){frame->width, frame->height} : (WrPoint){0, 0};
    sight->tick = wr_max(frame->tick, 0);
    for (int i = 0; i < VALUE_COUNT; i++) sight->values[i] = wr_max(frame->values[i], 0);
    take_sprites(sight, frame);

    WrPoint center = sight_tile_of(sight->player);
    WrRect *window = &sight->window;
    window->w = wr_min(sight->size.x, SIGHT_SIDE);
    window->h = wr_min(sight->size.y, SIGHT_SIDE);
    window->x = wr_clamp(center.x - SIGHT_SIDE / 2, 0, sight->size.x - window->w);
    window->y = wr_clamp(center.y - SIGHT_SIDE / 2, 0, sight->size.y - window->h);
    for (int row = 0; has_board && row < window->h; row++) {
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
