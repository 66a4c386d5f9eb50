#include "scenes/maze/ghost.h"

#include "saves/replay_library.h"

#include <stdlib.h>

/* Of all that decides the maze, however its size and its ends were asked for. */
static uint64_t maze_hash(Setup setup) {
    setup.maze = wg_maze_with_defaults(setup.maze);
    setup.shortest_par = false;
    setup.players = 1;
    WrStream hasher = wr_stream_hasher();
    setup_stream(&setup, &hasher);
    return hasher.hash;
}

Replay *ghost_find(WrStorage *storage, const Setup *setup) {
    wr_storage_wait(storage);
    ReplayLibrary library = replay_library_list(storage);
    const LibraryEntry *best = NULL;
    for (int i = 0; i < library.count; i++) {
        const ReplayInfo *info = &library.entries[i].info;
        if (info->outcome == OUTCOME_WON && !info->marks && info->setup.players <= 1 &&
            (!best || info->ticks < best->info.ticks) &&
            maze_hash(info->setup) == maze_hash(*setup))
            best = &library.entries[i];
    }
    Replay *ghost = best ? replay_library_open(storage, best, NULL) : NULL;
    free(library.entries);
    return ghost;
}

const Sprite *ghost_at(Replay *ghost, int tick) {
    const Frame *frame =
        ghost && tick <= replay_info(ghost)->ticks ? replay_frame(ghost, tick, NULL) : NULL;
    return frame ? &frame->sprites[0] : NULL;
}
