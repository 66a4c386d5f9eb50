/* What a game starts with, and how files hold it. */
#include "sim/game.h"

#include "sim/maze/plan.h"

#include <warren/rng.h>

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

Setup setup_default(GameKind kind) {
    Setup setup = {.kind = kind,
                   .players = 1,
                   .maze = {.width = WG_CLASSIC_SIDE, .height = WG_CLASSIC_SIDE},
                   .depth = 1,
                   .character = "wick"};
    setup_set_seed(&setup, "");
    return setup;
}

void setup_set_seed(Setup *setup, const char *text) {
    static const char space[] = " \t\r\n\v\f";
    text += strspn(text, space);
    size_t length = strlen(text);
    while (length > 0 && strchr(space, text[length - 1])) length--;
    setup->seed = length > 0 ? wr_seed_from_text(text) : wr_seed_fresh();
    setup->seed_typed = length > 0;

    /* Text that is too long to keep is shown as its number, which gives the same game. */
    if (length == 0 || length >= SEED_TEXT) {
        snprintf(setup->seed_text, SEED_TEXT, "%" PRIu64, setup->seed);
    } else {
        memmove(setup->seed_text, text, length);
        setup->seed_text[length] = '\0';
    }
}

typedef struct {
    char text[ENTRY_NAME_SIZE];
} Name;

static Name stream_name(WrStream *stream, const char *text) {
    Name name;
    snprintf(name.text, sizeof name.text, "%s", text);
    wr_stream_text(stream, name.text, sizeof name.text);
    return name;
}

static void stream_dungeon(Setup *setup, WrStream *stream) {
    Name style = stream_name(stream, wg_style_info(setup->style)->name);
    if (!wg_style_find(style.text, &setup->style)) stream->failed = true;
    wr_stream_int(stream, &setup->depth, 1, LAST_DEPTH);
    wr_stream_text(stream, setup->character, sizeof setup->character);
    if (wr_stream_since(stream, 2)) {
        wr_stream_text(stream, setup->partner, sizeof setup->partner);
        wr_stream_int(stream, &setup->tier, 0, INT_MAX);
        wr_stream_text(stream, setup->mods, sizeof setup->mods);
        if (stream->mode != WR_STREAM_HASH) wr_stream_bool(stream, &setup->seed_typed);
    }
    if (setup->seed_typed) setup->unlocks = (Unlocks){.all = true};
    unlocks_stream(&setup->unlocks, stream);
}

void setup_stream(Setup *setup, WrStream *stream) {
    if (wr_stream_reading(stream)) *setup = (Setup){.players = 1, .depth = 1};
    setup->kind = (GameKind)wr_stream_value(stream, (int)setup->kind, 0, GAME_KINDS - 1);
    wr_stream_u64(stream, &setup->seed);

    /* How a seed was spelled makes no difference to the game. */
    if (stream->mode != WR_STREAM_HASH) wr_stream_text(stream, setup->seed_text, SEED_TEXT);

    if (wr_stream_since(stream, 2))
        setup->players = wr_stream_value(stream, wr_max(setup->players, 1), 1, MOST_PLAYERS);

    if (setup->kind == GAME_MAZE)
        maze_setup_stream(setup, stream);
    else
        stream_dungeon(setup, stream);
}
