/* The main thread only turns the game into bytes, which takes microseconds. The worker does the
 * rest, and the session outlives its work. */
#include "saves/session.h"

#include "replay/replay.h"
#include "saves/replay_library.h"
#include "saves/store_state.h"

#include <limits.h>
#include <stdlib.h>
#include <warren/file.h>
#include <warren/rng.h>

struct Session {
    Store *store;
    const LayoutSet *layouts;
    Game *game;
    Recorder *recorder; /* NULL when no replay is wanted */
    SaveHeader header;
    bool finished; /* won, lost or given up */
    SessionResult result;
};

static void save(Session *session) {
    if (!store_can_save(session->store)) return;
    Game *game = session->game;
    SaveHeader *header = &session->header;
    header->serial = session->store->serial = wr_min(session->store->serial + 1, INT_MAX / 2);
    header->info = save_info(game);

    Contents contents = {.head = wr_stream_writer(0)};
    save_header_stream(header, &contents.head);
    game_save(game, &contents.head);
    recorder_lend(session->recorder, &contents);
    store_write_save(session->store, header, contents);
}

static void empty(Session *session) {
    recorder_free(session->recorder);
    game_free(session->game);
    session->recorder = NULL;
    session->game = NULL;
}

static Session *discard(Session *session) {
    empty(session);
    free(session);
    return NULL;
}

static Session *allocate(Store *store, const LayoutSet *layouts, WrError *error) {
    Session *session = calloc(1, sizeof *session);
    if (!session) {
        wr_fail(error, "out of memory");
        return NULL;
    }
    session->store = store;
    session->layouts = layouts;
    store_renew_complaint(store);
    return session;
}

Session *session_start(Store *store, const Setup *setup, const LayoutSet *layouts, bool record,
                       WrError *error) {
    Session *session = allocate(store, layouts, error);
    if (!session) return NULL;
    session->game = game_new(setup, layouts, error);
    if (!session->game) return discard(session);

    WrRng rng = wr_rng_stream(wr_seed_fresh(), 0, (uint32_t)store->serial);
    session->header.id = wr_rng_next(&rng) | 1; /* a new profile's 0 names no game */
    if (record || store_can_save(session->store)) {
        session->recorder = recorder_new(session->game, layouts, session->header.id);
        if (!session->recorder) {
            wr_fail(error, "out of memory");
            return discard(session);
        }
    }
    save(session);
    return session;
}

static bool same_setup(Setup a, Setup b) {
    WrStream first = wr_stream_hasher();
    WrStream second = wr_stream_hasher();
    setup_stream(&a, &first);
    setup_stream(&b, &second);
    return first.hash == second.hash;
}

/* The session comes in holding the kind that is wanted. */
static bool parse_save(void *result, WrStream *payload) {
    Session *session = result;
    SaveHeader header = {0};
    save_header_stream(&header, payload);
    if (payload->failed || header.info.setup.kind != session->header.info.setup.kind) return false;

    session->game = game_load(payload, session->layouts, NULL);
    Replay *replay = session->game ? replay_parse(payload, NULL) : NULL;
    if (replay && game_outcome(session->game) == OUTCOME_PLAYING &&
        same_setup(header.info.setup, *game_setup(session->game)) &&
        same_setup(header.info.setup, replay_info(replay)->setup))
        session->recorder = recorder_resume(replay, session->game, session->layouts);
    replay_close(replay);
    if (!session->recorder) {
        empty(session);
        return false;
    }
    session->header = header;
    return true;
}

Session *session_continue(Store *store, GameKind kind, const LayoutSet *layouts, WrError *error) {
    Session *session = allocate(store, layouts, error);
    if (!session) return NULL;
    session->header.info.setup.kind = kind;

    worker_wait(store->worker);
    Slot *slot = &store->slots[kind];
    slot->filled = slot->filled &&
                   folder_load(&store->folder, save_name(kind), &save_format, parse_save,
                               session) == FILE_GOOD &&
                   !store_has_ended(store, &session->header);
    if (!slot->filled) {
        wr_fail(error, "There is no saved %s to continue", kind == GAME_MAZE ? "maze" : "run");
        return discard(session);
    }
    slot->header = session->header;
    return session;
}

static void finish(Session *session) {
    Store *store = session->store;
    Game *game = session->game;
    session->finished = true;
    Unlocks before = store_unlocks(store);
    if (game_setup(game)->kind == GAME_MAZE)
        session->result.best_ticks = store_best_ticks(store, game_setup(game));
    store_end_game(store, game, session->header.id);
    session->result.unlocked = store_unlocks(store) & ~before;
    if (!store_can_save(session->store)) return;

    Contents replay = {.head = wr_stream_writer(0)};
    recorder_lend(session->recorder, &replay);
    shelf_add(store, recorder_info(session->recorder), replay);
}

static bool passed_door(const Frame *frame) {
    for (int i = 0; i < frame->event_count; i++)
        if (frame->events[i].kind == EVENT_ROOM_ENTERED ||
            frame->events[i].kind == EVENT_FLOOR_ENTERED)
            return true;
    return false;
}

void session_step(Session *session, Command command) {
    Game *game = session->game;
    if (session->finished) return;
    game_step(game, command);
    if (session->recorder) recorder_add(session->recorder, game, command);
    if (game_outcome(game) != OUTCOME_PLAYING)
        finish(session);
    else if (store_can_save(session->store) && passed_door(game_frame(game)))
        save(session);
}

void session_give_up(Session *session) {
    if (!session->finished) finish(session);
}

Game *session_game(const Session *session) {
    return session->game;
}

bool session_write_replay(Session *session, const char *path, WrError *error) {
    if (!session->recorder) return wr_fail(error, "%s: this game was not recorded", path);
    Contents contents = {.head = wr_stream_writer(0)};
    recorder_lend(session->recorder, &contents);
    WrStream file = container_pack(&replay_format, &contents);
    bool written = file.failed ? wr_fail(error, "%s: out of memory", path)
                               : wr_file_write(path, file.data, file.size, error);
    wr_stream_free(&file);
    wr_stream_free(&contents.head);
    return written;
}

SessionResult session_result(const Session *session) {
    return session->result;
}

void session_close(Session *session) {
    if (!session) return;
    if (!session->finished) {
        store_renew_complaint(session->store);
        save(session);
    }
    worker_wait(session->store->worker); /* it may be reading the recorder's blocks */
    empty(session);
    free(session);
}
