#include "saves/last_used.h"

#include "saves/store_state.h"

#include <limits.h>

#define LAST_USED_NAME "last-used.choices"

/* It holds setups, so its version is that of a save. */
static Format last_used_format(void) {
    return (Format){"list of choices", "WARRENCH", save_format.version, MEGABYTE};
}

static void stream_last_used(LastUsed *last, WrStream *stream) {
    wr_stream_int(stream, &last->window.size.x, 0, INT_MAX);
    wr_stream_int(stream, &last->window.size.y, 0, INT_MAX);
    wr_stream_bool(stream, &last->window.maximized);
    wr_stream_int(stream, &last->window_scale, 0, INT_MAX);
    for (GameKind kind = 0; kind < GAME_KINDS; kind++) {
        setup_stream(&last->setups[kind], stream);
        if (last->setups[kind].kind != kind) stream->failed = true;
    }
}

static bool parse(void *result, WrStream *payload) {
    LastUsed read = {0};
    stream_last_used(&read, payload);
    if (!payload->failed) *(LastUsed *)result = read;
    return !payload->failed;
}

LastUsed last_used_load(Store *store) {
    LastUsed last = {.setups = {setup_default(GAME_MAZE), setup_default(GAME_DUNGEON)}};
    Format format = last_used_format();
    worker_wait(store->worker);
    folder_load(&store->folder, LAST_USED_NAME, &format, parse, &last);
    return last;
}

typedef struct {
    Folder *folder;
    LastUsed last;
} SaveJob;

static void write_file(void *data) {
    SaveJob *job = data;
    Format format = last_used_format();
    Contents contents = {.head = wr_stream_writer(0)};
    stream_last_used(&job->last, &contents.head);
    folder_save(job->folder, LAST_USED_NAME, &format, &contents, false);
    wr_stream_free(&contents.head);
}

void last_used_save(Store *store, const LastUsed *last) {
    if (store_can_save(store))
        worker_add(store->worker, write_file, &(SaveJob){&store->folder, *last}, sizeof(SaveJob));
}
