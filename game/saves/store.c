/* The profile and the two save slots. They are read when the store opens, and written on the
 * storage's thread. */
#include "saves/store_state.h"

#include "content/content.h"
#include "saves/daily.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

static WrSaveFile profile_file(void (*stream)(WrStream *stream, void *data)) {
    return (WrSaveFile){.name = "player.profile",
                        .stream = stream,
                        .size = sizeof(Profile),
                        .version = PROFILE_VERSION,
                        .magic = "WARRENPF",
                        .limit = MEGABYTE};
}

WrSaveFile save_file(GameKind kind, void (*stream)(WrStream *stream, void *data)) {
    assert(kind == GAME_MAZE || kind == GAME_DUNGEON);
    return (WrSaveFile){.name = kind == GAME_MAZE ? "maze.save" : "dungeon.save",
                        .stream = stream,
                        .version = GAME_FORMAT_VERSION,
                        .magic = "WARRENSV",
                        .limit = GAME_FILE_LIMIT};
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

static void read_profile(WrStream *payload, void *profile) {
    profile_stream(profile, payload);
}

/* The header comes in holding the kind that its slot is for. */
static void read_save_header(WrStream *payload, void *data) {
    SaveHeader *header = data;
    SaveHeader read = {0};
    save_header_stream(&read, payload);
    if (read.info.setup.kind != header->info.setup.kind) payload->failed = true;
    if (!payload->failed) *header = read;
}

static void load_slot(Store *store, GameKind kind) {
    Slot *slot = &store->slots[kind];
    WrSaveFile file = save_file(kind, read_save_header);
    slot->header.info.setup.kind = kind;
    slot->filled = wr_storage_load(store->storage, &file, &slot->header) == WR_LOADED;
    store->serial = wr_max(store->serial, slot->header.serial);
    if (slot->filled && store_has_ended(store, &slot->header)) {
        slot->filled = false;
        wr_storage_remove(store->storage, &file);
    }
}

Store *store_open_on(WrStorage *storage) {
    Store *store = storage ? calloc(1, sizeof *store) : NULL;
    if (!store) {
        wr_storage_close(storage);
        return NULL;
    }
    store->storage = storage;
    WrSaveFile file = profile_file(read_profile);
    WrLoadResult result = wr_storage_load(storage, &file, &store->profile);
    store->profile_foreign = result == WR_LOAD_NEWER || result == WR_LOAD_UNREADABLE;
    store->totals = profile_totals(&store->profile);
    for (int kind = 0; kind < GAME_KINDS; kind++) load_slot(store, kind);
    return store;
}

Store *store_open(const char *folder) {
    return store_open_on(wr_storage_open(&(WrStorageDesc){.folder = folder}));
}

typedef struct {
    Store *store;
    SaveHeader header;
    Contents contents;
    bool routine;
} SaveJob;

static void write_save(void *data) {
    SaveJob *job = data;
    WrStorage *storage = job->store->storage;
    Slot *slot = &job->store->slots[job->header.info.setup.kind];
    WrSaveFile file = save_file(job->header.info.setup.kind, contents_stream);
    file.routine = job->routine;
    if (slot->precious && !job->routine)
        wr_storage_notify(storage, "Cannot save %s: the game saved there could not be set aside",
                          file.name);
    if (!slot->precious && wr_storage_save(storage, &file, &job->contents))
        *slot = (Slot){.filled = true, .header = job->header};
    wr_stream_free(&job->contents.head);
}

void store_write_save(Store *store, const SaveHeader *header, Contents contents, bool routine) {
    SaveJob job = {store, *header, contents, routine};
    wr_storage_later(store->storage, write_save, &job, sizeof job);
}

typedef struct {
    Store *store;
    Contents contents;
} ProfileJob;

static void write_profile(void *data) {
    ProfileJob *job = data;
    WrSaveFile file = profile_file(contents_stream);
    job->store->profile_unsaved = !wr_storage_save(job->store->storage, &file, &job->contents);
    wr_stream_free(&job->contents.head);
}

static void save_profile(Store *store) {
    if (!store_can_save(store)) return;
    if (store->profile_foreign) {
        wr_storage_notify(store->storage, "Cannot save your progress: %s is left as it is",
                          profile_file(NULL).name);
        return;
    }
    ProfileJob job = {store, {.head = wr_stream_writer(0)}};
    profile_stream(&store->profile, &job.contents.head);
    wr_storage_later(store->storage, write_profile, &job, sizeof job);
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
    WrSaveFile file = save_file(job->kind, NULL);
    wr_storage_remove(job->store->storage, &file);
}

/* The profile goes first. Once it names the game, a save that a crash leaves behind is dead. */
void store_end_game(Store *store, Game *game, uint64_t id, int marks) {
    profile_add(&store->profile, game_content(game), game, id, marks);
    store->totals = profile_totals(&store->profile);
    save_profile(store);
    DiscardJob job = {store, game_setup(game)->kind};
    wr_storage_later(store->storage, discard_save, &job, sizeof job);
}

void store_close(Store *store) {
    if (!store) return;
    wr_storage_wait(store->storage);
    if (store->profile_unsaved) save_profile(store); /* there may be room by now */
    wr_storage_close(store->storage);
    free(store);
}

WrStorage *store_storage(const Store *store) {
    return store->storage;
}

bool store_can_save(const Store *store) {
    return wr_storage_can_save(store->storage);
}

const Profile *store_profile(const Store *store) {
    return &store->profile;
}

bool store_has_read_profile(const Store *store) {
    return !store->profile_foreign;
}

bool store_allows(const Store *store, const Content *content, const char *name) {
    Unlocks unlocks = store_unlocks(store, content);
    return unlocks_allow(&unlocks, content, name);
}

bool store_is_practice(const Store *store, const Content *content, const Setup *setup) {
    if (setup->kind != GAME_DUNGEON || daily_date_of(content, setup, NULL)) return false;
    return setup->depth > 1 || setup->tier > tally_open_tier(&store->totals, content) ||
           !store_allows(store, content, setup->character);
}

const Tally *store_totals(const Store *store) {
    return &store->totals;
}

Unlocks store_unlocks(const Store *store, const Content *content) {
    return profile_unlocks(&store->profile, content);
}

int store_best_ticks(const Store *store, const Setup *setup) {
    return profile_best_ticks(&store->profile, setup);
}

bool store_saved(Store *store, GameKind kind, SaveInfo *info) {
    wr_storage_wait(store->storage);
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
    if (!store_saved(store, kind, NULL) || !store_can_save(store)) return;
    WrSaveFile file = save_file(kind, NULL);
    Slot *slot = &store->slots[kind];
    slot->filled = slot->precious = !wr_storage_set_aside(store->storage, &file);
}
