/* A maze's frame. The sprites are the first player, the entrance, the exit, and then the rest.
 *
 * In a race each has keys and lamps to itself, so a sprite's `effects` has a bit for each seat: for
 * which a key or a flask is taken, a lamp lit, a gate open, or the exit shut. */
#include "sim/maze/maze.h"
#include "sim/maze/score.h"

static const char *const racer_names[MOST_PLAYERS] = {"wick", "rival"};

static Sprite *add_sprite(Frame *frame, const char *name, WrPoint place) {
    Sprite *sprite = &frame->sprites[frame->sprite_count];
    *sprite = (Sprite){.id = frame->sprite_count++, .name = name, .x = place.x, .y = place.y};
    return sprite;
}

static Sprite *add_in_cell(Frame *frame, const Maze *maze, const char *name, int cell) {
    return add_sprite(frame, name, paths_place(&maze->paths, cell, NULL, 0));
}

/* In the middle of a tunnel it is under the bridge, and down a drop it goes in an arc. */
static Sprite *add_walker(Frame *frame, const Maze *maze, const char *name, const Walker *walker) {
    Sprite *sprite = add_sprite(frame, name, walker_place(walker, &maze->paths));
    const Link *link = walker->link;
    int before = walker->strides, after = link ? link->strides - before : 0;
    sprite->facing = walker->facing;
    sprite->pose = walker->moving && maze->winner == NOBODY ? POSE_MOVE : POSE_IDLE;
    if (link && link->tunnel && wr_min(before, after) > TILE_STRIDES) sprite->pose = POSE_HIDDEN;
    if (link && link->drop) sprite->height = before * after;
    return sprite;
}

static void add_racer(Frame *frame, const Maze *maze, int seat) {
    const Racer *racer = &maze->racers[seat];
    Sprite *sprite = add_walker(frame, maze, racer_names[seat], &racer->walker);
    sprite->owner = seat;
    sprite->number = racer->pack.oil;
    sprite->look = racer->dazed > 0 ? LOOK_BLINK : 0;
}

static void add_things(Frame *frame, const Maze *maze) {
    static const char *const names[] = {"key", "lamp", "oil"};
    const Things *things = &maze->things;
    for (int i = 0; i < things->count; i++) {
        Sprite *sprite =
            add_in_cell(frame, maze, names[things->list[i].kind], things->list[i].cell);
        sprite->number = things->list[i].kind == THING_KEY ? i + 1 : 0;
        for (int seat = 0; seat < maze->racer_count; seat++)
            sprite->effects |= (int)(maze->racers[seat].pack.taken >> i & 1) << seat;
    }
    for (int i = 0; i < things->passage_count; i++) {
        const Link *link = things->passages[i].link;
        int strides = link->tunnel ? TILE_STRIDES : link->strides / 2;
        Sprite *sprite =
            add_sprite(frame, link->gate ? "gate" : "drop",
                       paths_place(&maze->paths, things->passages[i].cell, link, strides));
        sprite->number = link->gate;
        sprite->dx = (int)link->dx;
        sprite->dy = (int)link->dy;
        for (int seat = 0; link->gate && seat < maze->racer_count; seat++)
            sprite->effects |= (maze->racers[seat].gates >> (link->gate - 1) & 1) << seat;
    }
}

static void show_sprites(const Maze *maze, Frame *frame) {
    frame->sprite_count = 0;
    add_racer(frame, maze, 0);
    add_in_cell(frame, maze, "entrance", maze->paths.entrance);
    Sprite *exit = add_in_cell(frame, maze, "exit", maze->paths.exit);
    for (int seat = 0; seat < maze->racer_count; seat++) {
        exit->effects |= !pack_opens_exit(&maze->racers[seat].pack, &maze->things) << seat;
        if (seat > 0) add_racer(frame, maze, seat);
    }
    add_things(frame, maze);
    if (maze->things.twists.stoat) {
        Sprite *stoat = add_walker(frame, maze, "stoat", &maze->stoat.walker);
        stoat->look = maze->stoat.nap > 0 ? LOOK_WAKING : 0;
    }
    for (int seat = 0; seat < maze->racer_count; seat++)
        if (maze->racers[seat].goal != NO_CELL)
            add_in_cell(frame, maze, "goal", maze->racers[seat].goal)->owner = seat;
}

static void show_values(const Maze *maze, int *values) {
    const Racer *racer = &maze->racers[maze->winner == 1];
    for (int i = 0; i < VALUE_COUNT; i++) values[i] = 0;
    values[VALUE_OUTCOME] = maze->winner == NOBODY ? OUTCOME_PLAYING : OUTCOME_WON;
    values[VALUE_WINNER] = wr_max(maze->winner, 0);
    values[VALUE_LIGHT] = maze->fog ? LANTERN_RADIUS * FRAME_UNIT : 0;
    values[VALUE_MAX_OIL] = maze->things.twists.flasks > 0 ? FULL_OIL : 0;
    values[VALUE_STEPS] = racer->steps;
    values[VALUE_CAUGHT] = racer->caught;
    values[VALUE_HINTS] = maze->hints;
    values[VALUE_PAR] = maze->par;
    values[VALUE_PAR_TICKS] = maze->par_ticks;
}

void maze_show(const void *state, Frame *frame) {
    const Maze *maze = state;
    show_values(maze, frame->values);
    for (int i = 0; i < LABEL_COUNT; i++) frame->labels[i] = NULL;
    frame->width = maze->marks.grid.width;
    frame->height = maze->marks.grid.height;
    frame->tiles = maze->marks.grid.tiles;
    frame->item_count = 0;
    frame->player_count = maze->racer_count > 1 ? maze->racer_count : 0;
    for (int seat = 0; seat < frame->player_count; seat++)
        frame->players[seat] = (FramePlayer){.character = racer_names[seat], .weapon = ""};
    frame->chart.room_count = frame->chart.door_count = 0;
    show_sprites(maze, frame);

    frame->event_count = maze->event_count;
    for (int i = 0; i < maze->event_count; i++) {
        Event *event = &frame->events[i];
        *event = maze->events[i];
        WrPoint place = walker_place(&maze->racers[event->owner].walker, &maze->paths);
        event->x = place.x;
        event->y = place.y;
        if (!event->name) event->name = racer_names[event->owner];
    }
}
