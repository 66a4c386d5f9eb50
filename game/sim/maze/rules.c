/* The maze game: walk from the entrance to the exit. Steps and par count cells, not tiles. */
#include "sim/game.h"
#include "sim/maze/marks.h"
#include "sim/maze/walker.h"

#include <limits.h>
#include <stdlib.h>
#include <warren/scene.h>

enum {
    HINT_TILES = 24,
    HINT_TICKS = 4 * WR_TICKS_PER_SECOND,
    PAR_SLACK = 2, /* par time is this many times what a flawless walk takes */
    FOG_PAR_SLACK = 5,
    LOOKING_SECONDS = 4, /* and this much more, to take in the board before the first step */
};

typedef struct {
    /* These follow from the setup. */
    WrPoint entrance, exit; /* tiles */
    int32_t *to_exit;       /* each tile's distance */

    Marks marks;
    Walker walker;
    WrPoint last_cell; /* the tile of the cell whose centre was passed last */
    int ticks, steps, hints;
    WrPoint hint_from;
    int hint_ticks; /* left of the hint that is showing */
    bool won;

    bool stepped, hinted; /* in the last tick */
} Maze;

static bool same_tile(WrPoint a, WrPoint b) {
    return a.x == b.x && a.y == b.y;
}

static int distance_to_exit(const Maze *maze, WrPoint tile) {
    return maze->to_exit[tile.y * maze->marks.grid.width + tile.x];
}

/* The next tile on a shortest way out. From the exit, or from a wall, it is the same tile. */
static WrPoint toward_exit(const Maze *maze, WrPoint tile) {
    int distance = distance_to_exit(maze, tile);
    for (WgSide side = WG_UP; side < WG_SIDES && distance > 0; side++) {
        WrPoint next = wg_beside(tile, side);
        if (distance_to_exit(maze, next) == distance - 1) return next;
    }
    return tile;
}

static void maze_destroy(void *state) {
    Maze *maze = state;
    if (!maze) return;
    free(maze->marks.grid.tiles);
    free(maze->to_exit);
    free(maze);
}

/* Lays the generated maze out in tiles, and measures them. False when memory is short. */
static bool lay_out(Maze *maze, const WgMaze *plan) {
    WrPoint size = wg_maze_tiles(plan);
    size_t count = (size_t)size.x * (size_t)size.y;
    WrGrid *grid = &maze->marks.grid;
    *grid = (WrGrid){size.x, size.y, malloc(count)};
    maze->to_exit = malloc(count * sizeof *maze->to_exit);
    maze->entrance = wg_cell_tile(plan->entrance);
    maze->exit = wg_cell_tile(plan->exit);

    WrPathfinder *finder = wr_pathfinder_new(size.x, size.y);
    bool made = grid->tiles && maze->to_exit && finder;
    if (made) {
        wg_maze_fill(plan, grid, MAZE_WALL, 0);
        wr_grid_distances(grid, MAZE_WALL, maze->exit, finder, maze->to_exit);
    }
    wr_pathfinder_free(finder);
    return made;
}

static void *maze_create(const Setup *setup, const Content *content, WrError *error) {
    (void)content;
    WgMazeDesc desc = setup_maze(setup);
    if (desc.width > MAZE_MAX_SIDE || desc.height > MAZE_MAX_SIDE) {
        wr_fail(error, "a maze to play can be at most %d cells on a side", MAZE_MAX_SIDE);
        return NULL;
    }
    WgMaze *plan = wg_maze_new(&desc, error);
    if (!plan) return NULL;

    Maze *maze = calloc(1, sizeof *maze);
    bool made = maze && lay_out(maze, plan);
    wg_maze_free(plan);
    if (!made) {
        maze_destroy(maze);
        wr_fail(error, "there is not enough memory for the maze");
        return NULL;
    }
    maze->walker = walker_at(maze->entrance);
    maze->last_cell = maze->hint_from = maze->entrance;
    maze->marks.fog = setup->fog;
    marks_visit(&maze->marks, maze->entrance);
    return maze;
}

static void mark_hint(Maze *maze, bool showing) {
    const WrGrid *grid = &maze->marks.grid;
    WrPoint tile = maze->hint_from;
    for (int i = 0; i < HINT_TILES; i++) {
        tile = toward_exit(maze, tile);
        uint8_t *flags = &grid->tiles[tile.y * grid->width + tile.x];
        *flags = showing ? *flags | MAZE_HINTED : *flags & ~MAZE_HINTED;
    }
}

/* Asking again on the same spot only keeps the hint showing, and is not counted. */
static void give_hint(Maze *maze) {
    WrPoint tile = walker_tile(&maze->walker);
    if (maze->hint_ticks == 0 || !same_tile(tile, maze->hint_from)) maze->hints++;
    mark_hint(maze, false);
    maze->hint_from = tile;
    maze->hint_ticks = HINT_TICKS;
    mark_hint(maze, true);
}

static void walk(Maze *maze, Command command) {
    Walker *walker = &maze->walker;
    WrPoint before = walker_tile(walker);
    if (same_tile(before, maze->exit)) command = walker_command_to(walker, maze->exit);
    walker_step(walker, &maze->marks.grid, command);

    WrPoint tile = walker_tile(walker);
    if (!same_tile(tile, before)) marks_visit(&maze->marks, tile);
    maze->stepped = walker_in_cell(walker) && !same_tile(tile, maze->last_cell);
    if (maze->stepped) {
        maze->last_cell = tile;
        maze->steps++;
    }
    maze->won = walker_in_cell(walker) && same_tile(tile, maze->exit);
}

static void maze_step(void *state, Commands commands) {
    Command command = commands.seats[0];
    Maze *maze = state;
    maze->ticks++;
    if (maze->hint_ticks > 0 && --maze->hint_ticks == 0) mark_hint(maze, false);
    maze->hinted = command.buttons & BUTTON_HINT;
    if (maze->hinted) give_hint(maze);
    walk(maze, command);
}

static Outcome maze_outcome(const void *state) {
    const Maze *maze = state;
    return maze->won ? OUTCOME_WON : OUTCOME_PLAYING;
}

static Commands maze_autoplay(const void *state) {
    const Maze *maze = state;
    const Walker *walker = &maze->walker;
    WrPoint tile = walker_tile(walker);
    Command onward = walker_command_to(walker, toward_exit(maze, tile));

    /* A corner is turned at its centre. */
    bool at_corner = onward.move_x != 0 && onward.move_y != 0;
    return solo(at_corner ? walker_command_to(walker, tile) : onward);
}

static Sprite sprite_at(int id, const char *name, WrPoint strides) {
    return (Sprite){.id = id,
                    .name = name,
                    .x = strides.x * FRAME_UNIT / TILE_STRIDES + FRAME_UNIT / 2,
                    .y = strides.y * FRAME_UNIT / TILE_STRIDES + FRAME_UNIT / 2};
}

static void show_event(Frame *frame, EventKind kind) {
    const Sprite *player = &frame->sprites[0];
    frame->events[frame->event_count++] =
        (Event){.kind = kind, .name = player->name, .x = player->x, .y = player->y};
}

static void show_values(const Maze *maze, int *values) {
    int par = distance_to_exit(maze, maze->entrance) / 2;
    int slack = maze->marks.fog ? FOG_PAR_SLACK : PAR_SLACK;
    int par_seconds = slack * par * CELL_STRIDES / WR_TICKS_PER_SECOND + LOOKING_SECONDS;
    for (int i = 0; i < VALUE_COUNT; i++) values[i] = 0;
    values[VALUE_OUTCOME] = maze_outcome(maze);
    values[VALUE_LIGHT] = maze->marks.fog ? LANTERN_RADIUS * FRAME_UNIT : 0;
    values[VALUE_STEPS] = maze->steps;
    values[VALUE_HINTS] = maze->hints;
    values[VALUE_PAR] = par;
    values[VALUE_PAR_TICKS] = par_seconds * WR_TICKS_PER_SECOND;
}

static void maze_show(const void *state, Frame *frame) {
    const Maze *maze = state;
    show_values(maze, frame->values);
    for (int i = 0; i < LABEL_COUNT; i++) frame->labels[i] = NULL;
    frame->width = maze->marks.grid.width;
    frame->height = maze->marks.grid.height;
    frame->tiles = maze->marks.grid.tiles;
    frame->item_count = frame->chart.room_count = frame->chart.door_count = 0;

    frame->sprites[0] = sprite_at(0, "wick", maze->walker.at);
    frame->sprites[0].facing = maze->walker.facing;
    frame->sprites[0].pose = maze->walker.moving && !maze->won ? POSE_MOVE : POSE_IDLE;
    frame->sprites[1] = sprite_at(1, "entrance", walker_at(maze->entrance).at);
    frame->sprites[2] = sprite_at(2, "exit", walker_at(maze->exit).at);
    frame->sprite_count = 3;

    frame->event_count = 0;
    if (maze->stepped) show_event(frame, EVENT_FOOTSTEP);
    if (maze->hinted) show_event(frame, EVENT_HINT);
    if (maze->won) show_event(frame, EVENT_WON);
}

/* A tile within the outer wall. */
static void stream_tile(WrStream *stream, WrPoint *tile, const WrGrid *grid) {
    wr_stream_int(stream, &tile->x, 1, grid->width - 2);
    wr_stream_int(stream, &tile->y, 1, grid->height - 2);
}

static void maze_stream(void *state, WrStream *stream) {
    enum { MOST = INT_MAX / 2 }; /* leaves a loaded game room to count on */
    Maze *maze = state;
    const WrGrid *grid = &maze->marks.grid;
    walker_stream(&maze->walker, grid, stream);
    stream_tile(stream, &maze->last_cell, grid);
    wr_stream_int(stream, &maze->ticks, 0, MOST);
    wr_stream_int(stream, &maze->steps, 0, MOST);
    wr_stream_int(stream, &maze->hints, 0, MOST);
    stream_tile(stream, &maze->hint_from, grid);
    wr_stream_int(stream, &maze->hint_ticks, 0, HINT_TICKS);
    wr_stream_bool(stream, &maze->won);
    marks_stream(&maze->marks, stream);

    if (wr_stream_reading(stream) && !stream->failed) {
        marks_visit(&maze->marks, walker_tile(&maze->walker));
        mark_hint(maze, maze->hint_ticks > 0);
    }
}

static Tally maze_tally(const void *state) {
    const Maze *maze = state;
    return (Tally){
        .counts = {[STAT_MAZES] = maze->won, [STAT_SECONDS] = maze->ticks / WR_TICKS_PER_SECOND}};
}

const Rules maze_rules = {
    .name = "maze",
    .version = 1,
    .create = maze_create,
    .destroy = maze_destroy,
    .step = maze_step,
    .outcome = maze_outcome,
    .show = maze_show,
    .autoplay = maze_autoplay,
    .stream = maze_stream,
    .tally = maze_tally,
};
