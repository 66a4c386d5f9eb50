/* The main thread only turns the game into bytes, which takes microseconds. The storage's thread
 * does the rest, and the session outlives its work. */
#include "saves/session.h"

#include "content/content.h"
#include "replay/replay.h"
#include "saves/replay_library.h"
#include "saves/store_state.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <warren/rng.h>
#include <warren/scene.h>

enum { FULL_SPEED = 100, SECONDS_BETWEEN_SAVES = 10 };

struct Session {
    Store *store;
    const Content *content;
    Game *game;
    Recorder *recorder; /* NULL when no replay is wanted */
    SaveHeader header;
    int speed;         /* in percent */
    int unsaved_ticks; /* since the last save */
    bool finished;     /* won, lost or given up */
    SessionResult result;
    WrError lack; /* what a sound save needs, that the content does not have */
};

static void save(Session *session, bool routine) {
    assert(!session->finished);
    session->unsaved_ticks = 0;
    if (!store_can_save(session->store)) return;
    Game *game = session->game;
    SaveHeader *header = &session->header;
    header->serial = session->store->serial = wr_min(session->store->serial + 1, INT_MAX / 2);
    header->info = save_info(game);

    Contents contents = {.head = wr_stream_writer(0)};
    save_header_stream(header, &contents.head);
    game_save(game, &contents.head);
    recorder_lend(session->recorder, &contents);
    store_write_save(session->store, header, contents, routine);
}

static void mark(Session *session, int marks) {
    session->result.marks |= marks;
    if (session->recorder) recorder_set_marks(session->recorder, session->result.marks);
}

static void mark_if_modded(Session *session) {
    const Setup *setup = game_setup(session->game);
    if (setup->kind == GAME_DUNGEON ? session->content->mod_count > 0 : setup->level.modded)
        mark(session, MARK_MODDED);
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

static Session *allocate(Store *store, const Content *content, WrError *error) {
    Session *session = calloc(1, sizeof *session);
    if (!session) {
        wr_fail(error, "out of memory");
        return NULL;
    }
    session->store = store;
    session->content = content;
    session->speed = FULL_SPEED;
    return session;
}

Session *session_start(Store *store, const Setup *setup, const Content *content, bool record,
                       WrError *error) {
    Session *session = allocate(store, content, error);
    if (!session) return NULL;
    session->game = game_new(setup, content, error);
    if (!session->game) return discard(session);

    WrRng rng = wr_rng_stream(wr_seed_fresh(), 0, (uint32_t)store->serial);
    session->header.id = wr_rng_next(&rng) | 1; /* a new profile's 0 names no game */
    if (record || store_can_save(session->store)) {
        session->recorder = recorder_new(session->game, content, session->header.id);
        if (!session->recorder) {
            wr_fail(error, "out of memory");
            return discard(session);
        }
    }
    if (store_is_practice(store, content, setup)) mark(session, MARK_PRACTICE);
    mark_if_modded(session);
    save(session, false);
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
static bool parse_save(Session *session, WrStream *payload) {
    SaveHeader header = {0};
    save_header_stream(&header, payload);
    if (payload->failed || header.info.setup.kind != session->header.info.setup.kind) return false;

    session->game = game_load(payload, session->content, &session->lack);
    session->header = header;
    if (!session->game && !payload->failed) return true;
    Replay *replay = session->game ? replay_parse(payload, NULL) : NULL;
    if (replay && game_outcome(session->game) == OUTCOME_PLAYING &&
        same_setup(header.info.setup, *game_setup(session->game)) &&
        same_setup(header.info.setup, replay_info(replay)->setup))
        session->recorder = recorder_resume(replay, session->game, session->content);
    replay_close(replay);
    if (!session->recorder) {
        empty(session);
        return false;
    }
    session->result.marks = recorder_info(session->recorder)->marks;
    return true;
}

static void read_save(WrStream *payload, void *session) {
    payload->failed = !parse_save(session, payload);
}

Session *session_continue(Store *store, GameKind kind, const Content *content, WrError *error) {
    Session *session = allocate(store, content, error);
    if (!session) return NULL;
    session->header.info.setup.kind = kind;

    wr_storage_wait(store->storage);
    WrSaveFile file = save_file(kind, read_save);
    Slot *slot = &store->slots[kind];
    slot->filled = slot->filled && wr_storage_load(store->storage, &file, session) == WR_LOADED &&
                   !store_has_ended(store, &session->header);
    if (!slot->filled) {
        wr_fail(error, "There is no saved %s to continue", kind == GAME_MAZE ? "maze" : "run");
        return discard(session);
    }
    slot->header = session->header;
    if (!session->game) {
        wr_fail(error, "Cannot continue: %s. The save is left as it is", session->lack.message);
        return discard(session);
    }
    mark_if_modded(session);
    return session;
}

static void finish(Session *session) {
    Store *store = session->store;
    Game *game = session->game;
    session->finished = true;
    Unlocks before = store_unlocks(store, session->content);
    if (game_setup(game)->kind == GAME_MAZE)
        session->result.best_ticks = store_best_ticks(store, game_setup(game));

    /* The save holds the replay so far, so it must last until the whole one is written. */
    if (store_can_save(store)) {
        Contents replay = {.head = wr_stream_writer(0)};
        recorder_lend(session->recorder, &replay);
        replay_library_add(store->storage, recorder_info(session->recorder), replay);
    }
    store_end_game(store, game, session->header.id, session->result.marks);
    Unlocks after = store_unlocks(store, session->content);
    for (int i = 0; i < content_count(session->content, ENTRY_MILESTONE); i++) {
        const Blurb *milestone = content_at(session->content, ENTRY_MILESTONE, i);
        if (unlocks_have(&after, milestone->name) && !unlocks_have(&before, milestone->name))
            unlocks_add(&session->result.unlocked, milestone->name);
    }
}

static bool passed_door(const Frame *frame) {
    for (int i = 0; i < frame->event_count; i++)
        if (frame->events[i].kind == EVENT_ROOM_ENTERED ||
            frame->events[i].kind == EVENT_FLOOR_ENTERED)
            return true;
    return false;
}

static bool save_is_due(const Session *session) {
    int most = SECONDS_BETWEEN_SAVES * WR_TICKS_PER_SECOND * session->speed / FULL_SPEED;
    return session->unsaved_ticks >= most || passed_door(game_frame(session->game));
}

void session_set_speed(Session *session, int percent) {
    assert(percent > 0 && percent <= FULL_SPEED);
    session->speed = percent;
}

void session_step(Session *session, Commands commands) {
    Game *game = session->game;
    if (session->finished) return;
    if (session->speed < FULL_SPEED) mark(session, MARK_SLOWED);
    session->unsaved_ticks++;
    game_step(game, commands);
    if (session->recorder) recorder_add(session->recorder, game, commands);
    if (game_outcome(game) != OUTCOME_PLAYING)
        finish(session);
    else if (store_can_save(session->store) && save_is_due(session))
        save(session, true);
}

void session_save(Session *session) {
    if (!session->finished && session->unsaved_ticks > 0) save(session, true);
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
    WrSaveFile file = replay_file(path);
    file.stream = contents_stream;
    bool written = wr_save_file_write(&file, &contents, error);
    wr_stream_free(&contents.head);
    return written;
}

SessionResult session_result(const Session *session) {
    return session->result;
}

void session_close(Session *session) {
    if (!session) return;
    if (!session->finished) save(session, false);
    wr_storage_wait(session->store->storage); /* it may be reading the recorder's blocks */
    empty(session);
    free(session);
}
