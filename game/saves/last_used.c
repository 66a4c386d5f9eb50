#include "saves/last_used.h"

#include "saves/store_state.h"

#include <limits.h>

static void stream_last_used(WrStream *stream, void *data) {
    LastUsed *last = data;
    wr_stream_int(stream, &last->window_size.x, 0, INT_MAX);
    wr_stream_int(stream, &last->window_size.y, 0, INT_MAX);
    wr_stream_bool(stream, &last->maximized);
    wr_stream_int(stream, &last->window_scale, 0, INT_MAX);
    for (GameKind kind = 0; kind < GAME_KINDS; kind++) {
        setup_stream(&last->setups[kind], stream);
        if (last->setups[kind].kind != kind) stream->failed = true;
    }
}

static const WrSaveFile file = {
    .name = "last-used.choices",
    .stream = stream_last_used,
    .size = sizeof(LastUsed),
    .version = GAME_FORMAT_VERSION, /* as it holds setups */
    .magic = "WARRENCH",
    .limit = MEGABYTE,
    .no_backup = true,
    .routine = true,
};

LastUsed last_used_load(Store *store) {
    LastUsed last = {.setups = {setup_default(GAME_MAZE), setup_default(GAME_DUNGEON)}};
    wr_storage_load(store->storage, &file, &last);
    return last;
}

typedef struct {
    WrStorage *storage;
    LastUsed last;
} SaveJob;

static void write_file(void *data) {
    SaveJob *job = data;
    wr_storage_save(job->storage, &file, &job->last);
}

void last_used_save(Store *store, const LastUsed *last) {
    SaveJob job = {store->storage, *last};
    wr_storage_later(store->storage, write_file, &job, sizeof job);
}
