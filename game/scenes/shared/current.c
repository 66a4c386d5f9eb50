#include "scenes/shared/current.h"

#include <assert.h>

Game *current_game(const Current *current) {
    assert(current->session);
    return session_game(current->session);
}

void current_end_game(Current *current, const char *record) {
    if (current->session && record)
        session_write_replay(current->session, record, &current->record_failure);
    session_close(current->session);
    current->session = NULL;
}
