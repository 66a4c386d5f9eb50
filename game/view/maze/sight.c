/* Copying what the view needs out of a frame. */
#include "view/maze/sight.h"

#include <stdlib.h>
#include <string.h>

static int to_pixels(int units) {
    return (int)(((int64_t)units * MAZE_TILE + FRAME_UNIT / 2) / FRAME_UNIT);
}

Figure sight_figure(const Sprite *sprite, int seat) {
    static const char *const names[FIGURE_KINDS] = {"rival", "entrance", "exit", "key",   "lamp",
                                                    "oil",   "gate",     "drop", "stoat", "goal"};
    FigureKind kind = 0;
    while (sprite->id != 0 && kind < FIGURE_KINDS && strcmp(sprite->name, names[kind]) != 0) kind++;
    WrPoint at = {to_pixels(sprite->x), to_pixels(sprite->y)};
    return (Figure){.kind = kind,
                    .at = at,
                    .before = at,
                    .way = {sprite->dx, sprite->dy},
                    .seat = sprite->owner,
                    .number = sprite->number,
                    .height = to_pixels(sprite->height),
                    .facing = (Facing)sprite->facing,
                    .pose = (Pose)sprite->pose,
                    .dazed = sprite->look & (LOOK_BLINK | LOOK_WAKING),
                    .done = sprite->effects >> seat & 1};
}

static void take_figures(Sight *sight, const Frame *frame, bool jump) {
    int count = 0;
    for (int i = 0; i < frame->sprite_count && count < SIGHT_FIGURES; i++) {
        Figure figure = sight_figure(&frame->sprites[i], sight->seat);
        if (figure.kind == FIGURE_KINDS) continue;
        WrPoint was = sight->figures[count].at;
        if (!jump && abs(was.x - figure.at.x) + abs(was.y - figure.at.y) < MAZE_TILE)
            figure.before = was;
        sight->figures[count++] = figure;
        if (figure.kind == FIGURE_RACER && figure.seat == sight->seat) sight->self = figure;
        if (figure.kind == FIGURE_EXIT) sight->exit = figure;
    }
    sight->count = count;
}

bool sight_take(Sight *sight, const Frame *frame) {
    bool jump = sight->size.x != frame->width || sight->size.y != frame->height ||
                frame->tick < sight->tick || frame->tick - sight->tick > 1;
    sight->size = (WrPoint){frame->width, frame->height};
    sight->tick = frame->tick;
    memcpy(sight->values, frame->values, sizeof sight->values);
    take_figures(sight, frame, jump);

    WrPoint center = sight_tile_of(sight->self.at);
    WrRect *window = &sight->window;
    window->w = wr_min(sight->size.x, SIGHT_SIDE);
    window->h = wr_min(sight->size.y, SIGHT_SIDE);
    window->x = wr_clamp(center.x - SIGHT_SIDE / 2, 0, sight->size.x - window->w);
    window->y = wr_clamp(center.y - SIGHT_SIDE / 2, 0, sight->size.y - window->h);
    for (int row = 0; row < window->h; row++) {
        memcpy(sight->tiles + row * window->w,
               frame->tiles + (window->y + row) * frame->width + window->x, (size_t)window->w);
    }
    return jump;
}

int sight_count(const Sight *sight, FigureKind kind, int *done) {
    int count = 0;
    *done = 0;
    for (int i = 0; i < sight->count; i++) {
        count += sight->figures[i].kind == kind;
        *done += sight->figures[i].kind == kind && sight->figures[i].done;
    }
    return count;
}

bool sight_is_goal(const Sight *sight, const Figure *figure) {
    if (figure->done) return false;
    if (figure->kind == FIGURE_LAMP || figure->kind == FIGURE_OIL) return true;
    if (figure->kind != FIGURE_KEY && figure->kind != FIGURE_EXIT) return false;
    int held, keys = sight_count(sight, FIGURE_KEY, &held);
    return figure->kind == FIGURE_KEY ? figure->number == held + 1 : held == keys;
}
