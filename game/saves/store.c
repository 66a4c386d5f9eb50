/* The profile and the two save slots. They are read when the store opens, and written by the
 * worker. */
#include "saves/store_state.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define PROFILE_NAME "player.profile"

const char *save_name(GameKind kind) {
    return kind == GAME_MAZE ? "maze.save" : "dungeon.save";
}

SaveInfo save_info(Game *game) {
    return (SaveInfo){*game_setup(game), game_ticks(game), game_frame(game)->values[VALUE_DEPTH]};
}

void save_header_stream(SaveHeader *header, WrStream *stream) {
    wr_stream_u64(stream, &header->id);
    wr_stream_int(stream, &header->serial, 0, INT_MAX / 2);
    setup_stream(&header->info.setup, stream);
    wr_stream_int(stream, &header->info.ticks, 0, INT_MAX);
    wr_stream_int(stream, &header->info.depth, 0, LAST_DEPTH);
}

bool store_has_ended(const Store *store, const SaveHeader *header) {
    return header->id == store->profile.ended[header->info.setup.kind];
}

static bool parse_profile(void *profile, WrStream *payload) {
    profile_stream(profile, payload);
    if (payload->failed) memset(profile, 0, sizeof(Profile));
    return !payload->failed;
}

/* The header comes in holding the kind that its slot is for. */
static bool parse_save_header(void *result, WrStream *payload) {
    SaveHeader *header = result;
    SaveHeader read = {0};
    save_header_stream(&read, payload);
    if (payload->failed || read.info.setup.kind != header->info.setup.kind) return false;
    *header = read;
    return true;
}

static void load_slot(Store *store, GameKind kind) {
    Slot *slot = &store->slots[kind];
    slot->header.info.setup.kind = kind;
    slot->filled = folder_load(&store->folder, save_name(kind), &save_format, parse_save_header,
                               &slot->header) == FILE_GOOD;
    store->serial = wr_max(store->serial, slot->header.serial);
    if (slot->filled && store_has_ended(store, &slot->header)) {
        slot->filled = false;
        folder_discard(&store->folder, save_name(kind), &save_format);
    }
}

Store *store_open_on(const char *folder, const WrDisk *disk) {
    Store *store = calloc(1, sizeof *store);
    if (!store) return NULL;
    folder_open(&store->folder, folder, disk);
    FileState state =
        folder_load(&store->folder, PROFILE_NAME, &profile_format, parse_profile, &store->profile);
    store->profile_foreign = state == FILE_NEWER || state == FILE_UNREADABLE;
    store->totals = profile_totals(&store->profile);
    for (int kind = 0; kind < GAME_KINDS; kind++) load_slot(store, kind);
    if (store->folder.writable) store->worker = worker_start();
    return store;
}

Store *store_open(const char *folder) {
    return store_open_on(folder, &wr_real_disk);
}

static void forget_complaint(void *folder) {
    (*(Folder **)folder)->complained = false;
}

void store_renew_complaint(Store *store) {
    worker_add(store->worker, forget_complaint, &(Folder *){&store->folder}, sizeof(Folder *));
}

typedef struct {
    Store *store;
    SaveHeader header;
    Contents contents;
} SaveJob;

static void write_save(void *data) {
    SaveJob *job = data;
    Folder *folder = &job->store->folder;
    GameKind kind = job->header.info.setup.kind;
    Slot *slot = &job->store->slots[kind];
    if (slot->precious)
        folder_complain(folder, save_name(kind), "the game saved there could not be set aside");
    else if (folder_save(folder, save_name(kind), &save_format, &job->contents, true))
        *slot = (Slot){.filled = true, .header = job->header};
    wr_stream_free(&job->contents.head);
}

void store_write_save(Store *store, const SaveHeader *header, Contents contents) {
    worker_add(store->worker, write_save, &(SaveJob){store, *header, contents}, sizeof(SaveJob));
}

typedef struct {
    Store *store;
    Contents contents;
} ProfileJob;

static void write_profile(void *data) {
    ProfileJob *job = data;
    job->store->profile_unsaved =
        !folder_save(&job->store->folder, PROFILE_NAME, &profile_format, &job->contents, true);
    wr_stream_free(&job->contents.head);
}

static void save_profile(Store *store) {
    if (!store->folder.writable) return;
    if (store->profile_foreign) {
        mailbox_post(&store->folder.mailbox, "Cannot save your progress: %s is left as it is",
                     PROFILE_NAME);
        return;
    }
    ProfileJob job = {store, {.head = wr_stream_writer(0)}};
    profile_stream(&store->profile, &job.contents.head);
    worker_add(store->worker, write_profile, &job, sizeof job);
}

typedef struct {
    Store *store;
    GameKind kind;
} DiscardJob;

static void discard_save(void *data) {
    const DiscardJob *job = data;
    Slot *slot = &job->store->slots[job->kind];
    if (slot->precious) return;
    slot->filled = false;
    folder_discard(&job->store->folder, save_name(job->kind), &save_format);
}

/* The profile goes first. Once it names the game, a save that a crash leaves behind is dead. */
void store_end_game(Store *store, const Game *game, uint64_t id) {
    profile_add(&store->profile, game, id);
    store->totals = profile_totals(&store->profile);
    save_profile(store);
    worker_add(store->worker, discard_save, &(DiscardJob){store, game_setup(game)->kind},
               sizeof(DiscardJob));
}

void store_close(Store *store) {
    if (!store) return;
    worker_wait(store->worker);
    if (store->profile_unsaved) save_profile(store); /* there may be room by now */
    worker_stop(store->worker);
    folder_close(&store->folder);
    free(store);
}

const char *store_folder(const Store *store) {
    return store->folder.path[0] ? store->folder.path : NULL;
}

bool store_can_save(const Store *store) {
    return store->folder.writable;
}

bool store_next_notice(Store *store, WrError *notice) {
    return mailbox_take(&store->folder.mailbox, notice);
}

const Tally *store_totals(const Store *store) {
    return &store->totals;
}

Unlocks store_unlocks(const Store *store) {
    return profile_unlocks(&store->profile);
}

int store_best_ticks(const Store *store, const Setup *setup) {
    return profile_best_ticks(&store->profile, setup);
}

bool store_saved(Store *store, GameKind kind, SaveInfo *info) {
    worker_wait(store->worker);
    const Slot *slot = &store->slots[kind];
    if (slot->filled && info) *info = slot->header.info;
    return slot->filled;
}

bool store_saved_last(Store *store, GameKind *kind) {
    int latest = -1;
    for (int each = 0; each < GAME_KINDS; each++) {
        if (!store_saved(store, each, NULL) || store->slots[each].header.serial <= latest) continue;
        latest = store->slots[each].header.serial;
        *kind = each;
    }
    return latest >= 0;
}

void store_set_aside(Store *store, GameKind kind) {
    if (!store_saved(store, kind, NULL) || !store->folder.writable) return;
    Path moved;
    if (!folder_set_aside(&store->folder, save_name(kind), &save_format, "kept", &moved)) {
        store->slots[kind].precious = true;
        return;
    }
    store->slots[kind].filled = false;
    mailbox_post(&store->folder.mailbox, "The %s that was saved is kept as %s",
                 kind == GAME_MAZE ? "maze" : "run", moved.text);
}
