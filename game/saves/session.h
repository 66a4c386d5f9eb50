/* A game with its bookkeeping: it is recorded as it goes, saved at each door, every ten seconds,
 * and when it pauses or closes, and added to the profile when it ends. */
#ifndef SAVES_SESSION_H
#define SAVES_SESSION_H

#include "saves/store.h"
#include "sim/game.h"

typedef struct Session Session;

/* Starts a game, whose save replaces the one of its kind. With `record`, a replay is kept even if
 * the store keeps nothing, for session_write_replay. */
Session *session_start(Store *store, const Setup *setup, const Content *content, bool record,
                       WrError *error);

/* Resumes the saved game of a kind, with its replay so far. One that needs what the content lacks
 * is left alone, and the error says what that is. */
Session *session_continue(Store *store, GameKind kind, const Content *content, WrError *error);

/* How fast the ticks come, in percent of real time. A tick below 100 marks the game as slowed. */
void session_set_speed(Session *session, int percent);

void session_step(Session *session, Commands commands);

/* Starts to save an unfinished game, unless its save is up to date. */
void session_save(Session *session);

Game *session_game(const Session *session);

/* Writes the replay of the whole game so far. */
bool session_write_replay(Session *session, const char *path, WrError *error);

/* Ends an unfinished game for good. It counts, and its replay is kept, as if it had been lost. */
void session_give_up(Session *session);

/* What a finished game changed in the profile, and how any game is marked so far. */
typedef struct {
    Unlocks unlocked; /* by this game */
    int best_ticks;   /* the best time for this kind of maze before this game; 0 if none */
    int marks;
} SessionResult;

SessionResult session_result(const Session *session);

/* Saves an unfinished game, and waits for the writes. Accepts NULL. */
void session_close(Session *session);

#endif
