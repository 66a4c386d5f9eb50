/* A scratch data folder with a store on it, and ways to play games there. */
#ifndef TESTS_DESK_H
#define TESTS_DESK_H

#include "saves/store_state.h"
#include "settings/settings.h"
#include "store/games.h"
#include "unit.h"

typedef struct {
    char folder[256];
    const Content *content;
    Store *store;
    Settings settings; /* open after desk_settings */
    char notices[8192];
} Desk;

int desk_set_up(void **state);
int desk_tear_down(void **state);

/* Begins a test that gets `desk`, whose store is open, and lists it. */
#define DESK_TEST(name) FIXTURE_TEST(name, Desk *desk)
#define DESK_CASE(name) cmocka_unit_test_setup_teardown(name, desk_set_up, desk_tear_down)

/* As a new launch would. NULL gives the real disk, less the waiting for syncs. */
void desk_reopen(Desk *desk, const WrDisk *disk);

/* Closes the store, and empties the folder. */
void desk_clear(Desk *desk);

/* All that the store has said since the last call, a line each. */
const char *desk_notices(Desk *desk);

Path desk_path(const Desk *desk, const char *name);
bool desk_has(const Desk *desk, const char *name);

/* A writer that holds a file's bytes. */
WrStream desk_read(const Desk *desk, const char *name);
void desk_write(const Desk *desk, const char *name, const void *data, size_t size);
void desk_assert_holds(const Desk *desk, const char *name, const void *data, size_t size);

/* Writes a file of a kind, under the name that it has there, with a good wrapping. */
void desk_write_wrapped(const Desk *desk, WrSaveFile file, Contents payload);

/* Reads settings.ini afresh. The result is good until the next call, or the store's closing. */
Settings *desk_settings(Desk *desk);

/* What is bound to an action, as the settings file would give it. */
const char *bound(const Settings *settings, Action action, WrDevice device);

/* Gives a container's bytes the checksum that they lack after an edit. */
void mend_checksum(WrStream *file);

Session *desk_start(Desk *desk, Setup setup);
Session *desk_continue(Desk *desk, GameKind kind);

/* Starts a game, autoplays it for some ticks and closes it. Returns its hash. */
uint64_t desk_play(Desk *desk, Setup setup, int ticks);

/* The saved game's tick, as a new launch would continue it; -1 when there is none. */
int desk_saved_tick(Desk *desk, GameKind kind);

/* Allocations by this thread's code and the game's so far. Where they cannot be counted, it skips
 * the test. */
int allocations(void);

int run_storage_tests(void);
int run_save_tests(void);
int run_fault_tests(void);
int run_replay_tests(void);
int run_library_tests(void);
int run_sample_tests(void);
int run_sample_run_tests(void);
int run_settings_tests(void);
int run_binding_tests(void);
int run_screen_tests(void);

#endif
