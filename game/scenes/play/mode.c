#include "scenes/play/mode.h"

#include "scenes/shared/shell.h"

#include <assert.h>

const PlayMode *play_mode(GameKind kind) {
    assert(kind == GAME_MAZE || kind == GAME_DUNGEON);
    return kind == GAME_MAZE ? &maze_mode : &dungeon_mode;
}

const PlayMode *play_current_mode(const WrApp *app) {
    return play_mode(game_setup(shell_game(app))->kind);
}

const char *play_row_label(WrApp *app, PlayRow row, const char *usual) {
    const PlayMode *mode = play_current_mode(app);
    const char *label = mode->row_label ? mode->row_label(app, row) : NULL;
    return label ? label : usual;
}

bool play_row_taken(WrApp *app, PlayRow row) {
    const PlayMode *mode = play_current_mode(app);
    return mode->choose_row && mode->choose_row(app, row);
}
