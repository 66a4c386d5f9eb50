#include "sim/game.h"

#include "content/content.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

struct Game {
    Setup setup;
    const Rules *rules;
    const Content *content;
    void *state;
    int ticks;
    bool frame_is_current;
    Frame frame;
};

const Rules *game_rules(GameKind kind) {
    return kind == GAME_MAZE ? &maze_rules : &dungeon_rules;
}

Game *game_new(const Setup *setup, const Content *content, WrError *error) {
    Game *game = calloc(1, sizeof *game);
    if (!game) {
        wr_fail(error, "out of memory");
        return NULL;
    }
    game->setup = *setup;
    if (content && setup->kind == GAME_DUNGEON)
        memcpy(game->setup.mods, content->mod_names, MOD_NAMES_SIZE);
    if (setup->seed_typed) game->setup.unlocks = (Unlocks){.all = true};
    game->content = content;
    game->rules = game_rules(setup->kind);
    game->state = game->rules->create(&game->setup, content, error);
    if (game->state) return game;
    free(game);
    return NULL;
}

void game_free(Game *game) {
    if (!game) return;
    game->rules->destroy(game->state);
    free(game);
}

static bool has_mods(const Content *content, const char *names, WrError *error) {
    for (size_t length; *names; names += length + (names[length] == '/')) {
        length = strcspn(names, "/");
        bool found = false;
        for (int i = 0; content && i < content->mod_count; i++)
            found |= strlen(content->mods[i].name) == length &&
                     strncmp(content->mods[i].name, names, length) == 0;
        if (!found)
            return wr_fail(error, "the saved game needs the mod \"%.*s\"", (int)length, names);
    }
    return true;
}

Game *game_load(WrStream *reader, const Content *content, WrError *error) {
    Setup setup;
    setup_stream(&setup, reader);
    int ticks = wr_stream_value(reader, 0, 0, INT_MAX);
    wr_fail(error, "the saved game is not valid");
    if (reader->failed || !has_mods(content, setup.mods, error)) return NULL;
    Game *game = game_new(&setup, content, error);
    if (!game) return NULL;
    game->setup = setup;
    game->ticks = ticks;
    game->rules->stream(game->state, reader);
    if (!reader->failed) return game;

    const char *lacking = game->rules->lacking ? game->rules->lacking(game->state) : NULL;
    if (lacking) {
        wr_fail(error, "the saved game needs \"%s\", which the content does not have", lacking);
        reader->failed = false;
    }
    game_free(game);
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

const Content *game_content(const Game *game) {
    return game->content;
}

const Blurb *game_met(const Game *game, int index) {
    return game->rules->met ? game->rules->met(game->state, index) : NULL;
}

const char *game_layout(const Game *game, int index) {
    return game->rules->layout ? game->rules->layout(game->state, index) : NULL;
}
