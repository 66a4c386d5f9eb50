#include "store/desk.h"

#include "scratch.h"
#include "storage/settings.h"
#include "storage/storage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <warren/file.h>
#include <zlib.h>

static WrDisk hasty;
static _Thread_local int allocation_count;

#ifdef WRAPPED_ALLOCATION
void *real_malloc(size_t size) __asm__("__real_malloc");
void *tallied_malloc(size_t size) __asm__("__wrap_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *tallied_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *real_realloc(void *memory, size_t size) __asm__("__real_realloc");
void *tallied_realloc(void *memory, size_t size) __asm__("__wrap_realloc");

void *tallied_malloc(size_t size) {
    allocation_count++;
    return real_malloc(size);
}

void *tallied_calloc(size_t count, size_t size) {
    allocation_count++;
    return real_calloc(count, size);
}

void *tallied_realloc(void *memory, size_t size) {
    allocation_count++;
    return real_realloc(memory, size);
}
#endif

int allocations(void) {
#ifdef WRAPPED_ALLOCATION
    assert_true(allocation_count > 0); /* the desk itself, so the counter works */
#else
    skip();
#endif
    return allocation_count;
}

int desk_set_up(void **state) {
    Desk *desk = *state = calloc(1, sizeof *desk);
    if (!desk) return -1;
    if (!scratch_make(desk->folder, sizeof desk->folder, "warren-Åsa %s")) return -1;
    desk->content = shipped_content();
    desk_reopen(desk, NULL);
    return 0;
}

int desk_tear_down(void **state) {
    Desk *desk = *state;
    desk_clear(desk);
    int result = scratch_remove(desk->folder) ? 0 : -1;
    free(desk);
    return result;
}

void desk_reopen(Desk *desk, const WrDisk *disk) {
    settings_close(&desk->settings);
    store_close(desk->store);
    desk->store = store_open_on(
        wr_storage_open_on(&(WrStorageDesc){.folder = desk->folder}, disk ? disk : &hasty));
    assert_non_null(desk->store);
}

void desk_clear(Desk *desk) {
    settings_close(&desk->settings);
    store_close(desk->store);
    desk->store = NULL;
    empty_folder(desk->folder);
}

const char *desk_notices(Desk *desk) {
    wr_storage_wait(desk->store->storage);
    desk->notices[0] = '\0';
    for (const char *notice; (notice = wr_storage_notice(desk->store->storage));) {
        size_t used = strlen(desk->notices);
        snprintf(desk->notices + used, sizeof desk->notices - used, "%s\n", notice);
    }
    return desk->notices;
}

Path desk_path(const Desk *desk, const char *name) {
    return path_in(desk->folder, name);
}

bool desk_has(const Desk *desk, const char *name) {
    if (desk->store) wr_storage_wait(desk->store->storage);
    return wr_file_info(desk_path(desk, name).text).exists;
}

WrStream desk_read(const Desk *desk, const char *name) {
    assert_true(desk_has(desk, name));
    WrStream file = {.mode = WR_STREAM_WRITE};
    file.data = wr_file_read(desk_path(desk, name).text, GAME_FILE_LIMIT, &file.size, NULL);
    file.capacity = file.size;
    assert_non_null(file.data);
    return file;
}

void desk_write(const Desk *desk, const char *name, const void *data, size_t size) {
    assert_true(wr_file_write(desk_path(desk, name).text, data, size, NULL));
}

void desk_assert_holds(const Desk *desk, const char *name, const void *data, size_t size) {
    WrStream file = desk_read(desk, name);
    assert_int_equal(file.size, size);
    assert_memory_equal(file.data, data, size);
    wr_stream_free(&file);
}

void desk_write_wrapped(const Desk *desk, WrSaveFile file, Contents payload) {
    Path path = desk_path(desk, file.name);
    file.name = path.text;
    file.stream = contents_stream;
    assert_true(wr_save_file_write(&file, &payload, NULL));
}

Settings *desk_settings(Desk *desk) {
    settings_close(&desk->settings);
    assert_true(settings_open(&desk->settings, desk->store->storage));
    return &desk->settings;
}

const char *bound(const Settings *settings, Action action, WrDevice device) {
    static char text[WR_BINDING_TEXT];
    int row = (int)action - WR_FIRST_ACTION;
    wr_inputs_join(wr_bindings_get(&settings->file->bindings, row, device), text);
    return text;
}

void mend_checksum(WrStream *file) {
    uLong sum = crc32(0, file->data, (uInt)file->size - 4);
    for (int i = 0; i < 4; i++) file->data[file->size - 4 + i] = (uint8_t)(sum >> (8 * i));
}

Session *desk_start(Desk *desk, Setup setup) {
    WrError error;
    Session *session = session_start(desk->store, &setup, desk->content, false, &error);
    if (!session) fail_msg("%s", error.message);
    return session;
}

Session *desk_continue(Desk *desk, GameKind kind) {
    WrError error;
    Session *session = session_continue(desk->store, kind, desk->content, &error);
    if (!session) fail_msg("%s\n%s", error.message, desk_notices(desk));
    return session;
}

uint64_t desk_play(Desk *desk, Setup setup, int ticks) {
    Session *session = desk_start(desk, setup);
    autoplay(session, ticks);
    uint64_t hash = game_hash(session_game(session));
    session_close(session);
    return hash;
}

int desk_saved_tick(Desk *desk, GameKind kind) {
    desk_reopen(desk, NULL);
    SaveInfo info;
    if (!store_saved(desk->store, kind, &info)) return -1;
    Session *session = desk_continue(desk, kind);
    assert_int_equal(game_ticks(session_game(session)), info.ticks);
    session_close(session);
    return info.ticks;
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        int (*run)(void);
    } groups[] = {
        {"storage", run_storage_tests},   {"saves", run_save_tests},
        {"faults", run_fault_tests},      {"replays", run_replay_tests},
        {"library", run_library_tests},   {"samples", run_sample_tests},
        {"settings", run_settings_tests}, {"bindings", run_binding_tests},
        {"screens", run_screen_tests},    {"sample-runs", run_sample_run_tests},
    };
    for (int i = 0; argc == 2 && i < WR_COUNT(groups); i++) {
        if (strcmp(argv[1], groups[i].name) != 0) continue;
        hasty = hasty_disk();
        return groups[i].run();
    }
    fprintf(stderr, "usage: %s GROUP\n", argv[0]);
    return 2;
}
