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
