#include "sim/game.h"

#include <limits.h>
#include <stdlib.h>

struct Game {
    Setup setup;
    const Rules *rules;
    void *state;
    int ticks;
    bool frame_is_current;
    Frame frame;
};

const Rules *game_rules(GameKind kind) {
    return kind == GAME_MAZE ? &maze_rules : &dungeon_rules;
}

Game *game_new(const Setup *setup, const LayoutSet *layouts, WrError *error) {
    Game *game = calloc(1, sizeof *game);
    if (!game) {
        wr_fail(error, "out of memory");
        return NULL;
    }
    game->setup = *setup;
    game->rules = game_rules(setup->kind);
    game->state = game->rules->create(&game->setup, layouts, error);
    if (game->state) return game;
    free(game);
    return NULL;
}

void game_free(Game *game) {
    if (!game) return;
    game->rules->destroy(game->state);
    free(game);
}

Game *game_load(WrStream *reader, const LayoutSet *layouts, WrError *error) {
    Setup setup;
    setup_stream(&setup, reader);
    int ticks = wr_stream_value(reader, 0, 0, INT_MAX);
    if (!reader->failed) {
        Game *game = game_new(&setup, layouts, error);
        if (!game) return NULL;
        game->ticks = ticks;
        game->rules->stream(game->state, reader);
        if (!reader->failed) return game;
        game_free(game);
    }
    wr_fail(error, "the saved game is not valid");
    return NULL;
}

void game_save(const Game *game, WrStream *writer) {
    Setup setup = game->setup;
    setup_stream(&setup, writer);
    wr_stream_value(writer, game->ticks, 0, INT_MAX);
    game->rules->stream(game->state, writer);
}

uint64_t game_hash(const Game *game) {
    WrStream hasher = wr_stream_hasher();
    game_save(game, &hasher);
    return hasher.hash;
}

void game_step(Game *game, Commands commands) {
    if (game_outcome(game) != OUTCOME_PLAYING) return;
    game->rules->step(game->state, commands);
    if (game->ticks < INT_MAX) game->ticks++;
    game->frame_is_current = false;
}

Commands game_autoplay(const Game *game) {
    return game->rules->autoplay(game->state);
}

const Frame *game_frame(Game *game) {
    if (!game->frame_is_current) {
        game->rules->show(game->state, &game->frame);
        game->frame.tick = game->ticks;
        game->frame_is_current = true;
    }
    return &game->frame;
}

const Setup *game_setup(const Game *game) {
    return &game->setup;
}

Outcome game_outcome(const Game *game) {
    return game->rules->outcome(game->state);
}

int game_ticks(const Game *game) {
    return game->ticks;
}

Tally game_tally(const Game *game) {
    return game->rules->tally(game->state);
}
