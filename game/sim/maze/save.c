/* A maze's state as bytes. What version 1 had, which was the first racer's walk, comes first. */
#include "sim/maze/maze.h"
#include "sim/maze/score.h"

#include <limits.h>

enum { MOST = INT_MAX / 2 }; /* leaves a loaded game room to count on */

/* A tile within the outer wall. */
static void stream_tile(WrStream *stream, WrPoint *tile, const Maze *maze) {
    int wall = maze->tiled;
    wr_stream_int(stream, &tile->x, wall, maze->paths.size.x - 1 - wall);
    wr_stream_int(stream, &tile->y, wall, maze->paths.size.y - 1 - wall);
}

static void stream_walk(Maze *maze, Racer *racer, WrStream *stream) {
    walker_stream(&racer->walker, &maze->paths, stream);
    WrPoint tile = paths_tile(&maze->paths, racer->last_cell);
    stream_tile(stream, &tile, maze);
    int cell = paths_centred_in(&maze->paths, tile);
    if (cell == NO_CELL)
        stream->failed = true;
    else
        racer->last_cell = cell;
}

/* Keys come in order, and one is behind no gate without its key: else there might be no way on. */
static bool has_its_keys(const Maze *maze, const Racer *racer) {
    const Walker *walker = &racer->walker;
    int keys = pack_count(&racer->pack, &maze->things, THING_KEY);
    uint64_t needed = ((uint64_t)1 << keys) - 1;
    return (racer->pack.taken & needed) == needed && maze->things.zones[walker->cell] <= keys &&
           (!walker->link || walker->link->gate <= keys);
}

static void stream_racer(Maze *maze, Racer *racer, WrStream *stream) {
    int last = maze->paths.count - 1;
    wr_stream_u64(stream, &racer->pack.taken);
    wr_stream_int(stream, &racer->pack.oil, 0, FULL_OIL);
    wr_stream_int(stream, &racer->gates, 0, (1 << MOST_KEYS) - 1);
    wr_stream_int(stream, &racer->came_from, NO_CELL, last);
    wr_stream_int(stream, &racer->caught, 0, MOST);
    wr_stream_int(stream, &racer->dazed, 0, DAZE_TICKS);
    wr_stream_bool(stream, &racer->running);
    wr_stream_int(stream, &racer->setting_out.x, INT8_MIN, INT8_MAX);
    wr_stream_int(stream, &racer->setting_out.y, INT8_MIN, INT8_MAX);
    wr_stream_int(stream, &racer->held.x, -1, 1);
    wr_stream_int(stream, &racer->held.y, -1, 1);
    wr_stream_int(stream, &racer->goal, NO_CELL, last);
    bool passed_over = things_find(&maze->things, &racer->pack, racer->last_cell) != NO_THING;
    if (!has_its_keys(maze, racer) || passed_over) stream->failed = true;
}

static void stream_additions(Maze *maze, WrStream *stream) {
    for (int seat = 0; seat < maze->racer_count; seat++) {
        Racer *racer = &maze->racers[seat];
        if (seat > 0) {
            stream_walk(maze, racer, stream);
            wr_stream_int(stream, &racer->steps, 0, MOST);
        }
        stream_racer(maze, racer, stream);
    }
    wr_stream_int(stream, &maze->winner, NOBODY, maze->racer_count > 1 ? DEAD_HEAT : 0);
    wr_stream_int(stream, &maze->hint_seat, 0, maze->racer_count - 1);
    if (!maze->things.twists.stoat) return;
    walker_stream(&maze->stoat.walker, &maze->paths, stream);
    wr_stream_int(stream, &maze->stoat.nap, 0, NAP_TICKS);
    wr_stream_int(stream, &maze->stoat.pace, 0, 99);
}

void maze_stream(void *state, WrStream *stream) {
    Maze *maze = state;
    stream_walk(maze, &maze->racers[0], stream);
    wr_stream_int(stream, &maze->ticks, 0, MOST);
    wr_stream_int(stream, &maze->racers[0].steps, 0, MOST);
    wr_stream_int(stream, &maze->hints, 0, MOST);
    stream_tile(stream, &maze->hint_from, maze);
    wr_stream_int(stream, &maze->hint_ticks, 0, HINT_TICKS);
    bool won = maze->winner != NOBODY;
    wr_stream_bool(stream, &won);
    if (wr_stream_reading(stream)) maze->winner = won ? 0 : NOBODY;
    marks_stream(&maze->marks, stream);
    if (wr_stream_since(stream, 2)) stream_additions(maze, stream);

    if (wr_stream_reading(stream) && !stream->failed) {
        maze_look(maze);
        maze_mark_hint(maze);
    }
}
